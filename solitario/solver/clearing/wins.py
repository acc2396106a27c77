"""The search that suits a game, run on a budget."""

from solitario.engine.moves import Move
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.clearing.pairs import Pairs
from solitario.solver.clearing.sweep import Sweep
from solitario.solver.results import Verdict
from solitario.solver.work import Work


def winning_moves(rules: Rules, position: Position, budget: Budget) -> Work[list[Move] | Verdict]:
    if position.won:
        return []
    search = Pairs(rules, position, budget) if rules.pairs_cards else Sweep(rules, position)
    found = yield from budget.run(search.win(), budget.states)
    return Verdict.UNWINNABLE if found is None else found
