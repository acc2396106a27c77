"""The moves that the game makes by itself: auto-move, and finishing a certain win."""

from collections.abc import Set
from enum import StrEnum

from solitario.engine.cards import Card, Pack
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Moved, Outcome, TurnedOver
from solitario.engine.position import ANY_FOUNDATION, Area, Position
from solitario.engine.rules import Rules


class Auto(StrEnum):
    OFF = "off"
    ALL = "all"
    SAFE = "safe"


def ready_to_go_up(rules: Rules, position: Position) -> list[Card]:
    lasts = (card for area in (Area.COLUMN, Area.WASTE, Area.CELL) for card in position.tops(area))
    wanted = rules.wanted_up(position)
    return [card for card in lasts if card.face in wanted]


def is_spare(pack: Pack, position: Position, card: Card) -> bool:
    """Where runs alternate in colour: the foundations are so high that no win builds on it."""
    others = [(Card(card.rank, suit).red, position.height(suit)) for suit in pack.suits]
    del others[pack.suits.index(card.suit)]
    value = pack.value(card)
    return all(height >= value - (3 if red == card.red else 2) for red, height in others)


def chain(
    rules: Rules, position: Position, mode: Auto, spared: Set[Card] = frozenset()
) -> list[Outcome]:
    """Send cards up, lowest first, for as long as the mode allows."""
    outcomes: list[Outcome] = []
    while mode is not Auto.OFF:
        ready = [
            card
            for card in ready_to_go_up(rules, position)
            if card not in spared and (mode is Auto.ALL or rules.is_safe(position, card))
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
    if any(position.down) or not rules.has(Area.FOUNDATION):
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
