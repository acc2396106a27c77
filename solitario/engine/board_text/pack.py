"""Taking the cards that board text names from the variant's pack, so that each is there once."""

from collections import Counter
from functools import cache
from itertools import product

from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.board_text.lines import FREE_CELL, HEIGHT, Word, Words, heights
from solitario.engine.cards import RANKS, Card, Suit
from solitario.engine.position import Position
from solitario.engine.rules import Rules


@cache
def sample_deals(kind: type[Rules]) -> dict[Rules, Position]:
    """One under each choice of options, to show the variant's pack and how it is laid out."""
    every = (kind(*options) for options in product(*kind.choices.values()))
    return {rules: rules.deal(1) for rules in every}


def cards_of(deal: Position) -> Counter[Card]:
    return Counter(card for cards in (*deal.columns, deal.stock) for card in cards)


class Pack:
    def __init__(self, deal: Position) -> None:
        self._left = cards_of(deal)
        self._cells, self._foundations = len(deal.cells), len(deal.foundations)
        self.size = self._left.total()

    @property
    def left(self) -> list[Card]:
        return sorted(self._left.elements())

    def cards(self, words: Words) -> tuple[Card, ...]:
        return tuple(map(self._card, words))

    def cells(self, words: Words) -> tuple[Card | None, ...]:
        size = self._cells
        cells = [None if word.text in FREE_CELL else self._card(word) for word in words]
        if any(cells[size:]):
            raise BoardError(Fault.TOO_MANY_CELLS if size else Fault.CELLS_AND_STOCK, words[0].line)
        return tuple((cells + [None] * size)[:size])

    def foundations(self, words: Words) -> tuple[Card | None, ...]:
        tops: list[Card | None] = []
        for text in heights(words):
            match = HEIGHT.fullmatch(text.upper())
            if not match:
                raise BoardError(Fault.UNREADABLE_FOUNDATION, words[0].line, text)
            height, suit = RANKS.get(match[2], 0), Suit(match[1])
            built = [self._take(Card(rank + 1, suit), words[0].line) for rank in range(height)]
            tops += built[-1:]
        return tuple(tops + [None] * (self._foundations - len(tops)))

    def _card(self, word: Word) -> Card:
        if word.card is None:
            raise BoardError(Fault.UNREADABLE_CARD, word.line, word.text)
        return self._take(word.card, word.line)

    def _take(self, card: Card, line: int) -> Card:
        if not self._left[card]:
            raise BoardError(Fault.DOUBLED_CARD, line, str(card))
        self._left[card] -= 1
        return card
