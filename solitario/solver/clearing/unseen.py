"""What counting tells a player about the cards not yet seen."""

from itertools import chain

from solitario.engine.position import Position
from solitario.engine.rules import Rules


def unseen_ranks(rules: Rules, view: Position) -> list[int]:
    seen = set(chain(*view.piles))
    return [card.rank for card in rules.pack.cards if card not in seen]
