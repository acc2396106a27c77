"""A FreeCell deal is as hard as the number of cells that the solver needs to win it."""

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.deals import is_won
from solitario.solver.work import Work

# A win that takes longer to find with one cell is not worth the wait, nor so easy.
ONE_CELL_STATES, TWO_CELL_STATES = 1500, 20_000


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won with one cell."""
    return is_won(rules, deal._replace(cells=(None,)), ONE_CELL_STATES)


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    """It can be won, but no win is found with two cells."""
    if (yield from is_won(rules, deal._replace(cells=(None, None)), TWO_CELL_STATES)):
        return False
    return (yield from is_won(rules, deal))
