"""Taking the cards that board text names from the variant's pack, so that each is there once."""

from collections import Counter
from functools import cache
from itertools import product

from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.board_text.lines import FREE_CELL, HEIGHT, SUIT_LETTERS, Word, Words, heights
from solitario.engine.cards import ACE, KING, RANKS, Card, Suit
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules


@cache
def sample_deals(kind: type[Rules]) -> dict[Rules, Position]:
    """One under each choice of options, to show the variant's pack and how it is laid out."""
    every = (kind(*options) for options in product(*kind.choices.values()))
    return {rules: rules.deal(1) for rules in every}


def finished_suits(words: Words) -> tuple[Suit, ...]:
    """Of a line of runs."""
    for word in words:
        if not SUIT_LETTERS.fullmatch(word.text):
            raise BoardError(Fault.UNREADABLE_RUN, word.line, word.text)
    return tuple(Suit(letter) for word in words for letter in word.text.upper())


def cards_of_runs(suits: tuple[Suit, ...]) -> list[Card]:
    return [Card(rank, suit) for suit in suits for rank in range(KING, ACE - 1, -1)]


class Supply:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._left = rules, Counter(rules.pack.cards)
        self._cells, self._foundations = rules.count(Area.CELL), rules.count(Area.FOUNDATION)
        self.size = self._left.total()

    @property
    def left(self) -> list[Card]:
        return sorted(self._left.elements())

    def cards(self, words: Words) -> tuple[Card, ...]:
        return tuple(map(self._card, words))

    def cells(self, words: Words) -> tuple[Card | None, ...]:
        size = self._cells
        cells = [None if word.text in FREE_CELL else self._card(word) for word in words]
        if any(cells) and not self._foundations:
            raise BoardError(Fault.PILE_OF_ANOTHER_GAME, words[0].line)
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
        if tops and not self._foundations:
            raise BoardError(Fault.PILE_OF_ANOTHER_GAME, words[0].line)
        return tuple(tops + [None] * (self._foundations - len(tops)))

    def waste(self, words: Words) -> tuple[Card, ...]:
        if words and not self._rules.has(Area.WASTE):
            raise BoardError(Fault.PILE_OF_ANOTHER_GAME, words[0].line)
        return self.cards(words)

    def runs(self, words: Words) -> tuple[Suit, ...]:
        suits = finished_suits(words)
        for card in cards_of_runs(suits):
            self._take(card, words[0].line)
        return suits

    def _card(self, word: Word) -> Card:
        if word.card is None:
            raise BoardError(Fault.UNREADABLE_CARD, word.line, word.text)
        return self._take(word.card, word.line)

    def _take(self, card: Card, line: int) -> Card:
        if not self._left[card]:
            fault = Fault.EXTRA_CARD if self._rules.pack.has_doubles else Fault.DOUBLED_CARD
            raise BoardError(fault, line, str(card), wanted=self._rules.pack.cards.count(card))
        self._left[card] -= 1
        return card
