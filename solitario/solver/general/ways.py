"""The best way on from a view of any game: to the next unseen card, or else to some progress."""

from solitario.engine.cards import UNSEEN
from solitario.engine.position import STOCK, Position
from solitario.engine.rules import Rules
from solitario.engine.unseen import filled, unseen_cards
from solitario.solver.budget import Budget
from solitario.solver.chance import chance_for
from solitario.solver.general.search import SLICE, Tree
from solitario.solver.playout import Situation, Stage
from solitario.solver.work import Work

MOST_STATES = 40_000  # to find any way on
NEAR_STATES = 15_000  # to find the nearest one
WAYS = 8
# What a way costs: for each move, for being sure to lose, and for ending in a draw.
MOVE, LOST, DRAWING = 3, 200, 1000


def way_on(
    rules: Rules, now: Situation, states: int, shuffles: int = 0, nearest_first: bool = False
) -> Work[list[Stage]]:
    """The best moves up to the next unseen card or, failing that, to some progress."""
    budget, most = Budget(), NEAR_STATES if nearest_first else MOST_STATES
    tree, paused = Tree(rules, now, budget), 0
    ways: list[tuple[int, int, Position]] = []  # each with its cost and its index
    gains: list[tuple[int, int]] = []
    standing = _standing(rules, now.position)
    for parent, depth, before in tree.waiting(nearest_first):
        for index, (position, *_) in tree.grow(parent, before):
            estimate = rules.estimate(position)
            if position.won:
                return (yield from tree.stages_to(index))
            if position.hidden != before.position.hidden and UNSEEN in position.face_up():
                ways.append((_cost(now.position, position, depth, estimate), index, position))
                continue
            tree.queue(index, depth + 1, estimate)
            if _standing(rules, position) > max(standing, _standing(rules, before.position)):
                gains.append((estimate + depth, index))
        if tree.effort > (states if ways else 5 * states if gains else most):
            break
        if tree.effort - paused > SLICE:
            paused = tree.effort
            yield None
    if shuffles and len(ways) > 1:
        gains = yield from _sampled(rules, now.position, sorted(ways)[:WAYS], shuffles)
    elif ways:
        gains = [way[:2] for way in ways]
    stages = yield from tree.stages_to(min(gains, default=(0, 0))[1])
    yield from budget.release()
    return stages


def _standing(rules: Rules, position: Position) -> tuple[int, ...]:
    """Progress raises it, and it cannot rise for ever."""
    stock, waste = len(position.cards(STOCK)), len(position.waste)
    spare, undrawn = (stock + waste, 0) if rules.turns_waste else (0, stock)
    return (
        -spare,  # first, since a card may have to come off a foundation to take one
        rules.headway(position),
        -position.cards_left,
        -sum(position.down),
        -stock - waste,
        -undrawn,
    )


def _cost(start: Position, end: Position, moves: int, estimate: int) -> int:
    """Turn a card before drawing one: in a deep column, and in few moves, to keep choices open.

    A draw may bury a chance, so before one it pays to do all that the estimate likes.
    """
    if end.down == start.down:
        return DRAWING + estimate + moves
    return MOVE * moves + sum(down * down for down in end.down)


def _sampled(
    rules: Rules, view: Position, ways: list[tuple[int, int, Position]], shuffles: int
) -> Work[list[tuple[int, int]]]:
    """Each way's cost and index, with the risk that it loses, over shuffles of the unseen cards."""
    unseen = unseen_cards(rules.pack, view)
    random, costs = chance_for(view), {index: cost * shuffles for cost, index, _ in ways}
    for _ in range(shuffles):
        random.shuffle(unseen)
        for _, index, position in ways:
            costs[index] += LOST * rules.is_lost(filled(position, unseen))
        yield None
    return [(cost, index) for index, cost in costs.items()]
