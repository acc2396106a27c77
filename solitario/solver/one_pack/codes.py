"""Cards as the numbers 0 to 51, and sets of cards as the bits of an integer.

Twins, the two cards of one rank and colour, differ only in the lowest bit. The pair that a card
builds on lies four places higher, so one shift finds the parents of a whole set.

A shorter pack takes the highest codes, and the codes below its aces count as having gone up. So a
search needs no knowledge of the pack.
"""

from collections.abc import Iterable
from functools import cache, partial

from solitario.engine.cards import DECK, FRENCH, KING, Card, Pack, Suit
from solitario.engine.position import Area, Position

CODES = {
    card: 4 * (card.rank - 1) + ("CSDH" if card.rank % 2 == 0 else "DHCS").index(card.suit)
    for card in DECK
}
CARDS = sorted(DECK, key=CODES.__getitem__)

PACK = (1 << 52) - 1
EVEN = PACK // 3  # the first twin of each pair
KINGS = 0b1111 << 48


class Coding:
    """The codes of one pack's cards."""

    def __init__(self, pack: Pack) -> None:
        missing = KING - len(pack.ranks)
        self.codes = {
            card: CODES[Card(missing + pack.value(card), card.suit)] for card in pack.faces
        }
        self.cards = {code: card for card, code in self.codes.items()}
        self._unused = PACK ^ self.mask(pack.faces)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.codes[card] for card in cards)

    def up(self, position: Position) -> int:
        return self._unused + sum(map(self.mask, position.of(Area.FOUNDATION)))


coding_of = cache(Coding)
cards_up = coding_of(FRENCH).up


def members(cards: int) -> list[int]:
    """The codes in a set, highest first."""
    codes = []
    while cards:
        codes.append(code := cards.bit_length() - 1)
        cards ^= 1 << code
    return codes


# Each suit's cards from the ace up, in an order that puts twins side by side.
_SUITS = [[1 << CODES[card] for card in DECK if card.suit == Suit(suit)] for suit in "CSDH"]
_SUIT_MASKS = [sum(suit) for suit in _SUITS]


def _foundations(up: int, final: bool) -> tuple[int, int, int]:
    """The cards that go up next, those of them that are safe, and those worth taking back."""
    heights = [(up & suit).bit_count() for suit in _SUIT_MASKS]
    ready = safe = back = 0
    for index, height in enumerate(heights):
        other_colour = min(heights[index ^ 2], heights[index ^ 3])
        highest_safe = min(other_colour + 2, heights[index ^ 1] + 3)
        if final:
            highest_safe = max(highest_safe, other_colour + 1)
        if height < KING:
            ready |= _SUITS[index][height]
            if height < highest_safe:
                safe |= _SUITS[index][height]
        if height > highest_safe and not final:
            back |= _SUITS[index][height - 1]
    return ready, safe, back


final_foundations = cache(partial(_foundations, final=True))  # no card may be taken back
open_foundations = cache(partial(_foundations, final=False))
