"""Everything the player can ask for: the one table behind keys, typed names and help."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.position import Pile
from solitario.play.table.focus import Focus


class Action(StrEnum):
    """The values are the names in settings.toml and, for typed commands, the English words."""

    PREVIOUS_PILE = auto()
    NEXT_PILE = auto()
    UP = auto()
    DOWN = auto()
    FIRST = auto()
    LAST = auto()
    SELECT = auto()
    DRAW = auto()
    TO_COLUMN = auto()
    TO_WASTE = auto()
    TO_FOUNDATIONS = auto()
    SEND = auto()
    PLAY = auto()
    SKIP = auto()
    UNDO = auto()
    REDO = auto()
    AUTO = auto()
    WASTE = auto()
    FOUNDATIONS = auto()
    CELLS = auto()
    COLUMN = auto()
    BOARD = auto()
    WHERE = auto()
    FIND = auto()
    NEXT = auto()
    SEEN = auto()
    SCORE = auto()
    TIME = auto()
    MOVES = auto()
    HINT = auto()
    WINNABLE = auto()
    REPEAT = auto()
    EARLIER = auto()
    LATER = auto()
    NEW = auto()
    MENU = auto()
    DISPLAY = auto()
    HELP = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()
    RESTART = auto()
    DEAL = auto()
    RULES = auto()
    ADVICE = auto()
    OPTIONS = auto()
    STATISTICS = auto()
    TUTORIAL = auto()
    DOCTOR = auto()
    # These have no key and no typed name of their own.
    MOVE = auto()  # a typed move
    DROP = auto()  # the end of a drag: as SELECT, but a refusal puts the cards back
    CHOOSE = auto()  # a menu item, by number
    EXPLAIN_AUTO = auto()
    UNKNOWN = auto()


class Command(NamedTuple):
    action: Action
    number: int = 0  # a column, a menu item or a deal
    key: str = ""  # the key that gave it, if one did
    place: Focus | None = None  # where the mouse points: the focus goes there first
    cards: tuple[Card, ...] = ()  # to find; or to move, whichever one of them can
    source: Pile | None = None
    target: Pile | None = None  # with no `onto` either, the best place
    onto: tuple[Card, ...] = ()  # the card to build on is one of these


class Row(NamedTuple):
    keys: tuple[str, ...] = ()
    typed: bool = True
    # Its keys, in any preset, were free in an earlier release: a player who took one keeps it.
    yields: bool = False


# In the order of the help. TO_COLUMN's keys stand for columns 1 to 8, in order.
COMMANDS = {
    Action.PREVIOUS_PILE: Row(("left", "shift+tab"), typed=False),
    Action.NEXT_PILE: Row(("right", "tab"), typed=False),
    Action.UP: Row(("up",), typed=False),
    Action.DOWN: Row(("down",), typed=False),
    Action.FIRST: Row(("home",), typed=False),
    Action.LAST: Row(("end",), typed=False),
    Action.SELECT: Row(("enter",), typed=False),
    Action.DRAW: Row(("space",)),
    Action.TO_COLUMN: Row(tuple("12345678"), typed=False),
    Action.TO_WASTE: Row(("0",), typed=False),
    Action.TO_FOUNDATIONS: Row(("9",), typed=False),
    Action.SEND: Row(("g",), typed=False),
    Action.PLAY: Row(("p",), typed=False),
    Action.SKIP: Row(("x",)),
    Action.UNDO: Row(("u", "ctrl+z")),
    Action.REDO: Row(("y", "ctrl+y")),
    Action.AUTO: Row(("shift+a",)),
    Action.WASTE: Row(("d",)),
    Action.FOUNDATIONS: Row(("f",)),
    Action.CELLS: Row(("e",)),
    Action.COLUMN: Row(("c",)),
    Action.BOARD: Row(("b",)),
    Action.WHERE: Row(("w",)),
    Action.FIND: Row(("l",)),
    Action.NEXT: Row(("k",)),
    Action.SEEN: Row(("o",)),
    Action.SCORE: Row(("s",)),
    Action.TIME: Row(("t",)),
    Action.MOVES: Row(("m",)),
    Action.HINT: Row(("h",)),
    Action.WINNABLE: Row(("v",)),
    Action.YES: Row(),
    Action.NO: Row(),
    Action.REPEAT: Row(("r",)),
    Action.EARLIER: Row((",",)),
    Action.LATER: Row((".",)),
    Action.NEW: Row(("n",)),
    Action.RESTART: Row(),
    Action.DEAL: Row(),
    Action.MENU: Row(("escape",)),
    Action.OPTIONS: Row(),
    Action.STATISTICS: Row(),
    Action.TUTORIAL: Row(),
    Action.DISPLAY: Row(("f2",), typed=False),
    Action.HELP: Row(("?", "f1")),
    Action.RULES: Row(),
    Action.ADVICE: Row(),
    Action.DOCTOR: Row(),
    Action.QUIT: Row(("q", "ctrl+c")),
}

TYPED = tuple(action for action, row in COMMANDS.items() if row.typed)
