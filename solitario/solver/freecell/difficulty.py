"""A FreeCell deal is as hard as the number of cells that the solver needs to win it."""

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.deals import is_won, verdict_on
from solitario.solver.results import Verdict
from solitario.solver.work import Work

# A deal that takes more to decide is passed over: another is quicker to find.
ONE_CELL_STATES, TWO_CELL_STATES = 1500, 4000


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won with one cell."""
    return is_won(rules, deal._replace(cells=(None,)), ONE_CELL_STATES)


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won, but a whole search with two cells finds no win."""
    cramped = yield from verdict_on(rules, deal._replace(cells=(None, None)), TWO_CELL_STATES)
    return cramped is Verdict.UNWINNABLE and (yield from is_won(rules, deal))
