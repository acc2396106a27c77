"""Which streak to play in Golf or TriPeaks, from the player's view."""

from solitario.engine.moves import DRAW, Move
from solitario.engine.position import WASTE, Position
from solitario.engine.rules import Rules
from solitario.solver.clearing.table import Table, neighbours, top_rank
from solitario.solver.work import Work


def next_streak(rules: Rules, view: Position) -> Work[list[Move]]:
    table, following = Table(view), neighbours(rules)
    waiting = [(table.whole, table.open_in(table.whole), top_rank(view), list[int]())]
    met = set()
    for left, open_now, top, streak in waiting:
        for place in open_now:
            rank = table.ranks[place]
            if rank in following[top] and (left ^ 1 << place, rank) not in met:
                met.add((left ^ 1 << place, rank))
                waiting.append((*table.without(place, left, open_now), rank, [*streak, place]))
        yield None
    return [*(Move(table.cards[place], WASTE) for place in streak), DRAW]
