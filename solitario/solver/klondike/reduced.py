"""Klondike reduced to what decides a win: no draws, and no record of who sits on whom.

A run can always cross from a card to its uncovered twin and back, so only the number of uncovered
cards in each pair matters. docs/solver.md gives the reasons for every shortcut here.
"""

from collections.abc import Iterable
from enum import IntEnum

from solitario.solver.klondike.layout import ONE_SPACE, OWN, Layout
from solitario.solver.one_pack.codes import (
    EVEN,
    KINGS,
    PACK,
    final_foundations,
    members,
    open_foundations,
)
from solitario.solver.one_pack.plan import ANY_COLUMN, BACK, UP, Intent

# left: the stock, and the heads that have not moved yet
# up: the cards on the foundations
# shown: the cards in each column's last run
# free: as in layout.py
# reach: the cards that drawing by threes can bring up, and ANYWAY
ReducedState = tuple[int, int, int, int, int]

# A move: its ladder, the set of cards brought down first to build on; its card; and its place.
ReducedMove = tuple[int, int, int]
Child = tuple[int, int, int, ReducedState]  # a move's three fields, and the state after it

ANYWAY = 1 << 52  # in every reach, so that a state with no card to draw is still looked at
PARENT = [min(own << 4, ONE_SPACE) for own in OWN]
PLACED = [own - parent for own, parent in zip(OWN, PARENT, strict=True)]


class Leeway(IntEnum):
    """What becomes of a card that has gone up. Each game allows all that the one before does."""

    NONE = 0
    TAKE_BACK = 1
    # The last two are easier than the real game and far smaller, so they prove a loss quickly.
    LENIENT = 2  # it still counts as up, but may also be brought down to build on
    LOOSE = 3  # also, a card at hand counts as up in its turn, even with others built on it


class Reduced:
    """The reduced game from one layout. It owns a cache of what drawing can reach.

    The first `in_order` cards of the talon are drawn by threes; the rest are at hand.
    """

    def __init__(self, layout: Layout, in_order: int, leeway: Leeway) -> None:
        self.layout = layout
        self._lenient = leeway >= Leeway.LENIENT
        self._foundations = open_foundations if leeway else final_foundations
        self.at_hand = sum(layout.talon[in_order:])  # playable at any time, at no cost
        self.hurried = self.at_hand  # those of them that go up as soon as it is safe
        self._ordered = layout.stock ^ self.at_hand
        self.reaches = _Reaches(layout.talon[:in_order])
        # Lent cards count as up in their turn, wherever they are. That spares the search the
        # choice between two twins at hand, which multiplies the states and seldom matters.
        twins = (self.at_hand & self.at_hand >> 1 & EVEN) * 3
        self.lent = {Leeway.LENIENT: twins, Leeway.LOOSE: self.at_hand}.get(leeway, 0)
        left = layout.heads | layout.stock ^ self.lent
        reach = _reach(layout.talon[:in_order], layout.drawn)
        self.start = left, layout.up, layout.shown, layout.free, reach

    def children(self, state: ReducedState) -> list[Child]:
        left, up, shown, free, reach = state
        ready, safe, back = self._foundations(up)
        uncovered = ((free | free >> 1) & EVEN) * 3
        spare = left & self.at_hand
        forced = safe & (shown & uncovered | left & self.hurried)
        if self._lenient:
            # Only the count changes. An easier game's moves are never played, so these are blank.
            lent = up | self.lent
            if counted := ready & lent:
                return [(0, 0, 0, (left, up | counted, shown, free, reach))]
            if idle := lent & shown & uncovered:
                code = idle.bit_length() - 1
                return [(0, 0, 0, (left, up, shown ^ 1 << code, free - PLACED[code], reach))]
            forced |= ready & (shown & uncovered & ~left | spare)
            lent &= ~shown
            spare |= lent & ~((lent & EVEN) << 1)  # either twin serves as well as the other
            back = 0
        children: list[Child] = []
        if forced:
            self._add(children, state, forced & -forced, 0, 0)
            return children

        fits = uncovered >> 4 | KINGS if free >= ONE_SPACE else uncovered >> 4
        movers = left & shown | reach & PACK | back
        if free >= ONE_SPACE or not KINGS & (movers | spare):
            movers &= ~(self.layout.bottoms & left)  # no king is waiting for the column
        self._add(children, state, ready & (shown & uncovered | spare | reach), movers & fits, 0)

        # The pairs with no uncovered card, which a ladder of spare cards can give one.
        laddered, rung = 0, spare & fits & ~uncovered
        while rung:
            rung = ((rung | rung >> 1) & EVEN) * 3
            laddered |= rung
            rung = spare & rung >> 4 & ~uncovered
        if laddered:
            for code in members(ready & shown & laddered):
                for ladder, built in _ladders(state, code, spare, fits):
                    self._add(children, built, 1 << code, 0, ladder)
            for code in members(movers & laddered >> 4):
                for ladder, built in _ladders(state, code + 4, spare, fits):
                    self._add(children, built, 0, 1 << code, ladder)
        return children

    def _add(
        self,
        children: list[Child],
        state: ReducedState,
        sent: int,
        placed: int,
        ladder: int,
    ) -> None:
        """Add a child for each card to be sent up, and for each to be placed in a column."""
        left, up, shown, free, reach = state
        under, gain = self.layout.under, self.layout.gain
        while sent:
            code = sent.bit_length() - 1
            card = 1 << code
            sent ^= card
            if card & reach:
                after = self.reaches[(left & self._ordered) << 6 | code]
                child = left ^ card, up | card, shown, free, after
            elif not card & shown:
                child = left ^ card, up | card, shown, free, reach
            elif card & left:
                freed = free + gain[code] - OWN[code]
                child = left ^ card, up | card, shown ^ card | under[code], freed, reach
            else:
                child = left, up | card, shown ^ card, free - PLACED[code], reach
            children.append((ladder, code, UP, child))
        while placed:
            code = placed.bit_length() - 1
            card, place = 1 << code, ANY_COLUMN
            placed ^= card
            if card & reach:
                after = self.reaches[(left & self._ordered) << 6 | code]
                child = left ^ card, up, shown | card, free + PLACED[code], after
            elif card & shown:
                freed = free + gain[code] - PARENT[code]
                child = left ^ card, up, shown | under[code], freed, reach
            else:
                child = left, up ^ card, shown | card, free + PLACED[code], reach
                place += BACK
            children.append((ladder, code, place, child))


class _Reaches(dict[int, int]):
    """The reach after a card is played, by the stock before it, shifted by 6, and its code."""

    def __init__(self, talon: list[int]) -> None:
        self.talon = talon

    def __missing__(self, key: int) -> int:
        if len(self) > 30_000:
            self.clear()
        stock = key >> 6
        talon = [card for card in self.talon if card & stock]
        drawn = talon.index(1 << (key & 63))
        del talon[drawn]
        self[key] = reach = _reach(talon, drawn)
        return reach


def _reach(talon: list[int], drawn: int) -> int:
    """Every third card, the last, and every third from the top of the waste."""
    reach = ANYWAY | sum(talon[2::3]) | sum(talon[-1:])
    return reach | sum(talon[drawn - 1 :: 3]) if drawn else reach


def _ladders(
    state: ReducedState, code: int, spare: int, fits: int
) -> list[tuple[int, ReducedState]]:
    """Each way to bring down spare cards that ends with one of this card's pair."""
    left, up, shown, free, reach = state
    ladders, rung = [0], code & ~1
    while True:
        twins = [card for card in (1 << rung, 2 << rung) if card & spare]
        ladders = [ladder | card for ladder in ladders for card in twins]
        if fits >> rung & 1:
            break
        rung += 4
    free += OWN[code] - PARENT[rung]
    return [(ladder, (left & ~ladder, up, shown | ladder, free, reach)) for ladder in ladders]


def plan_for(moves: Iterable[ReducedMove]) -> list[Intent]:
    plan = []
    for ladder, code, place in moves:
        plan += [(rung, ANY_COLUMN) for rung in members(ladder)] + [(code, place)]
    return plan
