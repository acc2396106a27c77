"""Proving that a game can make no more progress."""

import heapq
from collections.abc import Generator, Hashable, Iterator
from typing import NamedTuple

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.drawing import coming_up
from solitario.engine.game import is_progress
from solitario.engine.judge import legal_moves
from solitario.engine.position import WASTE, Position, View, faces_only
from solitario.engine.rules import Rules

# Effort is counted in moves tried, which take much the same time in every game.
EFFORT = 40_000  # about a second. Giving up is safe: nothing is said
SLICE = 20  # between two pauses
LOOK = 3  # for listing a position's moves


class _Doubt(NamedTuple):
    """All that the answer depends on."""

    table: Position  # with no stock or waste, in a game that has a waste
    drawable: frozenset[Card]


class BlockProof:
    """Tries to prove that no moves raise the foundations, or lead to a change that `is_progress`.

    It works a slice at a time, on the position that it was last told of. The answer follows from
    that position alone: what it keeps from earlier ones only makes it come sooner.
    """

    def __init__(self, rules: Rules) -> None:
        self.blocked: bool | None = False  # None until it is proved, refuted or given up
        self._rules = rules
        self._doubt: _Doubt | None = None
        self._slices: Iterator[None] = iter(())
        self._met: set[str] = set()
        self._letters: dict[Hashable, str] = {}

    def turn_to(self, view: View) -> None:
        before, self._doubt = self._doubt, _doubt_about(self._rules, view)
        now = self._doubt
        if now == before:
            return  # most moves are draws, which leave the question as it was
        if (
            (self.blocked and before and now)
            and now.drawable <= before.drawable
            and now.table.cards_up == before.table.cards_up
            and self._shape(now.table) in self._met
        ):
            return  # a proof covers every position that it has met
        self._met, self._letters = set(), {}
        self.blocked, self._slices = (None, self._search(now)) if now else (False, iter(()))

    def advance(self) -> None:
        next(self._slices, None)

    def _search(self, doubt: _Doubt) -> Iterator[None]:
        self.blocked = yield from self._is_stuck(*doubt)

    def _is_stuck(self, start: Position, drawable: frozenset[Card]) -> Generator[None, None, bool]:
        rules, met, cards_up = self._rules, self._met, start.cards_up
        effort = paused = 0
        met.add(self._shape(start))
        queue: list[tuple[int, int, Position]] = [(0, 0, start)]
        while queue:
            position = heapq.heappop(queue)[2]
            if _takes_any(rules, position, drawable):
                return False
            if rules.cells and _depth(position) <= _room(position):
                return False  # the cards on a wanted one can simply be parked
            effort += LOOK
            for _, (after, change) in legal_moves(rules, position, distinct=True):
                if after.cards_up > cards_up or is_progress(change):
                    return False
                if not after.foundations and rules.forced(after):
                    return False  # a run leaves, which is how cards go up in such a game
                if (shape := self._shape(after)) not in met:
                    met.add(shape)
                    heapq.heappush(queue, (_distance(rules, after), len(met), after))
                if (effort := effort + 1) >= paused + SLICE:
                    paused = effort
                    yield
            if effort > EFFORT:
                return False
        return True

    def _shape(self, position: Position) -> str:
        """A letter for each pile, sorted, since their order changes nothing.

        Thousands of strings cost the garbage collector nothing, where tuples would hold up a key.
        """
        letters = self._letters
        others = frozenset(position.cells), frozenset(position.foundations)
        piles = (*zip(position.columns, position.down, strict=True), others)
        return "".join(sorted([letters.setdefault(pile, chr(len(letters))) for pile in piles]))


def _doubt_about(rules: Rules, view: View) -> _Doubt | None:
    """None if the game plainly goes on, or is won."""
    if view.won or rules.can_surely_go_on(view):
        return None
    if WASTE not in rules.stock_piles:
        return _Doubt(faces_only(view) if rules.has_doubles else view, frozenset())
    if UNSEEN in view.stock:
        return None
    # Until a card leaves the waste, drawing brings up the same ones whatever else happens.
    drawable = frozenset(card for card, _ in coming_up(rules, view))
    return _Doubt(view._replace(stock=(), waste=()), drawable)


def _takes_any(rules: Rules, position: Position, cards: frozenset[Card]) -> bool:
    wanted = (rules.wanted_on(column[-1] if column else None) for column in position.columns)
    return bool(cards) and (
        any(map(position.goes_up, cards)) or not all(map(cards.isdisjoint, wanted))
    )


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
