"""Building down in alternating colours, as Klondike and FreeCell do."""

from solitario.engine.cards import Card, Suit
from solitario.engine.position import Position


def builds_on(card: Card, parent: Card) -> bool:
    return card.rank + 1 == parent.rank and card.red != parent.red


def is_spare(position: Position, card: Card) -> bool:
    """Whether the foundations are so high that no win needs to build on this card."""
    others = [Card(position.height(suit), suit) for suit in Suit if suit != card.suit]
    other_colour = min(top.rank for top in others if top.red != card.red)
    own_colour = min(top.rank for top in others if top.red == card.red)
    return other_colour >= card.rank - 2 and own_colour >= card.rank - 3
