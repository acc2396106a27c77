"""Proving that a game can make no more progress."""

import heapq
from collections.abc import Hashable
from functools import lru_cache

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.judge import has_place, judge, legal_moves
from solitario.engine.moves import DRAW, Moved, Outcome
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules

# The search runs between a move and its announcement. Giving up is safe: nothing is said.
STATES = 1000
STATES_WITH_CELLS = 400  # cells make long searches common, even in a healthy game


def is_blocked(rules: Rules, view: View) -> bool:
    """True only if no moves turn a card, play from the waste or raise the foundations."""
    if view.won or UNSEEN in view.stock:
        return False
    # Until a card leaves the waste, drawing brings up the same ones whatever else happens.
    drawable = frozenset(coming_up(rules, view))
    return _is_stuck(rules, view._replace(stock=(), waste=()), drawable)


@lru_cache(maxsize=1)  # most moves are draws, which leave the question as it was
def _is_stuck(rules: Rules, start: Position, drawable: frozenset[Card]) -> bool:
    states = STATES_WITH_CELLS if rules.cells else STATES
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
            if after.cards_up > cards_up or (isinstance(change, Moved) and change.turned):
                return False
            if (shape := _shape(after)) not in visited:
                visited.add(shape)
                # Looking first where a wanted card is nearly free ends most searches at once.
                heapq.heappush(queue, (2 * _depth(after) - _room(after), len(visited), after))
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


def _depth(position: Position) -> int:
    """How many cards lie on the nearest one that a foundation wants."""
    heights = {top.suit: top.rank for top in position.foundations if top}
    depths = [
        len(cards) - count
        for cards in position.columns
        for count, (rank, suit) in enumerate(cards, 1)
        if rank == heights.get(suit, 0) + 1
    ]
    return min(depths, default=0)


def _room(position: Position) -> int:
    return position.cells.count(None) + position.columns.count(())
