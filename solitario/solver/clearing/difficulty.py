"""A deal is easy if taking what is in sight wins it, and hard if only the solver does."""

from solitario.engine.position import Position, view_of
from solitario.engine.rules import Rules
from solitario.solver.clearing.pairing import promising_pairs
from solitario.solver.clearing.streaks import longest_streak
from solitario.solver.deals import is_won
from solitario.solver.general.scripts import follow, placings
from solitario.solver.playout import Situation
from solitario.solver.work import Work


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    position, seen = deal, deal.face_up()
    choose = promising_pairs if rules.pairs_cards else longest_streak
    while not position.won:
        moves = yield from choose(rules, view_of(position, seen))
        playout = yield from follow(rules, Situation(position), placings(moves))
        if not playout.stages:
            return False
        position = playout.end
        seen |= position.face_up()
    return True


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    return not (yield from is_easy(rules, deal)) and (yield from is_won(rules, deal))
