"""A FreeCell deal is as hard as the number of cells that the solver needs to win it."""

from solitario.engine.games.freecell import FreeCell
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.deals import is_won, verdict_on
from solitario.solver.freecell.graph import FreeCellGraph
from solitario.solver.freecell.solver import ROOMY
from solitario.solver.one_pack.plan import follow
from solitario.solver.one_pack.search import best_first
from solitario.solver.playout import Situation
from solitario.solver.results import Verdict
from solitario.solver.work import Work

# A deal that takes more to decide is passed over: another is quicker to find.
ONE_CELL_STATES, TWO_CELL_STATES = 1500, 4000


class OneCell(FreeCell):
    cells = 1


class TwoCells(FreeCell):
    cells = 2


_ONE_CELL, _TWO_CELLS = OneCell(), TwoCells()


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won with one cell, and without the trick of splitting a run."""
    cramped, budget = _ONE_CELL.dealt(deal.columns), Budget(ONE_CELL_STATES)
    search = best_first(FreeCellGraph(cramped, ROOMY, whole_runs=True), budget)
    plan = yield from budget.run(search, budget.states)
    if isinstance(plan, Verdict):
        return False
    return (yield from follow(_ONE_CELL, Situation(cramped), plan)).end.won


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won, but a whole search with two cells finds no win."""
    cramped = yield from verdict_on(_TWO_CELLS, _TWO_CELLS.dealt(deal.columns), TWO_CELL_STATES)
    return cramped is Verdict.UNWINNABLE and (yield from is_won(rules, deal))
