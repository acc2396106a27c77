"""Which pairs to take in Pyramid, from the player's view."""

from solitario.engine.cards import UNSEEN
from solitario.engine.judge import legal_moves
from solitario.engine.moves import Move, Moved, Outcome
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.clearing.counting import Counting
from solitario.solver.clearing.spread import Spread, partners
from solitario.solver.clearing.unseen import unseen_ranks
from solitario.solver.clearing.wins import winning_moves
from solitario.solver.results import Verdict
from solitario.solver.work import Work

STATES = 20_000  # for a win, once every card has been seen


def next_pairs(rules: Rules, view: Position, states: int = STATES) -> Work[list[Move]]:
    """A win if one is in sight, or else the best-looking moves until a new card shows."""
    if states and UNSEEN not in view.stock:
        budget = Budget(states)
        found = yield from winning_moves(rules, view, budget)
        yield from budget.release()
        if not isinstance(found, Verdict):
            return found
    moves = []
    while not view.won and UNSEEN not in view.stock[:1]:
        if not (options := list(legal_moves(rules, view))):
            break
        move, (view, _) = yield from _best(rules, view, options)
        moves.append(move)
        yield None
    return moves


def _best(
    rules: Rules, view: Position, options: list[tuple[Move, Outcome]]
) -> Work[tuple[Move, Outcome]]:
    """The most promising that counting does not show to lose. If all do, the most promising."""
    options.sort(key=lambda option: _promise(option[1]), reverse=True)
    for move, outcome in options:
        if not move.partner:
            if move.card or (yield from _may_be_won(rules, view)):
                return move, outcome
            break
        if (yield from _may_be_won(rules, outcome.position)):
            return move, outcome
    return options[0]


def _promise(outcome: Outcome) -> tuple[int, ...]:
    """A king, a pair with cards of the table, a draw, and last a pair that clears nothing."""
    change = outcome.change
    if not isinstance(change, Moved):
        return (0, 0, 1)
    cleared = sum(pile.area is Area.PEAK for pile in (change.source, change.target))
    return (not change.partner, cleared, len(change.opened), change.target.area is Area.WASTE)


def _may_be_won(rules: Rules, view: Position) -> Work[bool]:
    row = [card.rank for card in view.waste + view.stock] + unseen_ranks(rules, view)
    table = Spread(view)
    counting = Counting(table, partners(rules), row)
    yield from counting.count()
    return counting.can_clear(table.whole, counting.needs)
