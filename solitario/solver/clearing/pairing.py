"""Which pairs to take in Pyramid, from the player's view."""

from solitario.engine.cards import UNSEEN
from solitario.engine.choices import legal_moves
from solitario.engine.moves import Move, Moved, Outcome
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.solver.clearing.counting import Counting
from solitario.solver.clearing.spread import Spread, partners
from solitario.solver.clearing.unseen import unseen_ranks
from solitario.solver.clearing.wins import win_in_sight
from solitario.solver.work import Work


def next_pairs(rules: Rules, view: Position) -> Work[list[Move]]:
    """A win if one is in sight, or else the best-looking moves."""
    if UNSEEN not in view.stock and (win := (yield from win_in_sight(rules, view))):
        return win
    return (yield from promising_pairs(rules, view, counts=True))


def promising_pairs(rules: Rules, view: Position, counts: bool = False) -> Work[list[Move]]:
    """Until a new card shows. Unless it `counts`, it takes any pair with a card of the table."""
    moves = []
    while not view.won and UNSEEN not in view.stock[:1]:
        if not (options := list(legal_moves(rules, view))):
            break
        options.sort(key=lambda option: _promise(option[1]), reverse=True)
        move, (view, _) = (yield from _best(rules, view, options)) if counts else options[0]
        moves.append(move)
        yield None
    return moves


def _best(
    rules: Rules, view: Position, options: list[tuple[Move, Outcome]]
) -> Work[tuple[Move, Outcome]]:
    """The most promising that counting does not show to lose. If all do, the most promising."""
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
