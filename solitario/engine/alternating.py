"""Building down in alternating colours, as Klondike and FreeCell do."""

from solitario.engine.cards import Card, Suit
from solitario.engine.position import Position
from solitario.engine.rules import Rules


def builds_on(card: Card, parent: Card) -> bool:
    return card.rank + 1 == parent.rank and card.red != parent.red


class AlternatingRules(Rules):
    def builds_on(self, card: Card, parent: Card) -> bool:
        return builds_on(card, parent)

    def is_safe(self, position: Position, card: Card) -> bool:
        """Also when the foundations are so high that no win needs to build on this card."""
        others = [Card(position.height(suit), suit) for suit in Suit if suit != card.suit]
        other_colour = min(top.rank for top in others if top.red != card.red)
        own_colour = min(top.rank for top in others if top.red == card.red)
        spare = other_colour >= card.rank - 2 and own_colour >= card.rank - 3
        return spare or super().is_safe(position, card)
