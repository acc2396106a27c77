"""The ways to turn the next face-down card in the reduced game, cheapest first."""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Reduced, ReducedMove, ReducedState
from solitario.solver.one_pack.codes import open_foundations
from solitario.solver.one_pack.plan import BACK, UP
from solitario.solver.work import Work

# What a move costs in choices given up. Tuned on deals 10000 to 10299.
FROM_STOCK, UNSAFE, TAKING_BACK, EMPTYING = 9, 15, 30, 5
FACE_DOWN = 10  # taken off for each such card in the column dug


class Way(NamedTuple):
    cost: int
    moves: tuple[ReducedMove, ...]  # the last turns the card
    end: ReducedState  # without the card turned, which the player does not know yet
    detour: bool  # one of its moves could as well wait until the card has turned

    @property
    def head(self) -> int:
        """The card that leaves the face-down one."""
        return self.moves[-1][1]


def ways_from(
    game: Reduced, start: ReducedState, face_down: int, enough: int, most: int
) -> Work[list[Way]]:
    """It looks at `enough` states once there is a way, and at `most` before giving up."""
    layout = game.layout
    ways: list[Way] = []
    queue: list[tuple[int, int, ReducedState, tuple[ReducedMove, ...]]] = [(0, 0, start, ())]
    visited: set[ReducedState] = set()
    # For each state, the turning moves that could already be made one move before it.
    sooner: defaultdict[ReducedState, set[ReducedMove]] = defaultdict(set)
    while queue and len(visited) < (enough if ways else most):
        cost, _, state, moves = heappop(queue)
        if state in visited:
            continue
        visited.add(state)
        turning, onward = [], []
        for ladder, code, place, child in game.children(state):
            move = ladder, code, place
            total = cost + FROM_STOCK * ladder.bit_count() + _cost(layout, state, code, place)
            left, up, shown, free, reach = child
            if shown & face_down:
                end = left, up, shown & ~face_down, free - layout.gain[code], reach
                ways.append(Way(total, (*moves, move), end, move in sooner[state]))
                turning.append(move)
            elif child not in visited:
                heappush(queue, (total, len(visited), child, (*moves, move)))
                onward.append(child)
        for child in onward if turning else ():
            sooner[child].update(turning)
        if len(visited) % 25 == 0:
            yield None
    return ways


def by_cost(layout: Layout, ways: list[Way]) -> list[Way]:
    return sorted(ways, key=lambda way: (way.cost - FACE_DOWN * layout.depth[way.head], way.moves))


def after_turning(layout: Layout, way: Way) -> ReducedState:
    """The way's end, with the card that turns in this layout."""
    left, up, shown, free, reach = way.end
    return left, up, shown | layout.under[way.head], free + layout.gain[way.head], reach


def _cost(layout: Layout, state: ReducedState, code: int, place: int) -> int:
    left, up, _, _, _ = state
    card = 1 << code
    if place >= BACK:
        return TAKING_BACK
    if place == UP:
        _, safe, _ = open_foundations(up)
        if card & safe:
            return 0
    if card & left & layout.stock:
        return FROM_STOCK
    if place == UP:
        return UNSAFE
    return EMPTYING if card & layout.bottoms else 0
