"""Proving that a game can make no more progress."""

import heapq
from collections.abc import Hashable
from functools import lru_cache

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.game import is_progress
from solitario.engine.judge import has_place, judge, legal_moves
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import WASTE, Position, View, faces_only
from solitario.engine.rules import Rules

# The search runs between a move and its announcement. Giving up is safe: nothing is said.
STATES = 1000
# Cells, or building in any suit, make long searches common even in a healthy game.
STATES_WITHOUT_WASTE = 400


def is_blocked(rules: Rules, view: View) -> bool:
    """True only if no moves raise the foundations or lead to a change that `is_progress`."""
    if view.won or rules.can_surely_go_on(view):
        return False
    if WASTE not in rules.stock_piles:
        return _is_stuck(rules, faces_only(view) if rules.has_doubles else view, frozenset())
    if UNSEEN in view.stock:
        return False
    # Until a card leaves the waste, drawing brings up the same ones whatever else happens.
    drawable = frozenset(coming_up(rules, view))
    return _is_stuck(rules, view._replace(stock=(), waste=()), drawable)


@lru_cache(maxsize=1)  # most moves are draws, which leave the question as it was
def _is_stuck(rules: Rules, start: Position, drawable: frozenset[Card]) -> bool:
    states = STATES if WASTE in rules.stock_piles else STATES_WITHOUT_WASTE
    cards_up = start.cards_up
    visited = {_shape(start)}
    queue: list[tuple[int, int, Position]] = [(0, 0, start)]
    while queue:
        position = heapq.heappop(queue)[2]
        if any(has_place(rules, position, card) for card in drawable):
            return False
        if rules.cells and _depth(position) <= _room(position):
            return False  # the cards on a wanted one can simply be parked
        for _, (after, change) in legal_moves(rules, position, distinct=True):
            if after.cards_up > cards_up or is_progress(change) or rules.finished_runs(after):
                return False
            if (shape := _shape(after)) not in visited:
                visited.add(shape)
                heapq.heappush(queue, (_distance(rules, after), len(visited), after))
        if len(visited) > states:
            return False
    return True


def coming_up(rules: Rules, position: Position) -> list[Card]:
    """The waste's last card, then each other that drawing alone makes playable, in order."""
    cards = list(position.waste[-1:])
    passes = 0
    while isinstance(drawn := judge(rules, position, DRAW), Outcome):
        position = drawn.position
        cards += position.waste[-1:]
        passes += not position.waste
        if passes == 2:
            break
    return list(dict.fromkeys(cards))


def _shape(position: Position) -> Hashable:
    """The order of columns, cells and foundations changes nothing."""
    columns = sorted(zip(position.columns, position.down, strict=True))
    return tuple(columns), frozenset(position.cells), frozenset(position.foundations)


def _distance(rules: Rules, position: Position) -> int:
    """Looking first where progress seems near ends most searches at once."""
    if position.foundations:
        return 2 * _depth(position) - _room(position)
    return -rules.headway(position) - _room(position)


def _depth(position: Position) -> int:
    """How many cards lie on the nearest one that a foundation wants."""
    heights = {top.suit: top.rank for top in position.foundations if top}
    depths = [
        len(cards) - count
        for cards in position.columns
        for count, (rank, suit, _) in enumerate(cards, 1)
        if rank == heights.get(suit, 0) + 1
    ]
    return min(depths, default=0)


def _room(position: Position) -> int:
    return position.cells.count(None) + position.columns.count(())
