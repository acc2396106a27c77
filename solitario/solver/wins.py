"""Finding a win for any variant, and making it short. Every win is replayed through the judge."""

from collections.abc import Generator
from typing import Any

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver import freecell, klondike
from solitario.solver.answers import Verdict
from solitario.solver.budget import Budget
from solitario.solver.freecell import FreeCellTable
from solitario.solver.klondike_table import KlondikeTable
from solitario.solver.plan import Plan, Route, Spot, follow, plan_of
from solitario.solver.search import Table, best_first, plan_along, shorten
from solitario.solver.work import Work, saying

# Each beam's width and pull, and the length of route above which it is worth its time.
BEAMS = ((20, 0, 0), (16, 16, 88), (20, 8, 115), (40, 25, 150), (60, 6, 150), (40, 14, 170))


def find_win(rules: Rules, position: Position, budget: Budget) -> Work[Route | Verdict]:
    """A route that wins with auto-move off, or the verdict if none was found."""
    if position.won:
        return Route([], position, whole=True)
    if rules.draw:
        found = yield from klondike.decide(rules, position, budget)
    else:
        found = yield from freecell.decide(position, budget)
    if isinstance(found, Verdict):
        return found
    return (yield from winning_route(rules, Spot(position), found)) or Verdict.UNKNOWN


def find_win_with_auto(rules: Rules, spot: Spot, budget: Budget) -> Work[Route | None]:
    """A route that wins although auto-move takes its cards. Finding none proves nothing."""
    ended = yield from budget.run(best_first(_table(rules, spot), budget), budget.states)
    if not ended or ended[0] is None:
        return None
    return (yield from winning_route(rules, spot, plan_along(ended[0])))


def shortened(rules: Rules, route: Route) -> Generator[Route, None, Route]:
    """Yields the shortest route so far."""
    for width, pull, length in BEAMS:
        if len(route.stages) > length:
            route = yield from saying(route, _shorter(rules, route, width, pull))
            yield route
    return route


def _shorter(rules: Rules, route: Route, width: int, pull: int) -> Work[Route]:
    spot = route.stages[0].before
    table = _table(rules, spot)
    line = yield from table.line_of(plan_of(route))
    if not line or table.estimate(line[-1][0]):
        return route
    line = yield from shorten(table, line, width, pull)
    shorter = yield from winning_route(rules, spot, plan_along(line))
    return shorter if shorter and len(shorter.stages) <= len(route.stages) else route


def winning_route(rules: Rules, spot: Spot, plan: Plan) -> Work[Route | None]:
    route = yield from follow(rules, spot, plan)
    return route if route.end.won else None


def _table(rules: Rules, spot: Spot) -> Table[Any]:
    if rules.draw:
        return KlondikeTable(rules, spot)
    return FreeCellTable(spot.position, freecell.SHORT, spot.auto)
