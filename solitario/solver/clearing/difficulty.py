"""A deal is easy if taking what is in sight wins it, and hard if only the solver does."""

from solitario.engine.position import Position, view_of
from solitario.engine.rules import Rules
from solitario.solver.clearing.pairing import next_pairs
from solitario.solver.clearing.streaks import next_streak
from solitario.solver.deals import is_won
from solitario.solver.general.scripts import follow, placings
from solitario.solver.playout import Situation
from solitario.solver.work import Work


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    position, seen = deal, deal.face_up()
    while not position.won:
        view = view_of(position, seen)
        moves = yield from (
            next_pairs(rules, view, 0) if rules.pairs_cards else next_streak(rules, view)
        )
        playout = yield from follow(rules, Situation(position), placings(moves))
        if not playout.stages:
            return False
        position = playout.end
        seen |= position.face_up()
    return True


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    return not (yield from is_easy(rules, deal)) and (yield from is_won(rules, deal))
