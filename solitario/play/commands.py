"""Everything the player can ask for: the one table behind keys, typed names and help."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.position import Area, Pile
from solitario.engine.rules import Rules
from solitario.play.table.focus import Focus


class Action(StrEnum):
    """The values are the names in settings.toml and, for typed commands, the English words."""

    PREVIOUS_PILE = auto()
    NEXT_PILE = auto()
    UP = auto()
    DOWN = auto()
    FIRST = auto()
    LAST = auto()
    JUMP = auto()
    SELECT = auto()
    DRAW = auto()
    TO_COLUMN = auto()
    TO_WASTE = auto()
    TO_FOUNDATIONS = auto()
    SEND = auto()
    PLAY = auto()
    RESERVE = auto()  # to a cell, or from the waste
    SKIP = auto()
    UNDO = auto()
    REDO = auto()
    MARK = auto()
    RETURN = auto()
    AUTO = auto()
    WASTE = auto()
    FOUNDATIONS = auto()
    CELLS = auto()
    COLUMN = auto()
    BOARD = auto()
    WHERE = auto()
    FITS = auto()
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
    MORE = auto()
    PREVIOUS_PART = auto()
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
    RESET = auto()
    HISTORY = auto()
    REVIEW = auto()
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
    or_column: Pile | None = None  # the cards' rank may have been this column's number
    about: Action | None = None  # the command that help is wanted on


class Row(NamedTuple):
    keys: tuple[str, ...] = ()
    typed: bool = True
    needs: tuple[Area, ...] = ()  # it is of no use in a game with none of these

    def serves(self, rules: Rules) -> bool:
        return not self.needs or any(map(rules.has, self.needs))


_WASTE, _FOUNDATIONS, _RESERVE = (Area.WASTE,), (Area.FOUNDATION,), (Area.WASTE, Area.CELL)

# As in the help: by topic, the most used first. TO_COLUMN's keys stand for columns 1 to 8.
TOPICS = {
    "main": {
        Action.NEXT_PILE: Row(("right", "tab"), typed=False),
        Action.PREVIOUS_PILE: Row(("left", "shift+tab"), typed=False),
        Action.SELECT: Row(("enter",), typed=False),
        Action.DRAW: Row(("space",), needs=(Area.STOCK,)),
        Action.UP: Row(("up",), typed=False),
        Action.DOWN: Row(("down",), typed=False),
        Action.PLAY: Row(("p",), typed=False),
        Action.SEND: Row(("g",), typed=False, needs=_FOUNDATIONS),
        Action.BOARD: Row(("b",)),
        Action.UNDO: Row(("u", "ctrl+z")),
        Action.HINT: Row(("h",)),
        Action.YES: Row(),
        Action.NEW: Row(("n",)),
        Action.MENU: Row(("escape",)),
        Action.QUIT: Row(("q", "ctrl+c")),
    },
    "quick": {
        Action.TO_COLUMN: Row(tuple("12345678"), typed=False),
        Action.RESERVE: Row(("z",), typed=False, needs=_RESERVE),
        Action.JUMP: Row(("j",), typed=False),
        Action.SKIP: Row(("x",), needs=_WASTE),
        Action.TO_WASTE: Row(("0",), typed=False, needs=_RESERVE),
        Action.TO_FOUNDATIONS: Row(("9",), typed=False, needs=_FOUNDATIONS),
        Action.LAST: Row(("end",), typed=False),
        Action.FIRST: Row(("home",), typed=False),
        Action.AUTO: Row(("shift+a",), needs=_FOUNDATIONS),
    },
    "questions": {
        Action.COLUMN: Row(("c",)),
        Action.FITS: Row(("i",)),
        Action.FIND: Row(("l",)),
        Action.NEXT: Row(("k",)),
        Action.WHERE: Row(("w",)),
        Action.WASTE: Row(("d",), needs=(Area.STOCK,)),
        Action.CELLS: Row(("e",), needs=(Area.CELL,)),
        Action.FOUNDATIONS: Row(("f",), needs=(Area.FOUNDATION, Area.RUNS)),
        Action.SEEN: Row(("o",), needs=_WASTE),
        Action.SCORE: Row(("s",)),
        Action.TIME: Row(("t",)),
    },
    "trying": {
        Action.MOVES: Row(("m",)),
        Action.WINNABLE: Row(("v",)),
        Action.REDO: Row(("y", "ctrl+y")),
        Action.MARK: Row(("'",)),
        Action.RETURN: Row(("backspace",)),
        Action.NO: Row(),
        Action.RESTART: Row(),
    },
    "others": {
        Action.REPEAT: Row(("r",)),
        Action.MORE: Row(("pagedown",)),
        Action.PREVIOUS_PART: Row(("pageup",), typed=False),
        Action.EARLIER: Row((",",)),
        Action.LATER: Row((".",)),
        Action.DEAL: Row(),
        Action.OPTIONS: Row(),
        Action.HISTORY: Row(),
        Action.REVIEW: Row(),
        Action.STATISTICS: Row(),
        Action.RESET: Row(),
        Action.TUTORIAL: Row(),
        Action.DISPLAY: Row(("f2",), typed=False),
        Action.HELP: Row(("?", "f1")),
        Action.RULES: Row(),
        Action.ADVICE: Row(),
        Action.DOCTOR: Row(),
    },
}
COMMANDS = {action: row for rows in TOPICS.values() for action, row in rows.items()}
TYPED = tuple(action for action, row in COMMANDS.items() if row.typed)
# Through a list, either pair of arrows will do.
LIST_STEPS = {Action.UP: -1, Action.PREVIOUS_PILE: -1, Action.DOWN: 1, Action.NEXT_PILE: 1}
# The keys 9 and 0, where they count on from 8.
LAST_DIGITS = {Action.TO_FOUNDATIONS: 9, Action.TO_WASTE: 10}
