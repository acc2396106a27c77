"""Klondike: its two rule sets, its points and its numbered deals."""

import hashlib
from collections.abc import Iterator
from itertools import count, islice

from solitario.engine.cards import DECK, KING, Card
from solitario.engine.moves import Change, Moved, TurnedOver
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules

RULE_SETS = ("traditional", "standard")
DRAWS = (1, 3)


class Klondike(Rules):
    variant = "klondike"
    columns = 7
    last_deal = last_random_deal = 999_999_999

    def __init__(self, rule_set: str = "traditional", draw: int = 1) -> None:
        if rule_set not in RULE_SETS or draw not in DRAWS:
            raise ValueError((rule_set, draw))
        self.rule_set = rule_set
        self.draw = draw
        self.takes_back = self.finishes_itself = self.counts_points = rule_set == "standard"

    def deal(self, number: int) -> Position:
        cards = iter(_shuffled(number))
        columns = tuple(tuple(islice(cards, size + 1)) for size in range(self.columns))
        if self.rule_set == "traditional":
            columns = columns[::-1]
        return Position(columns, tuple(len(dealt) - 1 for dealt in columns), stock=tuple(cards))

    def fills_empty_column(self, card: Card) -> bool:
        return card.rank == KING

    def points(self, change: Change, automatic: bool) -> int:
        if isinstance(change, TurnedOver):
            return -100 if self.draw == 1 and not automatic else 0
        if not isinstance(change, Moved):
            return 0
        turning = 5 if change.turned else 0
        if change.target.area is Area.FOUNDATION:
            return 10 + turning
        return {Area.WASTE: 5, Area.FOUNDATION: -15}.get(change.source.area, turning)


def _shuffled(number: int) -> list[Card]:
    """Fisher-Yates. The `random` module is no use: its shuffle may change between Pythons."""
    stream = _bytes(number)
    cards = list(DECK)
    for size in range(len(cards), 1, -1):
        # Bytes past the last whole multiple would favour the first cards.
        chosen = next(byte for byte in stream if byte < 256 - 256 % size) % size
        cards[size - 1], cards[chosen] = cards[chosen], cards[size - 1]
    return cards


def _bytes(number: int) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(f"{number}:{block}".encode()).digest()
