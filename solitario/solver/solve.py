"""Solving one position, as the command line does."""

from collections.abc import Generator

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Solution, Verdict
from solitario.solver.solvers import solver_for
from solitario.solver.work import saying

MOST_STATES = 1_400_000  # what fits well within 500 MiB


def solve(
    rules: Rules, position: Position, states: int | None = None
) -> Generator[Solution, None, Solution]:
    """Yields the best answer so far, so that a caller with a deadline can stop and keep it."""
    budget = Budget(MOST_STATES if states is None else min(states, MOST_STATES))
    solver, unknown = solver_for(rules), Solution(Verdict.UNKNOWN)
    found = yield from saying(unknown, solver.find_win(Situation(position), budget))
    solution = Solution(found) if isinstance(found, Verdict) else _solution(found)
    yield solution
    yield from saying(solution, budget.release())
    if isinstance(found, Verdict):
        return solution
    for win in solver.shortened(found):
        if win is not found:
            found, solution = win, _solution(win)
        yield solution
    return solution


def _solution(win: Playout) -> Solution:
    return Solution(Verdict.WINNABLE, tuple(stage.move for stage in win.stages))
