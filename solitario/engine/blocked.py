"""Proving that a game can make no more progress."""

import heapq
from collections.abc import Generator, Hashable, Iterator
from itertools import chain
from typing import NamedTuple

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.choices import card_moves, legal_moves
from solitario.engine.drawing import coming_up, drawing_on
from solitario.engine.game import is_progress
from solitario.engine.position import STOCK, WASTE, Area, Position, View, faces_only
from solitario.engine.rules import Rules

# Effort is counted in moves tried, which take much the same time in every game.
EFFORT = 40_000  # the largest proof: about two seconds. Giving up is safe: nothing is said
SAVINGS = 15_000  # the most that can be saved up, which is more than nearly any block needs
WAGE = 40  # what each new position adds to the savings
SLICE = 20  # between two pauses
LOOK = 3  # for listing a position's moves
RECALLS = 200  # going over this many known positions at once calls for a pause


class _Doubt(NamedTuple):
    """All that the answer depends on."""

    table: Position  # with no stock or waste, if the waste comes round again
    drawable: frozenset[Card]

    @property
    def aside(self) -> Hashable:
        """What a position's shape leaves out, and how many cards are up."""
        table = self.table
        return table.stock, table.waste, table.redeals, table.cards_up

    @property
    def stage(self) -> Hashable:
        """What no quiet move changes. Within a stage, a position always leads the same ways."""
        return self.drawable, self.aside, sum(self.table.down)


class _Untried(NamedTuple):
    """A position whose moves have not been listed. The least is the most promising."""

    distance: int
    order: int
    shape: str
    position: Position


class BlockProof:
    """Tries to prove that no moves raise the foundations, or lead to a change that `is_progress`.

    It works a slice at a time, on the position that it was last told of. Each position earns a
    little effort, and what is not spent is saved, so the work grows only with the moves played.
    A proof that runs out of effort goes on after the next move: no position is tried twice.
    """

    def __init__(self, rules: Rules) -> None:
        self.blocked: bool | None = False  # None until it is proved, refuted or given up
        self._rules = rules
        self._doubt: _Doubt | None = None
        self._slices: Iterator[None] = iter(())
        self._savings, self._unpaused = SAVINGS, 0
        self._met: set[str] = set()  # by the latest search
        self._forget()

    def turn_to(self, view: View) -> None:
        if self._rules.only_clears:
            self.blocked = _no_card_can_leave(self._rules, view)
            return
        before, self._doubt = self._doubt, _doubt_about(self._rules, view)
        now = self._doubt
        # Undoing out of a block needs a full answer, since silence then says that it is left.
        self._savings = EFFORT if self.blocked else min(self._savings + WAGE, SAVINGS)
        if now == before:
            return  # most moves are draws, which leave the question as it was
        if (
            (self.blocked and before and now)
            and now.drawable <= before.drawable
            and now.aside == before.aside
            and self._shape(now.table) in self._met
        ):
            return  # a proof covers every position that it has met
        if not (now and before) or now.stage != before.stage or len(self._untried) > EFFORT:
            self._forget()
        self.blocked, self._slices = (None, self._search(now)) if now else (False, iter(()))

    def advance(self) -> None:
        next(self._slices, None)

    def _forget(self) -> None:
        self._leads_to: dict[str, tuple[str, ...]] = {}
        self._ways_out: set[str] = set()
        self._untried: dict[str, _Untried] = {}
        self._letters: dict[Hashable, str] = {}

    def _search(self, doubt: _Doubt) -> Iterator[None]:
        self.blocked = yield from self._is_stuck(doubt)

    def _is_stuck(self, doubt: _Doubt) -> Generator[None, None, bool]:
        """Follows the moves that are known before it tries any others."""
        start, leads_to, untried = self._shape(doubt.table), self._leads_to, self._untried
        if start not in leads_to:
            untried[start] = _Untried(0, 0, start, doubt.table)
        reached, self._met, self._unpaused = {start}, {start}, 0
        queue: list[_Untried] = []
        size = 0  # the effort that it would take from nothing
        while size <= EFFORT and self._ways_out.isdisjoint(reached):
            if reached:
                for shape in reached & untried.keys():
                    heapq.heappush(queue, untried[shape])
                known = [leads_to[shape] for shape in reached & leads_to.keys()]
                size += LOOK * len(known) + sum(map(len, known))
                reached = set().union(*known) - self._met
                self._met |= reached
                if len(reached) > RECALLS:
                    yield
            elif queue and self._savings > 0:
                reached = {shape := heapq.heappop(queue).shape}
                yield from self._try(shape, doubt)
            else:
                return not queue
        return False

    def _try(self, shape: str, doubt: _Doubt) -> Iterator[None]:
        """Learns where a position's moves lead, or that it has a way out."""
        rules, position = self._rules, self._untried[shape].position
        # With room enough, the cards on a wanted one can simply be parked.
        can_park = rules.has(Area.CELL) and _depth(rules, position) <= _room(position)
        if can_park or _takes_any(rules, position, doubt.drawable):
            self._ways_out.add(shape)
            return
        yield from self._spend(LOOK)
        onward = []
        for _, (after, change) in legal_moves(rules, position, distinct=True):
            onward.append(reached := self._shape(after))
            is_new = reached not in self._leads_to and reached not in self._untried
            if is_progress(rules, change) or (is_new and _has_gone_up(rules, doubt.table, after)):
                self._ways_out.add(shape)
                return
            if is_new:
                order = len(self._leads_to) + len(self._untried)
                self._untried[reached] = _Untried(_distance(rules, after), order, reached, after)
            yield from self._spend(1)
        self._leads_to[shape] = tuple(dict.fromkeys(onward))
        del self._untried[shape]

    def _spend(self, effort: int) -> Iterator[None]:
        self._savings -= effort
        self._unpaused += effort
        if self._unpaused >= SLICE:
            self._unpaused = 0
            yield

    def _shape(self, position: Position) -> str:
        """A letter for each column and one for the rest, sorted, since order changes nothing.

        Thousands of strings cost the garbage collector nothing, where tuples would hold up a key.
        """
        letters = self._letters
        others = (*sorted(position.tops(Area.CELL)), None, *sorted(position.tops(Area.FOUNDATION)))
        piles = (*zip(position.columns, position.down, strict=True), others)
        return "".join(sorted([letters.setdefault(pile, chr(len(letters))) for pile in piles]))


def _no_card_can_leave(rules: Rules, view: View) -> bool:
    """Where cards only leave, no search is needed: none can now, nor after any draw."""
    if view.won or UNSEEN in view.stock:
        return False
    return not any(card_moves(rules, later) for later in chain([view], drawing_on(rules, view)))


def _doubt_about(rules: Rules, view: View) -> _Doubt | None:
    """None if the game plainly goes on, or is won."""
    if view.won or rules.can_surely_go_on(view):
        return None
    table = faces_only(view) if rules.pack.has_doubles else view
    if not rules.turns_waste:
        return _Doubt(table, frozenset())
    if UNSEEN in view.stock:
        return None
    # Until a card leaves the waste, drawing brings up the same ones whatever else happens.
    drawable = frozenset(card for card, _ in coming_up(rules, table))
    return _Doubt(table.with_cards({STOCK: (), WASTE: ()}), drawable)


def _has_gone_up(rules: Rules, start: Position, position: Position) -> bool:
    return position.cards_up > start.cards_up or bool(rules.finished_runs(position))


def _takes_any(rules: Rules, position: Position, cards: frozenset[Card]) -> bool:
    wanted = (rules.wanted_on(column[-1] if column else None) for column in position.columns)
    return bool(cards) and not all(map(cards.isdisjoint, (rules.wanted_up(position), *wanted)))


def _distance(rules: Rules, position: Position) -> int:
    """Looking first where progress seems near ends most searches at once."""
    if rules.has(Area.FOUNDATION):
        return 2 * _depth(rules, position) - _room(position)
    return -rules.headway(position) - _room(position)


def _depth(rules: Rules, position: Position) -> int:
    """How many cards lie on the nearest one that a foundation wants."""
    wanted = rules.wanted_up(position)
    depths = [
        len(cards) - place
        for cards in position.columns
        for place, card in enumerate(cards, 1)
        if card in wanted
    ]
    return min(depths, default=0)


def _room(position: Position) -> int:
    return position.of(Area.CELL).count(()) + position.columns.count(())
