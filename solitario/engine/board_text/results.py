"""What comes of reading board text: a board and its guesses, or the cause of a refusal."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.position import Position
from solitario.engine.rules import OptionValue


class Fault(StrEnum):
    EMPTY = auto()
    UNREADABLE_CARD = auto()
    UNREADABLE_FOUNDATION = auto()
    UNREADABLE_RUN = auto()
    UNREADABLE_RULES = auto()
    UNKNOWN_LABEL = auto()
    REPEATED_LINE = auto()
    SEVERAL_BOARDS = auto()
    DOUBLED_CARD = auto()
    NOT_IN_PACK = auto()
    EXTRA_CARD = auto()  # where the pack has doubles
    MISSING_CARDS = auto()
    COLUMN_COUNT = auto()
    ROW_COUNT = auto()
    ROW_LENGTH = auto()
    HANGING_CARD = auto()  # it lies on a card that has gone
    UNNAMED_PEAKS = auto()
    UNREADABLE_REDEALS = auto()
    WRAPPED_STOCK = auto()
    UNLABELLED_STOCK = auto()
    JSON = auto()
    UNCLEAR_ROWS = auto()
    TOO_MANY_CELLS = auto()
    FACE_DOWN_WITHOUT_STOCK = auto()
    FACE_DOWN_ON_FACE_UP = auto()
    PILE_OF_ANOTHER_GAME = auto()
    RULES_OF_ANOTHER_GAME = auto()


class BoardError(ValueError):
    def __init__(
        self, fault: Fault, line: int = 0, text: str = "", found: int = 0, wanted: int = 0
    ) -> None:
        super().__init__(fault, line, text)
        self.fault, self.line, self.text, self.found, self.wanted = fault, line, text, found, wanted


class Guess(StrEnum):
    ROWS = auto()
    COLUMNS = auto()  # though the lines could be rows
    BLANK_LINE = auto()
    BLANK_LINES = auto()
    ALL_FACE_UP = auto()


class Board(NamedTuple):
    variant: str
    position: Position
    options: Mapping[str, OptionValue] = {}  # those that its cards decide, whatever is chosen


class Interpretation(NamedTuple):
    board: Board
    options: dict[str, OptionValue]  # those that its comment or its cards tell
    assumed: dict[Guess, str]  # each with what its sentence names
