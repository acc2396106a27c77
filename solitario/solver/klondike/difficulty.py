"""A Klondike deal is easy if a simple strategy wins it, and hard if only the solver does.

The strategy knows the stock but no face-down card. It takes the cheapest way to turn a card,
preferring deep columns, and never goes back.
"""

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.deals import is_won
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced, ReducedMove, plan_for
from solitario.solver.klondike.ways import after_turning, by_cost, ways_from
from solitario.solver.one_pack.plan import follow
from solitario.solver.playout import Situation
from solitario.solver.work import Work

# The states that the strategy may look at for each card turned.
GLANCE = {1: 10, 3: 30}  # by the number of cards drawn
STUDY = 1500
ENOUGH = 400  # the most, once it has a way
WIN_STATES = 6000  # the few wins that take more would make a hard deal slow to find


def is_easy(rules: Rules, deal: Position) -> Work[bool]:
    return _strategy_wins(rules, deal, GLANCE[rules.draw])


def is_hard(rules: Rules, deal: Position) -> Work[bool]:
    for states in (GLANCE[rules.draw], STUDY):
        if (yield from _strategy_wins(rules, deal, states)):
            return False
    return (yield from is_won(rules, deal, WIN_STATES))


def _strategy_wins(rules: Rules, deal: Position, states: int) -> Work[bool]:
    layout = Layout(deal, rules.pack)
    game = Reduced(layout, len(layout.talon) if rules.draw > 1 else 0, Leeway.NONE)
    face_down = layout.face_down
    state = game.start
    moves: list[ReducedMove] = []
    while face_down:
        ways = yield from ways_from(game, state, face_down, min(states, ENOUGH), states)
        if not ways:
            return False
        way = by_cost(layout, ways)[0]
        state = after_turning(layout, way)
        face_down ^= layout.under[way.head]
        moves += way.moves
        yield None
    played = yield from follow(rules, Situation(deal), plan_for(moves))
    return not any(played.end.down) and (yield from is_won(rules, played.end))
