"""Routes as advice: each move with the card that it works towards."""

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.moves import Moved
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.solver.answers import Advice
from solitario.solver.plan import Plan, Route, Spot, Stage, follow
from solitario.solver.work import Work


def advice_along(route: Route) -> dict[Spot, Advice]:
    """Where a route passes a spot twice, the later move is kept, so the advice cannot circle."""
    advice: dict[Spot, Advice] = {}
    goal: Card | None = None
    given = None
    for stage in reversed(route.stages):
        goal = _achieved(stage) or goal
        if stage.move.card is None:
            later = given.draws if given and given.aim == stage.serves else 0
            given = Advice(stage.move, stage.serves, later + 1)
        else:
            given = Advice(stage.move, None if goal == stage.move.card else goal)
        advice.setdefault(stage.before, given)
    return advice


def advice_until_spoilt(rules: Rules, spot: Spot, plan: Plan) -> Work[dict[Spot, Advice]]:
    """For a plan that holds only with auto-move off: up to the move whose chain breaks it."""
    route = yield from follow(rules, spot, plan)
    advice, kept = advice_along(route), {}
    for stage in route.stages:
        kept[stage.before] = given = advice[stage.before]
        if len(stage.outcomes) > 1:
            after = Spot(stage.outcomes[-1].position)
            if not (yield from follow(rules, after, plan[stage.rest :])).whole:
                kept[stage.before] = given._replace(auto_spoils=spot.auto is Auto.ALL)
                break
    return kept


def _achieved(stage: Stage) -> Card | None:
    for _, change in stage.outcomes:
        if isinstance(change, Moved) and (change.turned or change.target.area is Area.FOUNDATION):
            return change.cards[0]
    return None
