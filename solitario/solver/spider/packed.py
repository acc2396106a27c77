"""Spider's columns as bytes, and the moves between them. Copy numbers are left behind."""

from collections.abc import Iterable, Iterator

from solitario.engine.cards import ACE, KING, UNSEEN, Card, Suit
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import Position, column

# A card is 16 times its suit plus its rank, so the next card of a run is one less.
RANK = 15  # the mask
DOWN = 64  # added while it is face down
UNKNOWN = 15  # its rank fits nowhere
_SUITS = tuple(Suit)
_WHOLE_RUNS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(len(_SUITS)))

Columns = tuple[bytes, ...]
Shift = tuple[int, int, int]  # the source and the target, counted from 0, and how many cards
DEAL: Shift = (0, 0, 0)  # stands for a draw


def columns_of(position: Position) -> Columns:
    return tuple(
        bytes(_code(card) + (DOWN if index < down else 0) for index, card in enumerate(cards))
        for cards, down in zip(position.columns, position.down, strict=True)
    )


def draws_of(position: Position) -> list[bytes]:
    """The cards that each draw will deal."""
    stock, size = bytes(map(_code, position.stock)), len(position.columns)
    return [stock[first : first + size] for first in range(0, len(stock), size)]


def _code(card: Card) -> int:
    return UNKNOWN if card == UNSEEN else 16 * _SUITS.index(card.suit) + card.rank


def settled(cards: bytes) -> bytes:
    """The column once its finished runs have left and its last card has turned."""
    while cards and cards[-1] & RANK == ACE and cards.endswith(_WHOLE_RUNS):
        cards = cards[:-KING]
    return cards[:-1] + bytes([cards[-1] - DOWN]) if cards and cards[-1] & DOWN else cards


def run_length(cards: bytes) -> int:
    """How many of the last cards move together."""
    if not cards or cards[-1] == UNKNOWN:
        return 0
    length = 1
    while length < len(cards) and cards[-length - 1] == cards[-length] + 1:
        length += 1
    return length


def is_legal(columns: Columns, shift: Shift) -> bool:
    source, target, size = shift
    cards, under = columns[source], columns[target]
    if source == target or size > run_length(cards):
        return False
    return not under or under[-1] & RANK == (cards[-size] & RANK) + 1


def shifted(columns: Columns, shift: Shift) -> Columns:
    source, target, size = shift
    after = list(columns)
    after[source] = settled(columns[source][:-size])
    after[target] = settled(columns[target] + columns[source][-size:])
    return tuple(after)


def dealt(columns: Columns, draw: bytes) -> Columns:
    return tuple([settled(cards + draw[at : at + 1]) for at, cards in enumerate(columns)])


def along(columns: Columns, draws: Iterable[bytes], line: Iterable[Shift]) -> Iterator[Columns]:
    """The columns at the start of a line of play, and after each of its moves."""
    coming = iter(draws)
    yield columns
    for shift in line:
        columns = dealt(columns, next(coming)) if shift == DEAL else shifted(columns, shift)
        yield columns


def moves_of(position: Position, line: list[Shift]) -> list[Move]:
    """The line as the engine's moves, each naming a face and its column."""
    befores = along(columns_of(position), draws_of(position), line)
    return [_move(columns, shift) for shift, columns in zip(line, befores, strict=False)]


def _move(columns: Columns, shift: Shift) -> Move:
    if shift == DEAL:
        return DRAW
    source, target, size = shift
    suit, rank = divmod(columns[source][-size], 16)
    return Move(Card(rank, _SUITS[suit]), column(target + 1), column(source + 1))
