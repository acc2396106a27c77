"""Moving about the menus."""

from collections.abc import Callable

from solitario.play.commands import LAST_DIGITS, LIST_STEPS, Action, Command
from solitario.play.events import Denial, Event, MenuMoved, MenuOpened
from solitario.play.menus.items import Item, Label, Menu, Phrase, Setting

Maker = Callable[[], Menu]

PAGE_STEP = 10  # items
_SIDEWAYS = {"left": -1, "right": 1}


class MenuStack:
    """The menus that are open, one inside another. Each is made again when it may be stale."""

    def __init__(self) -> None:
        self.display = "text"
        self.voices: tuple[str, ...] = ()  # the system's, in the game's language
        self.stack: list[Menu] = []
        self._makers: dict[str, Maker] = {}  # by title

    @property
    def typed(self) -> bool:
        return self.display == "line"

    def show_on(self, display: str) -> None:
        if display != self.display:
            self.display = display
            self.refresh()

    def open(self, make: Maker) -> list[Event]:
        menu = make()
        # Asking for help again and again must not leave a heap of menus to climb out of.
        titles, title = [_key(opened.title) for opened in self.stack], _key(menu.title)
        if title in titles:
            del self.stack[titles.index(title) :]
        self._makers[title] = make
        self.stack += filter(self._stays_open, [menu])
        return [MenuOpened(menu)]

    def back(self) -> list[Event]:
        """Empty once the last menu has closed."""
        if self.stack[-1].closes:
            self.stack.pop()
        return [MenuOpened(self.stack[-1])] if self.stack else []

    def back_from(self, *titles: str) -> list[Event]:
        """Leave those menus, after a change to the stored games."""
        while len(self.stack) > 1 and _key(self.stack[-1].title) in titles:
            self.stack.pop()
        shown = self._remade(self.stack[-1])
        self.refresh()
        return [MenuOpened(shown)]

    def refresh(self) -> None:
        """After a change to the settings or the stored games."""
        self.stack = list(filter(self._stays_open, map(self._remade, self.stack)))

    def move(self, command: Command) -> list[Event] | None:
        """None if the command is not one that moves the focus or turns a setting."""
        menu, action = self.stack[-1], command.action
        last = len(menu.items) - 1
        if menu.item.turns and command.key in _SIDEWAYS:
            return menu.item.turns(_SIDEWAYS[command.key])
        match action:
            case _ if action in LIST_STEPS:
                return self._focus((menu.at + LIST_STEPS[action]) % len(menu.items))
            case Action.FIRST | Action.LAST:
                return self._focus(0 if action is Action.FIRST else last)
            case Action.MORE | Action.PREVIOUS_PART:
                step = PAGE_STEP if action is Action.MORE else -PAGE_STEP
                return self._focus(max(0, min(menu.at + step, last)))
            case Action.TO_COLUMN | Action.TO_FOUNDATIONS | Action.TO_WASTE:
                at = LAST_DIGITS.get(action, command.number) - 1
                return self._focus(at) if at <= last else [Denial.NO_SUCH_ITEM]
        return [MenuOpened(menu)] if action is Action.WHERE and command.key else None

    def choose(self, number: int) -> list[Event]:
        """With typed lines the focus stays, so that an empty line takes the item last offered."""
        menu = self.stack[-1]
        if not 1 <= number <= len(menu.items):
            return [Denial.NO_SUCH_ITEM]
        if menu.only_for_reading:
            return self._focus(number) if number < len(menu.items) else self.back()
        if not self.typed:
            self._focus(number - 1)
        return self.perform(menu.items[number - 1])

    def perform(self, item: Item) -> list[Event]:
        return self.open(item.opens) if item.opens else item.does() if item.does else []

    def _stays_open(self, menu: Menu) -> bool:
        """A typed command gets one answer, so a text is read whole, with nothing to leave."""
        return not (self.typed and menu.only_for_reading)

    def _focus(self, at: int) -> list[Event]:
        self.stack[-1] = self.stack[-1]._replace(at=at)
        return [MenuMoved(self.stack[-1])]

    def _remade(self, old: Menu) -> Menu:
        """The focus stays on its item, or else in its place."""
        new = self._makers[_key(old.title)]()
        self._makers[_key(new.title)] = self._makers[_key(old.title)]
        same = [at for at, item in enumerate(new.items) if _key(item.label) == _key(old.item.label)]
        return new._replace(at=min(same or range(len(new.items)), key=lambda at: abs(at - old.at)))


def _key(label: Label) -> str:
    """What stays the same when a label's details change."""
    if isinstance(label, Phrase | Setting):
        return label.key if isinstance(label, Phrase) else label.name
    return label if isinstance(label, str) else type(label).__name__
