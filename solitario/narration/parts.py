"""The parts of a long answer, the cards that each is about, and stepping through them."""

from collections.abc import Iterable
from typing import NamedTuple

from solitario.engine.cards import Card


class Naming(str):
    """Words that know which cards they are about, so that the board can mark those."""

    cards: tuple[Card, ...] = ()


def naming(words: str, *cards: Card) -> Naming:
    named = Naming(words)
    named.cards = cards
    return named


def cards_in(parts: Iterable[str]) -> tuple[Card, ...]:
    return tuple(card for part in parts if isinstance(part, Naming) for card in part.cards)


class Part(NamedTuple):
    text: str
    braille: str
    cards: tuple[Card, ...] = ()


class Parts:
    """The place is before the first part, on one, or after the last. It starts at both ends."""

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts
        self._at: int | None = None

    @property
    def before_first(self) -> bool:
        return self._at == -1

    def step(self, step: int) -> Part | None:
        """None past either end. A step of 0 gives the same again."""
        if self._at is None:
            self._at = -1 if step > 0 else len(self._parts)
        self._at = max(-1, min(self._at + step, len(self._parts)))
        return self._parts[self._at] if 0 <= self._at < len(self._parts) else None
