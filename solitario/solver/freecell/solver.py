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
ROOMY = FreeCellWeights(
    card=20, loose=28, own_suit=4, burial=0, on_next=2, column=34, cell=7, crowding=8
)
DEEP = FreeCellWeights(
    card=12, loose=21, own_suit=2, burial=10, on_next=5, column=7, cell=14, crowding=0
)
SHORT = FreeCellWeights(
    card=12, loose=15, own_suit=2, burial=4, on_next=0, column=5, cell=8, crowding=0
)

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
