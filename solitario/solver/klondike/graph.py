"""Klondike packed with its draws and its auto-moves, for finding a line that is short to play."""

from itertools import pairwise
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.rules import Rules, Scoring
from solitario.solver.klondike.layout import ONE_SPACE, Layout
from solitario.solver.one_pack.codes import (
    EVEN,
    KINGS,
    PACK,
    final_foundations,
    members,
    open_foundations,
)
from solitario.solver.one_pack.plan import BACK, SPACE, UP, Plan
from solitario.solver.one_pack.search import Edge
from solitario.solver.playout import Situation
from solitario.solver.work import Work

# left, up and shown, as in reduced.py; covered, the cards with another built on them; second, those
# built on the second twin; spaces, the empty columns; drawn, the waste's size; the spared cards.
KlondikeState = tuple[int, int, int, int, int, int, int, int]
_LEFT, _UP, _DRAWN = 0, 1, 6


class KlondikeWeights(NamedTuple):
    """What each feature adds to the estimate, in tenths of a move."""

    card: int  # not yet up
    stock: int  # in the stock
    waste: int  # in the waste
    head: int  # heads a run, and lies on another
    depth: int  # for each run under such a head
    blocker: int  # a head above a lower card of its suit
    missed: int  # gone up, while a card that could build on it has yet to move


# By the number of cards drawn. Found by random search on deals 5000 to 5099.
WEIGHTS = {1: KlondikeWeights(30, 8, 5, 15, 2, 10, 4), 3: KlondikeWeights(11, 16, 16, 15, 5, 12, 5)}


class KlondikeGraph:
    """The states that one situation leads to. It owns caches of talons and of estimates."""

    def __init__(self, rules: Rules, start: Situation) -> None:
        self._layout = layout = Layout(start.position, rules.pack)
        codes = layout.coding.codes
        self._draw, self._auto = rules.draw, start.auto
        self._weights = WEIGHTS[rules.draw]
        self._foundations = open_foundations if rules.takes_back else final_foundations
        # With draw 1, turning the waste over costs points, so it counts as four draws.
        self._turning = 4 if rules.scoring is Scoring.POINTS and rules.draw == 1 else 1
        self._talons: dict[int, list[int]] = {}
        self._digging: dict[int, int] = {}
        self._blockers = covered = second = 0
        for cards in start.position.columns:
            for index, card in enumerate(cards):
                if any(low.suit == card.suit and low.rank < card.rank for low in cards[:index]):
                    self._blockers |= 1 << codes[card]
            for parent, child in pairwise(map(codes.__getitem__, cards)):
                if not layout.heads >> child & 1:
                    covered |= 1 << parent
                    second |= (parent & 1) << child
        left, spaces = layout.heads | layout.stock, layout.free // ONE_SPACE
        spared = layout.coding.mask(start.spared)
        self.start = left, layout.up, layout.shown, covered, second, spaces, layout.drawn, spared

    def estimate(self, state: KlondikeState) -> int:
        left, up, drawn = state[_LEFT], state[_UP], state[_DRAWN]
        weights, depths = self._weights, self._layout.depth
        heads = left & self._layout.heads
        if heads not in self._digging:
            self._digging[heads] = sum(
                weights.head
                + weights.depth * depths[code]
                + (weights.blocker if self._blockers >> code & 1 else 0)
                for code in members(heads & ~self._layout.bottoms)
            )
        return (
            self._digging[heads]
            + weights.card * (PACK ^ up).bit_count()
            + weights.stock * ((left ^ heads).bit_count() - drawn)
            + weights.waste * drawn
            + weights.missed * (up & ((left | left >> 1) & EVEN) * 3 << 4).bit_count()
        )

    def distance(self, state: KlondikeState, other: KlondikeState) -> int:
        return (state[_LEFT] ^ other[_LEFT]).bit_count() + (state[_UP] ^ other[_UP]).bit_count()

    def edges(self, state: KlondikeState, every: bool = False) -> list[Edge[KlondikeState]]:
        """The moves worth making or, with `every`, also those that only a given plan would."""
        left, up, shown, covered, second, spaces, _, spared = state
        ready, safe, back = self._foundations(up)
        lasts = shown & ~covered
        choosy = self._auto is Auto.OFF and not every
        if choosy and safe & lasts:
            return [self._edge(state, (safe & lasts).bit_length() - 1, UP, 0)]
        fits = ((lasts | lasts >> 1) & EVEN) * 3 >> 4 | (KINGS if spaces else 0)
        movers = (shown & (left | ~KINGS) | back) & fits
        edges = [self._edge(state, code, UP, 0) for code in members(ready & lasts)]
        for code in members(movers):
            crosses = shown >> code & 1 and not left >> code & 1
            if choosy and crosses and not ready >> _parent(code, second) & 1:
                continue
            edges += [self._edge(state, code, place, 0) for place in _places(code, lasts)]
        for code, draws, drawn, flies in self._fetches(state, ready | fits):
            fetched = left, up, shown, covered, second, spaces, drawn, spared
            if ready >> code & 1:
                edges.append(self._edge(fetched, code, UP, draws))
            if fits >> code & 1 and not flies:
                edges += [self._edge(fetched, code, to, draws) for to in _places(code, lasts)]
        return edges

    def line_of(self, plan: Plan) -> Work[list[Edge[KlondikeState]]]:
        line, state = [], self.start
        for code, place in plan:
            if place == UP and state[_UP] >> code & 1:
                continue
            edges = [edge for edge in self.edges(state, every=True) if edge[2][0] == (code, place)]
            if not edges:
                break
            line.append(edges[0])
            state = edges[0][0]
            yield None
        return line

    def _talon(self, left: int) -> list[int]:
        stock = left & self._layout.stock
        if stock not in self._talons:
            if len(self._talons) > 2000:
                self._talons.clear()
            talon = [card.bit_length() - 1 for card in self._layout.talon if card & stock]
            self._talons[stock] = talon
        return self._talons[stock]

    def _fetches(self, state: KlondikeState, wanted: int) -> list[tuple[int, int, int, bool]]:
        """Each wanted card in reach, its cost, the waste's size, and if auto-move takes it."""
        wanted &= state[_LEFT] & self._layout.stock
        talon, drawn = self._talon(state[_LEFT]), state[_DRAWN]
        flying = self._due(state[_UP], waste=True)
        fetches, draws, turnings = [], 0, 0
        while wanted and turnings < 2:
            if drawn:
                code = talon[drawn - 1]
                flies = bool(draws and flying >> code & 1)
                if wanted >> code & 1:
                    wanted ^= 1 << code
                    fetches.append((code, draws, drawn, flies))
                if flies:
                    break
            if drawn == len(talon):
                drawn, draws, turnings = 0, draws + self._turning, turnings + 1
            else:
                drawn, draws = min(drawn + self._draw, len(talon)), draws + 1
        return fetches

    def _due(self, up: int, waste: bool) -> int:
        """The cards that auto-move would send up."""
        if self._auto is Auto.OFF:
            return 0
        ready, safe, _ = self._foundations(up)
        if self._auto is Auto.ALL:
            return ready
        return 0 if waste and self._draw > 1 else safe

    def _edge(self, state: KlondikeState, code: int, place: int, draws: int) -> Edge[KlondikeState]:
        intent = code, place + BACK if state[_UP] >> code & 1 else place
        state, cost = self._move(state, code, place), draws + 1
        while self._auto is not Auto.OFF:
            left, up, shown, covered, _, _, drawn, spared = state
            due = self._due(up, waste=False) & shown & ~covered & ~spared
            if drawn:
                due |= self._due(up, waste=True) & 1 << self._talon(left)[drawn - 1]
            if not due:
                break
            # An auto-move costs as much as the player's, so that the estimate holds in every mode.
            state, cost = self._move(state, due.bit_length() - 1, UP), cost + 1
        return state, cost, (intent,)

    def _move(self, state: KlondikeState, code: int, place: int) -> KlondikeState:
        left, up, shown, covered, second, spaces, drawn, spared = state
        card = 1 << code
        if spared:
            spared &= ~(1 << _last_of_run(state, code) | 1 << place)
        if card & up:
            up ^= card
            spared |= 0 if self._auto is Auto.OFF else card
        elif not card & shown:
            drawn -= 1
        elif card & left:
            shown |= self._layout.under[code]
            spaces += 0 if self._layout.depth[code] else 1
        elif card & KINGS:
            spaces += 1
        else:
            covered ^= 1 << _parent(code, second)
            second &= ~card
        if place == UP:
            return left & ~card, up | card, shown & ~card, covered, second, spaces, drawn, spared
        if place == SPACE:
            spaces -= 1
        else:
            covered |= 1 << place
            second |= (place & 1) << code
        return left & ~card, up, shown | card, covered, second, spaces, drawn, spared


def _parent(code: int, second: int) -> int:
    return (code & ~1) + 4 + (second >> code & 1)


def _places(code: int, lasts: int) -> list[int]:
    if 1 << code & KINGS:
        return [SPACE]
    first = (code & ~1) + 4
    return [parent for parent in (first, first + 1) if lasts >> parent & 1]


def _last_of_run(state: KlondikeState, code: int) -> int:
    left, _, shown, covered, second, _, _, _ = state
    while covered >> code & 1:
        children = members(shown & ~left & 3 << (code & ~1) - 4)
        code = next(child for child in children if _parent(child, second) == code)
    return code
