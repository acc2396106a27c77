"""The parts of a long answer, the cards that each is about, and stepping through them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.narration.wording import BRAILLE_CELLS, Wording, capital, cells


class Naming(str):
    """Words that know which cards they are about, so that the board can mark those."""

    cards: tuple[Card, ...] = ()


def naming(words: str, *cards: Card) -> Naming:
    named = Naming(words)
    named.cards = cards
    return named


def cards_in(parts: Iterable[str]) -> tuple[Card, ...]:
    return tuple(card for part in parts if isinstance(part, Naming) for card in part.cards)


def in_parts(
    say: Wording,
    key: str,
    items: Callable[[Wording], Iterable[Naming]],
    distinct: bool = False,
    **values: object,
) -> list[Naming]:
    """A list, cut where a braille display is full. The sentence `key` leads it, as its {cards}.

    With `distinct`, items that sound alike are said once.
    """
    braille = say.in_braille
    parts: list[list[Naming]] = [[]]
    line = capital(braille(key, cards="", **values)).rstrip()
    for words, short in zip(items(say), items(braille), strict=True):
        line = f"{line} {short}"
        if cells(line) > BRAILLE_CELLS and parts[-1]:
            parts.append([])
            line = short
        parts[-1].append(words)
    texts = [say.listed(list(dict.fromkeys(part)) if distinct else part) for part in parts]
    texts[0] = say(key, cards=texts[0], **values)
    goes_on = "" if say.braille else ","  # or a card after the cut would be heard as news
    texts[:-1] = [text + goes_on for text in texts[:-1]]
    return [naming(text, *cards_in(part)) for text, part in zip(texts, parts, strict=True)]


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
