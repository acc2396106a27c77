"""What counting tells a player about the cards not yet seen."""

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.engine.unseen import unseen_cards


def unseen_ranks(rules: Rules, view: Position) -> list[int]:
    return [card.rank for card in unseen_cards(rules.pack, view)]
