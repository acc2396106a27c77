"""What each menu holds."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.rules import Rules
from solitario.play.commands import TOPICS, Action
from solitario.play.keymap import Keymap
from solitario.play.records import Summary, Tally
from solitario.play.settings import CHOICES, Settings, Value


class Title(StrEnum):
    START = auto()
    PAUSE = auto()
    UNFINISHED = auto()
    OPTIONS = auto()
    VALUES = auto()
    STATISTICS = auto()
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
    # Only for reading.
    TALLY = auto()
    COMMAND = auto()
    TOPIC = auto()  # the names of its typed commands
    TEXT = auto()
    FINDING = auto()  # the doctor's, already in words


class Item(NamedTuple):
    entry: Entry
    name: str = ""  # of a setting, a command or a text
    value: Value = ""
    about: Summary | Tally | Rules | None = None


class Menu(NamedTuple):
    title: Title
    items: tuple[Item, ...]
    at: int = 0
    topic: str = ""  # of a page of keys

    @property
    def item(self) -> Item:
        return self.items[self.at]

    @property
    def only_for_reading(self) -> bool:
        return self.title in _PAGES


PAGE = 20  # unfinished games

_PAGES = (Title.STATISTICS, Title.KEYS, Title.MOUSE, Title.RULES, Title.ADVICE, Title.DOCTOR)
_FOR_THE_EYE = ("theme", "animation", "mouse")
_MOUSE_TOPICS = ("drag", "click", "run", "double", "stock", "felt", "buttons", "right", "wheel")


def start(settings: Settings, last: Summary | None, any_unfinished: bool) -> Menu:
    rules = settings.game_rules
    names = ["variant", *rules.options, *(["auto"] if rules.foundation_piles else [])]
    items = [Item(Entry.RESUME, about=last)] if last else []
    items += [Item(Entry.NEW, about=rules), *(setting(settings, name) for name in names)]
    return Menu(Title.START, (*items, *_common(any_unfinished)))


def pause(settings: Settings, over: bool, any_unfinished: bool) -> Menu:
    items = [Item(Entry.CONTINUE), Item(Entry.RESTART), Item(Entry.NEW, about=settings.game_rules)]
    return Menu(Title.PAUSE, (*items, *_common(any_unfinished)), at=2 if over else 0)


def tutorial_pause() -> Menu:
    entries = (Entry.CONTINUE, Entry.LEAVE_TUTORIAL, Entry.OPTIONS, Entry.HELP, Entry.QUIT)
    return Menu(Title.PAUSE, tuple(map(Item, entries)))


def options(settings: Settings, drawn: bool) -> Menu:
    """Where the cards are `drawn`, their look comes first. A listener need not walk past it."""
    names = dict.fromkeys((*_FOR_THE_EYE, *CHOICES)) if drawn else CHOICES
    return Menu(Title.OPTIONS, (*(setting(settings, name) for name in names), Item(Entry.BACK)))


def setting(settings: Settings, name: str) -> Item:
    return Item(Entry.SETTING, name, getattr(settings, name))


def values(item: Item, choices: tuple[Value, ...]) -> Menu:
    items = tuple(Item(Entry.VALUE, item.name, value) for value in choices)
    return Menu(Title.VALUES, items, choices.index(item.value))


def unfinished(games: list[Summary], skipped: int) -> Menu:
    items = [Item(Entry.GAME, about=game) for game in games[:PAGE]]
    older = [Item(Entry.OLDER, value=skipped + PAGE)] if len(games) > PAGE else []
    return Menu(Title.UNFINISHED, (*items, *older, Item(Entry.BACK)))


def statistics(tallies: list[Tally]) -> Menu:
    items = tuple(Item(Entry.TALLY, about=tally) for tally in tallies)
    return Menu(Title.STATISTICS, items or (Item(Entry.TEXT, "stats.none"),))


def help_topics(drawn: bool) -> Menu:
    """What a newcomer needs comes first."""
    main, *others = (Item(Entry.KEYS, topic) for topic in TOPICS)
    first = (main, *([Item(Entry.MOUSE)] if drawn else []), Item(Entry.RULES), Item(Entry.ADVICE))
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


def _common(any_unfinished: bool) -> tuple[Item, ...]:
    entries = [Entry.DEAL, Entry.DAILY, Entry.UNFINISHED, Entry.OPTIONS]
    if not any_unfinished:
        entries.remove(Entry.UNFINISHED)
    return tuple(map(Item, (*entries, Entry.STATISTICS, Entry.TUTORIAL, Entry.HELP, Entry.QUIT)))
