"""Choosing a deal that can be won, and one that is easy or hard."""

from collections.abc import Iterator
from importlib import import_module

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Difficulty, Verdict
from solitario.solver.solvers import package_for, solver_for
from solitario.solver.work import Work, at_most

# Enough for nearly every winnable deal, so that the hard ones are not all passed over.
STATES = 20_000
SLICES = 8000  # for the whole choice


def winnable_deal(
    rules: Rules, numbers: Iterator[int], difficulty: Difficulty = Difficulty.ANY
) -> Work[int | None]:
    """The first of the numbers whose deal the solver wins, and finds to be of that difficulty.

    None if there is none within a long search. Raises ValueError if the numbers run out.
    """
    return at_most(SLICES, _first_deal(rules, numbers, difficulty))


def _first_deal(rules: Rules, numbers: Iterator[int], difficulty: Difficulty) -> Work[int]:
    for number in numbers:
        if (yield from has_difficulty(rules, rules.deal(number), difficulty)):
            return number
        yield None
    raise ValueError("no such deal among the numbers")


def has_difficulty(rules: Rules, deal: Position, difficulty: Difficulty) -> Work[bool]:
    """Even for ANY, it must be won."""
    if difficulty is Difficulty.ANY:
        return is_won(rules, deal)
    measure = import_module(f"{package_for(rules)}.difficulty")
    test = measure.is_easy if difficulty is Difficulty.EASY else measure.is_hard
    work: Work[bool] = test(rules, deal)
    return work


def is_won(rules: Rules, position: Position, states: int = STATES) -> Work[bool]:
    """Whether the solver finds a win. False proves nothing."""
    return (yield from verdict_on(rules, position, states)) is Verdict.WINNABLE


def verdict_on(rules: Rules, position: Position, states: int) -> Work[Verdict]:
    budget = Budget(states)
    found = yield from solver_for(rules).find_win(Situation(position), budget)
    yield from budget.release()
    return Verdict.WINNABLE if isinstance(found, Playout) else found
