"""The moves that the game makes by itself: auto-move, and finishing a certain win."""

from collections.abc import Set
from enum import StrEnum

from solitario.engine.cards import Card, Suit
from solitario.engine.judge import Outcome, judge
from solitario.engine.moves import DRAW, Move, TurnedOver
from solitario.engine.position import ANY_FOUNDATION, Position
from solitario.engine.rules import Rules


class Auto(StrEnum):
    OFF = "off"
    ALL = "all"
    SAFE = "safe"


def chain(
    rules: Rules, position: Position, mode: Auto, spared: Set[Card] = frozenset()
) -> list[Outcome]:
    """Send cards up, lowest first, for as long as the mode allows."""
    outcomes: list[Outcome] = []
    while mode is not Auto.OFF:
        ready = [
            card
            for card in _playable(position)
            if position.goes_up(card)
            and card not in spared
            and (mode is Auto.ALL or is_safe(rules, position, card))
        ]
        if not ready:
            break
        outcome = judge(rules, position, Move(min(ready), ANY_FOUNDATION))
        assert isinstance(outcome, Outcome)
        outcomes.append(outcome)
        position = outcome.position
    return outcomes


def is_safe(rules: Rules, position: Position, card: Card) -> bool:
    """Whether sending this card up can never lose the game."""
    if rules.draw > 1 and card in position.waste:
        return False  # its leaving shifts every later draw
    others = [Card(position.height(suit), suit) for suit in Suit if suit != card.suit]
    other_colour = min(top.rank for top in others if top.red != card.red)
    own_colour = min(top.rank for top in others if top.red == card.red)
    if other_colour >= card.rank - 2 and own_colour >= card.rank - 3:
        return True
    # Nothing is left to build on it, unless cards can come back down.
    return other_colour >= card.rank - 1 and not rules.takes_back


def finish(rules: Rules, position: Position) -> list[Outcome] | None:
    """Win by sending cards up and drawing where needed. None if that does not win."""
    if any(position.down):
        return None
    outcomes: list[Outcome] = []
    idle_passes = 0
    while idle_passes < 2:
        if sent := chain(rules, position, Auto.ALL):
            outcomes += sent
            position, idle_passes = sent[-1].position, 0
        if position.won:
            return outcomes
        drawn = judge(rules, position, DRAW)
        if not isinstance(drawn, Outcome):
            break
        outcomes.append(drawn)
        position = drawn.position
        idle_passes += isinstance(drawn.change, TurnedOver)
    return None


def _playable(position: Position) -> list[Card]:
    lasts = [cards[-1] for cards in (*position.columns, position.waste) if cards]
    return lasts + [card for card in position.cells if card]
