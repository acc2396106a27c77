"""Moves, their notation, and what comes of them: a change or a refusal."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card, read_card
from solitario.engine.position import ANY_FOUNDATION, PAIRS, WASTE, Area, Pile, Position


class Move(NamedTuple):
    card: Card | None  # the deepest card moved; None for a draw
    target: Pile
    # Where there are doubles, the card's pile. With it, the card's face is enough.
    source: Pile | None = None
    partner: Card | None = None  # the card that it leaves with, whatever the target

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        if self.partner:
            return f"{self.card} {self.partner}"
        # Which foundation follows from the card. Which cell is kept, for the focus to find it.
        target = "f" if self.target.area in (Area.FOUNDATION, Area.PAIRS) else _code(self.target)
        return (
            f"{self.card} {_code(self.source)}-{target}" if self.source else f"{self.card} {target}"
        )


DRAW = Move(None, WASTE)

_LETTERS = {Area.COLUMN: "", Area.WASTE: "w", Area.CELL: "c", Area.FOUNDATION: "f"}
_AREAS = {letter: area for area, letter in _LETTERS.items()}
_PILE = r"(?:w|[cf]|[cf]?[1-9][0-9]?)"
_NOTATION = re.compile(rf"(\w{{2,3}}) (?:({_PILE})-)?({_PILE})", re.ASCII)


def read_move(text: str) -> Move:
    """Read `draw`, `7H 5`, `AS f`, `4H w`, `9C c`, `9C c3`, `7S 3-10`, `KS 3-f` or `7H 6S`.

    Raises ValueError for anything else.
    """
    if text.lower() == "draw":
        return DRAW
    first, _, second = text.partition(" ")
    if (card := read_card(first)) and (partner := read_card(second)):
        return Move(card, PAIRS, partner=partner)
    match = _NOTATION.fullmatch(text.lower())
    if not match or not (card := read_card(match[1])):
        raise ValueError(text)
    return Move(card, _pile(match[3]), _pile(match[2]) if match[2] else None)


def _code(pile: Pile) -> str:
    return f"{_LETTERS[pile.area]}{pile.number or ''}"


def _pile(code: str) -> Pile:
    letter = code.rstrip("0123456789")
    return Pile(_AREAS[letter], int(code.removeprefix(letter) or 0))


class Moved(NamedTuple):
    cards: tuple[Card, ...]
    source: Pile
    target: Pile
    uncovered: Card | None  # the source's last card now
    turned: bool  # whether that card, or one that it opened, was face down
    partner: Card | None = None  # it left with this card, whose pile is then the target
    opened: tuple[Card, ...] = ()  # cards of other piles that nothing covers now

    @property
    def sources(self) -> tuple[Pile, ...]:
        """The piles that lost a card."""
        return (self.source, self.target) if self.partner else (self.source,)

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards that the player names for it."""
        return (self.cards[0], self.partner) if self.partner else self.cards[:1]

    @property
    def move(self) -> Move:
        if self.partner:
            return Move(self.cards[0], PAIRS, partner=self.partner)
        return Move(self.cards[0], self.target, self.source if self.cards[0].copy else None)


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


class Dealt(NamedTuple):
    """A draw that put one card on each column, for good."""

    cards: tuple[Card, ...]  # in the order of the columns

    @property
    def move(self) -> Move:
        return DRAW


class FinishedRun(NamedTuple):
    """A whole run left the table by itself. No player can ask for its move."""

    cards: tuple[Card, ...]  # the king first
    source: Pile
    uncovered: Card | None  # the source's last card now
    turned: bool  # whether that card was face down

    @property
    def move(self) -> Move:
        return Move(self.cards[0], ANY_FOUNDATION, self.source)


Change = Moved | Drew | TurnedOver | Dealt | FinishedRun


class Outcome(NamedTuple):
    position: Position
    change: Change


class Reason(StrEnum):
    GAME_OVER = auto()
    NO_STOCK = auto()
    NOTHING_TO_DRAW = auto()
    LAST_PASS = auto()  # the waste cannot be turned over
    EMPTY_COLUMN = auto()  # it has to be filled before a draw
    TOO_FEW_CARDS = auto()  # to fill every column, so there can be no draw
    NO_SUCH_COLUMN = auto()
    NO_CELLS = auto()
    NO_FOUNDATIONS = auto()
    NOT_A_TARGET = auto()
    NOT_IN_SIGHT = auto()  # face down, in a column or the stock: saying which would give it away
    NOT_IN_COLUMN = auto()  # the move's source shows no such card
    COVERED = auto()
    UNDER_CARDS = auto()  # those of other piles
    NEEDS_PARTNER = auto()
    NOT_A_RUN = auto()
    MIXED_SUITS = auto()  # each card builds on the one under it, yet they do not move together
    STAYS_UP = auto()
    OUT_OF_PLAY = auto()  # its pile releases nothing
    ALREADY_THERE = auto()
    ONE_AT_A_TIME = auto()
    CELL_TAKEN = auto()
    CELLS_FULL = auto()
    NEEDS_CARD = auto()
    FOUNDATION_NEEDS = auto()
    RUN_TOO_LONG = auto()


class Refusal(NamedTuple):
    reason: Reason
    wanted: tuple[Card, ...] = ()  # what the pile or the card would take; UNDER_CARDS: those cards
    # RUN_TOO_LONG: the limit. NO_SUCH_COLUMN: how many there are. EMPTY_COLUMN: the first such.
    # NOT_IN_COLUMN: that column.
    number: int = 0
