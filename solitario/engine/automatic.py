"""The moves that the game makes by itself: auto-move, and finishing a certain win."""

from collections.abc import Set
from enum import StrEnum

from solitario.engine.cards import Card
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Moved, Outcome, TurnedOver
from solitario.engine.position import ANY_FOUNDATION, Area, Position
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
            for card in position.playable()
            if position.goes_up(card)
            and card not in spared
            and (mode is Auto.ALL or rules.is_safe(position, card))
        ]
        if not ready:
            break
        outcome = judge(rules, position, Move(min(ready), ANY_FOUNDATION))
        assert isinstance(outcome, Outcome)
        outcomes.append(outcome)
        position = outcome.position
    return outcomes


def spared_after(spared: frozenset[Card], played: Outcome) -> frozenset[Card]:
    """A card taken off a foundation is left alone until it is covered, or the player moves it."""
    change = played.change
    if not isinstance(change, Moved):
        return spared
    spared = spared.difference(change.cards, played.position.cards(change.target))
    return spared.union(change.cards) if change.source.area is Area.FOUNDATION else spared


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
