"""A Spider deal is easy if a simple strategy wins it, and hard if only the solver does.

The strategy is that of the hints, looking at far fewer positions. It sees no hidden card.
"""

from solitario.engine.position import Position, view_of
from solitario.engine.rules import Rules
from solitario.solver.deals import is_won
from solitario.solver.playout import Situation
from solitario.solver.spider.hints import SpiderHinter
from solitario.solver.spider.solver import SpiderSolver
from solitario.solver.work import Work, complete

# By the number of suits: the positions that the strategy may look at for each card turned.
GLANCE = {1: 4, 2: 5, 4: 40}
STUDY = {1: 12, 2: 30, 4: 40}


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    return _strategy_wins(rules, deal, GLANCE[int(rules.options["suits"])])


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    suits = int(rules.options["suits"])
    for width in dict.fromkeys([STUDY[suits], GLANCE[suits]]):
        if (yield from _strategy_wins(rules, deal, width)):
            return False
    return (yield from is_won(rules, deal))


def _strategy_wins(rules: Rules, position: Position, width: int) -> Work[bool]:
    solver = SpiderSolver(rules)
    hinter = SpiderHinter(solver)
    while not position.won:
        # One slice for each plan: they are short, and the choice of a deal is bounded by slices.
        moves = complete(hinter.way_on(view_of(position, position.face_up()), width))
        if not moves:
            return False
        position = (yield from solver.follow(Situation(position), moves)).end
        yield None
    return True
