"""A menu, its items, and the kinds of label that name them. Narration has the words."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from solitario.engine.rules import Rules
from solitario.play.commands import Action
from solitario.play.daily import Day
from solitario.play.days import DailyState
from solitario.play.records import Summary, Tally
from solitario.play.settings import Value

if TYPE_CHECKING:
    from solitario.play.events import Event


class Phrase(NamedTuple):
    """A catalogue entry that names a game."""

    key: str
    game: Rules | Summary


class Variant(NamedTuple):
    name: str


class Setting(NamedTuple):
    name: str
    value: Value


class SettingValue(NamedTuple):
    setting: Setting


class PastGame(NamedTuple):
    game: Summary
    begun: Day


class DailyDeal(NamedTuple):
    name: Rules | Day  # whichever tells it from the others in its list
    state: DailyState
    streak: int = 0


class Figure(NamedTuple):
    tally: Tally
    name: str


class Usage(NamedTuple):
    """A command's keys, and what it does in that game."""

    action: Action
    rules: Rules


class Topic(NamedTuple):
    name: str
    actions: tuple[Action, ...]


class Finding(NamedTuple):
    text: str  # the doctor's, already in words


# A plain string is a key in the catalogues.
Label = (
    (str | Phrase | Variant | Setting | SettingValue)
    | (PastGame | DailyDeal | Tally | Figure)
    | (Usage | Topic | Finding)
)


class Item(NamedTuple):
    """Choosing it `does` something, or `opens` a menu. With neither, it is only read."""

    label: Label
    does: "Callable[[], list[Event]] | None" = None
    opens: "Callable[[], Menu] | None" = None
    turns: "Callable[[int], list[Event]] | None" = None  # by Left and Right, a step at a time


class Menu(NamedTuple):
    title: str | Phrase
    items: tuple[Item, ...]
    at: int = 0
    tabular: bool = False  # each label is a name, a colon and the rest
    confirms: bool = False  # it must be heard before it is answered
    closes: bool = True  # the start menu has nothing behind it

    @property
    def item(self) -> Item:
        return self.items[self.at]

    @property
    def only_for_reading(self) -> bool:
        return not (self.item.does or self.item.opens)


def page(title: str | Phrase, *labels: Label, tabular: bool = False) -> Menu:
    return Menu(title, tuple(map(Item, labels)), tabular=tabular)
