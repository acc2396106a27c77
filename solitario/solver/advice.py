"""Playouts as advice: each move with the card that it works towards."""

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.moves import Moved
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.solver.one_pack.plan import Plan, Playout, Situation, Stage, follow
from solitario.solver.results import Advice
from solitario.solver.work import Work


def advice_along(playout: Playout) -> dict[Situation, Advice]:
    """If a situation comes twice, its later move is kept, so the advice cannot circle."""
    advice: dict[Situation, Advice] = {}
    goal: Card | None = None
    given = None
    for stage in reversed(playout.stages):
        goal = _achieved(stage) or goal
        if stage.move.card is None:
            later = given.draws if given and given.aim == stage.serves else 0
            given = Advice(stage.move, stage.serves, later + 1)
        else:
            given = Advice(stage.move, None if goal == stage.move.card else goal)
        advice.setdefault(stage.before, given)
    return advice


def advice_until_spoilt(
    rules: Rules, situation: Situation, plan: Plan
) -> Work[dict[Situation, Advice]]:
    """For a plan that holds only with auto-move off: up to the move whose chain breaks it."""
    playout = yield from follow(rules, situation, plan)
    advice, kept = advice_along(playout), {}
    for stage in playout.stages:
        kept[stage.before] = given = advice[stage.before]
        if len(stage.outcomes) > 1:
            after = Situation(stage.outcomes[-1].position)
            if not (yield from follow(rules, after, plan[stage.rest :])).whole:
                kept[stage.before] = given._replace(auto_spoils=situation.auto is Auto.ALL)
                break
    return kept


def _achieved(stage: Stage) -> Card | None:
    for _, change in stage.outcomes:
        if isinstance(change, Moved) and (change.turned or change.target.area is Area.FOUNDATION):
            return change.cards[0]
    return None
