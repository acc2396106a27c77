"""The shuffles behind deal numbers. They can never change."""

import hashlib
from collections.abc import Iterator
from itertools import count

from solitario.engine.cards import Card


def shuffled(pack: tuple[Card, ...], number: int) -> list[Card]:
    """Fisher-Yates. The `random` module is no use: its shuffle may change between Pythons."""
    stream = _bytes(number)
    cards = list(pack)
    for size in range(len(cards), 1, -1):
        # Bytes past the last whole multiple would favour the first cards.
        chosen = next(byte for byte in stream if byte < 256 - 256 % size) % size
        cards[size - 1], cards[chosen] = cards[chosen], cards[size - 1]
    return cards


def shuffled_as_microsoft(pack: tuple[Card, ...], number: int) -> list[Card]:
    """The shuffle of its FreeCell, which other programs use for other games too."""
    left, dealt, seed = list(pack), [], number
    while left:
        seed = (214013 * seed + 2531011) % 2**31
        chosen = (seed >> 16) % len(left)
        dealt.append(left[chosen])
        left[chosen] = left[-1]
        left.pop()
    return dealt


def _bytes(number: int) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(f"{number}:{block}".encode()).digest()
