"""Scripts that name the card to build on, so that they outlast a stray move or a dropped one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, FinishedRun, Move, Moved, Outcome
from solitario.engine.position import PAIRS, WASTE, Area, Pile, Position
from solitario.engine.rules import Rules
from solitario.solver.playout import Playout, Situation, Stage, with_chain
from solitario.solver.work import Work


class Placing(NamedTuple):
    card: Card | None = None  # None for a draw
    target: Pile = WASTE
    parent: Card | None = None
    comes_back: bool = False  # off a foundation
    partner: Card | None = None


def placings(moves: Iterable[Move]) -> list[Placing]:
    return [Placing(move.card, move.target, partner=move.partner) for move in moves]


def script_of(stages: Sequence[Stage], chains: bool = False) -> list[Placing]:
    script = []
    for stage in stages:
        for position, change in stage.outcomes if chains else stage.outcomes[:1]:
            if isinstance(change, Moved) and (change.partner or change.target == PAIRS):
                script += placings([change.move])
            elif isinstance(change, Moved):
                under = position.cards(change.target)[: -len(change.cards)]
                parent, back = under[-1] if under else None, change.source.area is Area.FOUNDATION
                script.append(Placing(change.cards[0], change.target, parent, back))
            elif not isinstance(change, FinishedRun):
                script.append(Placing())
    return script


def follow(rules: Rules, now: Situation, script: Sequence[Placing]) -> Work[Playout]:
    """Play the script for as long as it holds, passing over what is already done."""
    stages: list[Stage] = []
    for rest, placing in enumerate(script, 1):
        if rest % 16 == 0:
            yield None
        if now.position.won or _is_done(now.position, placing):
            continue
        if not (played := _play(rules, now.position, placing)):
            return Playout(stages, now.position, whole=False)
        outcomes, after = with_chain(rules, now, played)
        serves = placing.card or (
            _fetched(now.position, script[rest:]) if rules.pairs_cards else None
        )
        stages.append(Stage(now, played.change.move, outcomes, serves, rest))
        now = after
    return Playout(stages, now.position, whole=True)


def _fetched(position: Position, script: Sequence[Placing]) -> Card | None:
    """The card of the stock or the waste that the next move takes. Of two, the later drawn."""
    placing = next((one for one in script if one.card), Placing())
    row = reversed(position.waste + position.stock)
    return next((card for card in row if card in (placing.card, placing.partner)), None)


def _is_done(position: Position, placing: Placing) -> bool:
    if not (place := placing.card and position.find(placing.card)):
        return False
    pile, index = place
    if pile.area in (Area.FOUNDATION, Area.PAIRS):
        return not placing.comes_back
    parent = position.cards(pile)[index - 1] if index else None
    if pile.area is not placing.target.area or parent != placing.parent:
        return False
    # A script may move a whole column, where the stock is still to be dealt onto them.
    return pile == placing.target or pile.area is not Area.COLUMN or parent is not None


def _play(rules: Rules, position: Position, placing: Placing) -> Outcome | None:
    """Onto the very parent if it is free, or else any pile of that area."""
    card, target, parent, _, partner = placing
    if position.last(target) == parent:
        piles = [target]
    else:
        piles = sorted(rules.piles_of(Pile(target.area)), key=lambda p: position.last(p) != parent)
    for move in [Move(card, pile, partner=partner) for pile in piles] if card else [DRAW]:
        if isinstance(played := judge(rules, position, move), Outcome):
            return played
    return None
