"""Finding a win for any variant, and making it short. Every win is replayed through the judge."""

from collections.abc import Generator
from typing import Any

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.freecell import graph as freecell
from solitario.solver.freecell.graph import FreeCellGraph
from solitario.solver.klondike import solver as klondike
from solitario.solver.klondike.graph import KlondikeGraph
from solitario.solver.one_pack.plan import Plan, Playout, Situation, follow, plan_of
from solitario.solver.one_pack.search import Graph, best_first, plan_along, shorten
from solitario.solver.results import Verdict
from solitario.solver.work import Work, saying

# Each beam's width and pull, and the length of playout above which it is worth its time.
BEAMS = ((20, 0, 0), (16, 16, 88), (20, 8, 115), (40, 25, 150), (60, 6, 150), (40, 14, 170))


def find_win(rules: Rules, position: Position, budget: Budget) -> Work[Playout | Verdict]:
    """A playout that wins with auto-move off, or the verdict if none was found."""
    if position.won:
        return Playout([], position, whole=True)
    if rules.draw:
        found = yield from klondike.decide(rules, position, budget)
    else:
        found = yield from freecell.decide(position, budget)
    if isinstance(found, Verdict):
        return found
    return (yield from winning_playout(rules, Situation(position), found)) or Verdict.UNKNOWN


def find_win_with_auto(rules: Rules, situation: Situation, budget: Budget) -> Work[Playout | None]:
    """A playout that wins although auto-move takes its cards. Finding none proves nothing."""
    found = yield from budget.run(best_first(_graph(rules, situation), budget), budget.states)
    if isinstance(found, Verdict):
        return None
    return (yield from winning_playout(rules, situation, found))


def shortened(rules: Rules, playout: Playout) -> Generator[Playout, None, Playout]:
    """Yields the shortest playout so far."""
    for width, pull, length in BEAMS:
        if len(playout.stages) > length:
            playout = yield from saying(playout, _shorter(rules, playout, width, pull))
            yield playout
    return playout


def _shorter(rules: Rules, playout: Playout, width: int, pull: int) -> Work[Playout]:
    situation = playout.stages[0].before
    graph = _graph(rules, situation)
    line = yield from graph.line_of(plan_of(playout))
    if not line or graph.estimate(line[-1][0]):
        return playout
    line = yield from shorten(graph, line, width, pull)
    shorter = yield from winning_playout(rules, situation, plan_along(line))
    return shorter if shorter and len(shorter.stages) <= len(playout.stages) else playout


def winning_playout(rules: Rules, situation: Situation, plan: Plan) -> Work[Playout | None]:
    playout = yield from follow(rules, situation, plan)
    return playout if playout.end.won else None


def _graph(rules: Rules, situation: Situation) -> Graph[Any]:
    if rules.draw:
        return KlondikeGraph(rules, situation)
    return FreeCellGraph(situation.position, freecell.SHORT, situation.auto)
