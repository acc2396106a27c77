"""What a search asks of one pile. A move changes few piles, so the answers are remembered."""

from collections.abc import Callable
from functools import lru_cache

from solitario.engine.cards import DECK, UNSEEN, Card
from solitario.engine.position import Cards

REMEMBERED = 8192  # many more would make the garbage collector's pauses felt

# What each costs. A move that gains nothing costs 1.
CARD_LEFT = 2
FACE_DOWN = 6
OUT_OF_ORDER = 4
OVER_LOWER = 2  # a card that lies above a lower one of its suit
SET_ASIDE = 1  # in a cell, or in a waste that never comes round again

_CODES = {card: code for code, card in enumerate((*DECK, UNSEEN))}


@lru_cache(REMEMBERED)
def spelt(cards: Cards, down: int) -> bytes:
    """The same for two piles only if they look the same. Its first byte is in no other place."""
    return bytes([128 + down, *map(_CODES.__getitem__, [card.face for card in cards])])


@lru_cache(REMEMBERED)
def disorder(cards: Cards, down: int, builds: Callable[[Card, Card], bool]) -> int:
    """The cost of a column's hidden and misplaced cards."""
    cost, lowest = FACE_DOWN * down, dict[str, int]()
    for at, card in enumerate(cards):
        if at and not builds(card, cards[at - 1]):
            cost += OUT_OF_ORDER
        if card != UNSEEN:
            if lowest.get(card.suit, card.rank) < card.rank:
                cost += OVER_LOWER
            else:
                lowest[card.suit] = card.rank
    return cost
