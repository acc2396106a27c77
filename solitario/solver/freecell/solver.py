"""Deciding a FreeCell position."""

from solitario.engine.position import Position
from solitario.solver.budget import Budget
from solitario.solver.freecell.graph import FreeCellGraph, FreeCellWeights
from solitario.solver.freecell.hints import FreeCellHinter
from solitario.solver.one_pack.plan import Plan
from solitario.solver.one_pack.search import best_first
from solitario.solver.one_pack.solver import OnePackSolver
from solitario.solver.playout import Situation
from solitario.solver.results import Verdict
from solitario.solver.work import Work

# Found by random search on deals 5000 to 8299.
ROOMY = FreeCellWeights(20, 28, 4, 0, 2, 34, 7, 8)
DEEP = FreeCellWeights(12, 21, 2, 10, 5, 7, 14, 0)
SHORT = FreeCellWeights(12, 15, 2, 4, 0, 5, 8, 0)

TURN, TURNS = 4000, 4


class FreeCellSolver(OnePackSolver):
    def decide(self, position: Position, budget: Budget) -> Work[Plan | Verdict]:
        """Few deals are hard for both sets of weights, so at first two searches take turns."""
        main = best_first(FreeCellGraph(position, ROOMY), budget)
        other = best_first(FreeCellGraph(position, DEEP), budget)
        for search, states in [(main, TURN), (other, TURN)] * TURNS + [(main, budget.states)]:
            if (found := (yield from budget.run(search, states))) is not Verdict.UNKNOWN:
                return found
        return Verdict.UNKNOWN

    def graph(self, start: Situation) -> FreeCellGraph:
        return FreeCellGraph(start.position, SHORT, start.auto)

    def hinter(self) -> FreeCellHinter:
        return FreeCellHinter(self)
