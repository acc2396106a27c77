"""Choosing a deal that can be won."""

from collections.abc import Iterator

from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.solvers import solver_for
from solitario.solver.work import Work

# Enough for nearly every winnable deal, so that the hard ones are not all passed over.
STATES = 20_000


def winnable_deal(rules: Rules, numbers: Iterator[int]) -> Work[int]:
    """The first of the numbers whose deal the solver wins. Raises ValueError if they run out."""
    for number in numbers:
        budget = Budget(STATES)
        found = yield from solver_for(rules).find_win(Situation(rules.deal(number)), budget)
        yield from budget.release()
        if isinstance(found, Playout):
            return number
        yield None
    raise ValueError("no winnable deal among the numbers")
