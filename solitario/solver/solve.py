"""Solving one position, as the command line does."""

from collections.abc import Generator
from typing import TypeVar

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.answers import Solution, Verdict
from solitario.solver.budget import Budget
from solitario.solver.plan import Route
from solitario.solver.wins import BEAMS, find_win, shortened
from solitario.solver.work import Work

T = TypeVar("T")

MOST_STATES = 1_400_000  # what fits well within 500 MiB


def solve(
    rules: Rules, position: Position, states: int | None = None
) -> Generator[Solution, None, Solution]:
    """Yields the best answer so far, so that a caller with a deadline can stop and keep it."""
    budget = Budget(MOST_STATES if states is None else min(states, MOST_STATES))
    found = yield from _saying(Solution(Verdict.UNKNOWN), find_win(rules, position, budget))
    solution = Solution(found) if isinstance(found, Verdict) else _solution(found)
    yield from _saying(solution, budget.release())
    if isinstance(found, Route):
        for width, pull in BEAMS:
            found = yield from _saying(solution, shortened(rules, found, width, pull))
            solution = _solution(found)
    return solution


def _solution(route: Route) -> Solution:
    return Solution(Verdict.WINNABLE, tuple(stage.move for stage in route.stages))


def _saying(solution: Solution, work: Work[T]) -> Generator[Solution, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield solution
