"""A deal is easy if a simple strategy wins it, and hard if only the solver does.

The strategy is that of the hints, looking at far fewer positions. It sees no hidden card.
"""

from solitario.engine.position import Position, view_of
from solitario.engine.rules import Rules
from solitario.engine.unseen import unseen_count
from solitario.solver.deals import is_won
from solitario.solver.general.scripts import follow, script_of
from solitario.solver.general.ways import way_on
from solitario.solver.playout import Situation
from solitario.solver.work import Work

GLANCE = 100  # states for each card turned
ENDING = 3000  # once every card has been seen


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    position, seen = deal, deal.face_up()
    while not position.won and unseen_count(view := view_of(position, seen)):
        if not (stages := (yield from way_on(rules, Situation(view), GLANCE))):
            return False
        position = (yield from follow(rules, Situation(position), script_of(stages))).end
        seen |= position.face_up()
        yield None
    return (yield from is_won(rules, position, ENDING))


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    return not (yield from is_easy(rules, deal)) and (yield from is_won(rules, deal))
