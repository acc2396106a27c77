"""Moves, their notation, and what comes of them: a change or a refusal."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card, read_card
from solitario.engine.position import ANY_FOUNDATION, WASTE, Area, Pile, Position, column


class Move(NamedTuple):
    card: Card | None  # the deepest card moved; None for a draw
    target: Pile

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        if self.target.area is Area.COLUMN:
            return f"{self.card} {self.target.number}"
        if self.target.area is Area.CELL:
            return f"{self.card} c{self.target.number or ''}"
        return f"{self.card} f"


DRAW = Move(None, WASTE)

_NOTATION = re.compile(r"(\w{2,3}) (?:([1-8])|c([1-4]?)|f)", re.IGNORECASE | re.ASCII)


def read_move(text: str) -> Move:
    """Read `draw`, `7H 5`, `AS f`, `9C c` or `9C c3`. Raises ValueError for anything else."""
    if text.lower() == "draw":
        return DRAW
    match = _NOTATION.fullmatch(text)
    if not match or not (card := read_card(match[1])):
        raise ValueError(text)
    if match[2]:
        return Move(card, column(int(match[2])))
    if match[3] is not None:
        return Move(card, Pile(Area.CELL, int(match[3] or 0)))
    return Move(card, ANY_FOUNDATION)


class Moved(NamedTuple):
    cards: tuple[Card, ...]
    source: Pile
    target: Pile
    uncovered: Card | None  # the source's last card now
    turned: bool  # whether that card was face down

    @property
    def move(self) -> Move:
        return Move(self.cards[0], self.target)


class Drew(NamedTuple):
    cards: tuple[Card, ...]  # the last is playable

    @property
    def move(self) -> Move:
        return DRAW


class TurnedOver(NamedTuple):
    """The waste became the stock again."""

    size: int

    @property
    def move(self) -> Move:
        return DRAW


Change = Moved | Drew | TurnedOver


class Outcome(NamedTuple):
    position: Position
    change: Change


class Reason(StrEnum):
    GAME_OVER = auto()
    NO_STOCK = auto()
    NOTHING_TO_DRAW = auto()
    NO_SUCH_COLUMN = auto()
    NO_CELLS = auto()
    NOT_A_TARGET = auto()
    NOT_IN_SIGHT = auto()  # face down, in a column or the stock: saying which would give it away
    COVERED = auto()
    NOT_A_RUN = auto()
    STAYS_UP = auto()
    ALREADY_THERE = auto()
    ONE_AT_A_TIME = auto()
    CELL_TAKEN = auto()
    CELLS_FULL = auto()
    NEEDS_CARD = auto()
    FOUNDATION_NEEDS = auto()
    RUN_TOO_LONG = auto()


class Refusal(NamedTuple):
    reason: Reason
    wanted: tuple[Card, ...] = ()  # NEEDS_CARD and FOUNDATION_NEEDS: what that pile would take
    number: int = 0  # RUN_TOO_LONG: the limit; NO_SUCH_COLUMN: how many there are
