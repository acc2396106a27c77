"""What each menu holds."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.play.commands import TOPICS, Action
from solitario.play.daily import Day
from solitario.play.keymap import Keymap
from solitario.play.records import Summary, Tally
from solitario.play.settings import CHOICES, VOICE_SETTINGS, Settings, Value


class Title(StrEnum):
    START = auto()
    PAUSE = auto()
    UNFINISHED = auto()
    DISCARD = auto()
    SURE_TO_DISCARD = auto()
    HISTORY = auto()
    GAME = auto()  # one from the history
    DAILIES = auto()
    OPTIONS = auto()
    VALUES = auto()
    STATISTICS = auto()
    TALLY = auto()  # one kind's statistics
    RESET = auto()
    SURE_TO_RESET = auto()
    HELP = auto()
    KEYS = auto()
    MOUSE = auto()
    RULES = auto()
    ADVICE = auto()
    DOCTOR = auto()


class Entry(StrEnum):
    CONTINUE = auto()  # the game on the table
    RESUME = auto()  # the last stored game
    GAME = auto()  # any stored game
    OLDER = auto()
    RESTART = auto()
    NEW = auto()
    DEAL = auto()
    DAILY = auto()
    UNFINISHED = auto()
    OPTIONS = auto()
    STATISTICS = auto()
    TUTORIAL = auto()
    LEAVE_TUTORIAL = auto()
    HELP = auto()
    KEYS = auto()
    MOUSE = auto()
    RULES = auto()
    ADVICE = auto()
    DOCTOR = auto()
    QUIT = auto()
    BACK = auto()
    SETTING = auto()
    VALUE = auto()
    # Of stored games.
    HISTORY = auto()
    PLAYED = auto()  # a game in the history
    OLDER_PLAYED = auto()
    TAKE_UP = auto()
    REVIEW = auto()
    AGAIN = auto()
    SHARE = auto()
    DAILIES = auto()
    DAY = auto()
    EARLIER_DAYS = auto()
    TALLY = auto()
    DISCARD = auto()  # the game whose menu this is
    DISCARDS = auto()  # opens the list of DISCARD_THIS items
    DISCARD_THIS = auto()
    RESET = auto()  # opens the list of RESET_THIS items
    RESET_THIS = auto()
    NO = auto()
    YES_DISCARD = auto()
    YES_RESET = auto()
    # Only for reading.
    FIGURE = auto()
    FIGURES = auto()  # all those of one kind of game
    COMMAND = auto()
    TOPIC = auto()  # the names of its typed commands
    TEXT = auto()
    FINDING = auto()  # the doctor's, already in words


class Item(NamedTuple):
    entry: Entry
    name: str = ""  # of a setting, a command or a text
    value: Value = ""
    about: Summary | Tally | Rules | None = None
    day: Day | None = None


class Menu(NamedTuple):
    title: Title
    items: tuple[Item, ...]
    at: int = 0
    topic: str = ""  # of a page of keys
    about: Summary | Tally | Rules | None = None
    source: Item | None = None  # the item that it is made from, if it shows stored games

    @property
    def item(self) -> Item:
        return self.items[self.at]

    @property
    def only_for_reading(self) -> bool:
        return self.title in _PAGES


_PAGES = (Title.TALLY, Title.KEYS, Title.MOUSE, Title.RULES, Title.ADVICE, Title.DOCTOR)
# These follow the other options, so that the numbers in players' habits and scripts stay right.
_LATER_OPTIONS = ("suits", "difficulty", "sound_volume", "animation", *VOICE_SETTINGS)
_FOR_THE_EYE = ("theme", "animation", "mouse")
_MOUSE_TOPICS = ("drag", "click", "run", "double", "stock", "felt", "buttons", "right", "wheel")


def start(settings: Settings, last: Summary | None, stored: tuple[Item, ...]) -> Menu:
    """`stored` are the items that depend on the stored games."""
    rules = settings.game_rules
    names = ["variant", *rules.options, *(["auto"] if rules.has(Area.FOUNDATION) else [])]
    items = [Item(Entry.RESUME, about=last)] if last else []
    items += [Item(Entry.NEW, about=rules), *(setting(settings, name) for name in names)]
    later = [setting(settings, "difficulty")]
    return Menu(Title.START, (*items, *_common(stored, later)))


def pause(settings: Settings, won: bool, ended: Summary | None, stored: tuple[Item, ...]) -> Menu:
    items = [Item(Entry.CONTINUE), Item(Entry.RESTART), Item(Entry.NEW, about=settings.game_rules)]
    later = [Item(Entry.REVIEW, about=ended), Item(Entry.SHARE, about=ended)] if ended else []
    return Menu(Title.PAUSE, (*items, *_common(stored, later)), at=2 if won else 0)


def tutorial_pause() -> Menu:
    entries = (Entry.CONTINUE, Entry.LEAVE_TUTORIAL, Entry.OPTIONS, Entry.HELP, Entry.QUIT)
    return Menu(Title.PAUSE, tuple(map(Item, entries)))


def options(settings: Settings, drawn: bool) -> Menu:
    """Where the cards are `drawn`, their look comes first. A listener need not walk past it."""
    usual = [*(name for name in CHOICES if name not in _LATER_OPTIONS), *_LATER_OPTIONS]
    names = dict.fromkeys((*_FOR_THE_EYE, *usual)) if drawn else usual
    return Menu(Title.OPTIONS, (*(setting(settings, name) for name in names), Item(Entry.BACK)))


def setting(settings: Settings, name: str) -> Item:
    return Item(Entry.SETTING, name, getattr(settings, name))


def values(item: Item, choices: tuple[Value, ...]) -> Menu:
    items = tuple(Item(Entry.VALUE, item.name, value) for value in choices)
    return Menu(Title.VALUES, items, choices.index(item.value))


def help_topics(drawn: bool) -> Menu:
    """What a newcomer needs comes first."""
    main, *others = (Item(Entry.KEYS, topic) for topic in TOPICS)
    first = (main, Item(Entry.RULES), Item(Entry.ADVICE), *([Item(Entry.MOUSE)] if drawn else []))
    return Menu(Title.HELP, (*first, *others, Item(Entry.DOCTOR), Item(Entry.BACK)))


def mouse() -> Menu:
    return Menu(Title.MOUSE, tuple(Item(Entry.TEXT, f"mouse.{topic}") for topic in _MOUSE_TOPICS))


def report(findings: list[str]) -> Menu:
    return Menu(Title.DOCTOR, tuple(Item(Entry.FINDING, finding) for finding in findings))


def keys(topic: str, rules: Rules, keymap: Keymap) -> Menu:
    """Only those of use in this game."""
    rows = TOPICS[topic].items()
    actions = [action for action, row in rows if row.serves(rules) and keymap.keys(action)]
    items = tuple(Item(Entry.COMMAND, action, about=rules) for action in actions)
    return Menu(Title.KEYS, items or (Item(Entry.TEXT, "key.none"),), topic=topic)


def typed_help(about: str, rules: Rules) -> Menu:
    """One command, or else the main ones and the mere names of the rest: it is heard in one go."""
    if about:
        return Menu(Title.KEYS, (Item(Entry.COMMAND, about, about=rules),))
    items = [Item(Entry.COMMAND, Action.MOVE, about=rules)]
    for topic, rows in TOPICS.items():
        actions = [action for action, row in rows.items() if row.typed and row.serves(rules)]
        if topic == "main":
            items += [Item(Entry.COMMAND, action, about=rules) for action in actions]
        elif actions:
            items.append(Item(Entry.TOPIC, topic, " ".join(actions)))
    return Menu(Title.KEYS, (*items, Item(Entry.TEXT, "help.on_a_command")))


def texts(title: Title, rules: Rules) -> Menu:
    """A variant's rules or advice. Narration knows the paragraphs."""
    topics = rules.rule_topics if title is Title.RULES else rules.advice_topics
    return Menu(title, tuple(Item(Entry.TEXT, f"{title}.{topic}") for topic in topics))


def _common(stored: tuple[Item, ...], later: list[Item]) -> tuple[Item, ...]:
    """The history and the `later` items follow the statistics, where they upset no habit.

    The items above are reached by their numbers, and those below by Up from the top.
    """
    history = [item for item in stored if item.entry is Entry.HISTORY]
    games = [item for item in stored if item not in history]
    last = map(Item, (Entry.TUTORIAL, Entry.HELP, Entry.QUIT))
    return (
        Item(Entry.DEAL),
        *games,
        Item(Entry.OPTIONS),
        Item(Entry.STATISTICS),
        *later,
        *history,
        *last,
    )
