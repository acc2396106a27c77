"""The search that suits a game, run on a budget."""

from solitario.engine.moves import Move
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.clearing.pairs import Pairs
from solitario.solver.clearing.sweep import Sweep
from solitario.solver.results import Verdict
from solitario.solver.work import Work

HASTE = 8  # Pyramid's search finds a win soonest with this, and a shorter one with less
HINT_HASTE, HINT_STATES = 3, 20_000


def winning_moves(
    rules: Rules, position: Position, budget: Budget, haste: float = HASTE
) -> Work[list[Move] | Verdict]:
    if position.won:
        return []
    if rules.pairs_cards:
        search = Pairs(rules, position, budget).win(haste)
    else:
        search = Sweep(rules, position).win()
    found = yield from budget.run(search, budget.states)
    return Verdict.UNWINNABLE if found is None else found


def win_in_sight(rules: Rules, view: Position) -> Work[list[Move]]:
    """For a hint, once every card has been seen. Empty if none is found soon."""
    budget = Budget(HINT_STATES)
    found = yield from winning_moves(rules, view, budget, HINT_HASTE)
    yield from budget.release()
    return [] if isinstance(found, Verdict) else found
