"""FreeCell packed for searching."""

from functools import cache
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.position import Area, Position
from solitario.solver.one_pack.codes import CARDS, CODES, cards_up, final_foundations, members
from solitario.solver.one_pack.plan import CELL, SPACE, UP, Intent, Plan
from solitario.solver.one_pack.search import Edge
from solitario.solver.work import Work

# A state is the cards gone up in _HEAD bytes, then the piles, sorted, with _GAP between them.
# The cells are one pile, whose mark sorts it last.
_HEAD, _GAP, _CELLS = 7, b"\xff", b"\xfe"
_BYTES = [bytes([code]) for code in range(52)]


class FreeCellWeights(NamedTuple):
    """What each feature adds to the estimate, in tenths of a move."""

    card: int  # not yet up
    loose: int  # lies above a lower card, and is not built on the one under it
    own_suit: int  # lies above a lower card of its suit
    burial: int  # for each eight ranks that it exceeds the lowest card under it
    on_next: int  # lies above a card that goes up next
    column: int  # not empty
    cell: int  # taken
    crowding: int  # for the square of the cells taken


class _Estimates(dict[bytes, int]):
    """Each pile's share of the estimate, worked out when first asked for."""

    def __init__(self, weights: FreeCellWeights) -> None:
        self.weights = weights

    def __missing__(self, pile: bytes) -> int:
        if len(self) > 20_000:
            self.clear()
        weights = self.weights
        if pile.startswith(_CELLS):
            taken = len(pile) - 1
            estimate = taken * (weights.card + weights.cell + weights.crowding * taken)
        elif len(pile) < 2:
            estimate = len(pile) * (weights.card + weights.column)
        else:
            code, under = pile[-1], pile[:-1]
            estimate = self[under] + weights.card
            if (excess := (code >> 2) - (min(under) >> 2)) > 0:
                estimate += weights.burial * excess // 8
                if (code >> 1) + 2 != under[-1] >> 1:
                    estimate += weights.loose
                if not _LOWER_IN_SUIT[code].isdisjoint(under):
                    estimate += weights.own_suit
        self[pile] = estimate
        return estimate


_LOWER_IN_SUIT = [
    frozenset(lower for lower in range(code) if CARDS[lower].suit == CARDS[code].suit)
    for code in range(52)
]


@cache
def _next_up(head: bytes) -> list[int]:
    ready, _, _ = final_foundations(int.from_bytes(head))
    return members(ready)


class FreeCellGraph:
    """The states that one FreeCell position leads to. It owns a cache of the piles' estimates.

    Safe cards go up after every move; with auto-move `all`, every card that can. With
    `whole_runs`, no part of a run moves to another column, so a search may miss a win.
    """

    def __init__(
        self,
        position: Position,
        weights: FreeCellWeights,
        auto: Auto = Auto.OFF,
        whole_runs: bool = False,
    ) -> None:
        self._whole_runs = whole_runs
        self._cells = len(position.of(Area.CELL))
        self._sends_all = auto is Auto.ALL
        self._estimate = _Estimates(weights).__getitem__
        self._on_next = weights.on_next
        piles = [bytes(CODES[card] for card in cards) for cards in position.columns]
        piles.append(_CELLS + bytes(sorted(CODES[card] for card in position.tops(Area.CELL))))
        self.start = cards_up(position).to_bytes(_HEAD) + _GAP.join(sorted(piles))

    def estimate(self, state: bytes) -> int:
        head, piles = state[:_HEAD], state[_HEAD:]
        estimate = sum(map(self._estimate, piles.split(_GAP)))
        if self._on_next:
            for code in _next_up(head):
                place = piles.index(code)
                if (end := piles.find(_GAP, place)) > 0:  # no gap follows the cells
                    estimate += self._on_next * (end - place - 1)
        return estimate

    def distance(self, state: bytes, other: bytes) -> int:
        return len(set(state[_HEAD:].split(_GAP)).difference(other[_HEAD:].split(_GAP)))

    def edges(self, state: bytes) -> list[Edge[bytes]]:
        head, piles = state[:_HEAD], state[_HEAD:].split(_GAP)
        up, cells = int.from_bytes(head), piles[-1]
        ready, safe, _ = final_foundations(up)
        due = ready if self._sends_all else safe
        free_cells, spaces = self._cells + 1 - len(cells), piles.count(b"")
        limit = free_cells + 1 << spaces

        # Each card that can move: its pile, what stays there, and the run that it heads.
        lifts = [(-1, cells.replace(_BYTES[code], b""), _BYTES[code]) for code in cells[1:]]
        takers: dict[int, list[int]] = {}
        for source in range(spaces, len(piles) - 1):
            pile = piles[source]
            takers.setdefault((pile[-1] >> 1) - 2, []).append(source)
            cut = len(pile) - 1
            lifts.append((source, pile[:cut], pile[cut:]))
            while cut and (pile[cut] >> 1) + 2 == pile[cut - 1] >> 1 and len(pile) - cut < limit:
                cut -= 1
                lifts.append((source, pile[:cut], pile[cut:]))
        unsettled = state == self.start and any(due >> run[-1] & 1 for _, _, run in lifts)
        if unsettled and not self._sends_all:
            return [self._settle(piles, up, [])]

        edges: list[Edge[bytes]] = []
        for source, rest, run in lifts:
            code = run[0]
            moves = [(to, piles[to] + run, piles[to][-1]) for to in takers.get(code >> 1, ())]
            if spaces and rest and len(run) <= limit >> 1:
                moves.append((0, run, SPACE))
            if self._whole_runs and source >= 0 and rest and (code >> 1) + 2 == rest[-1] >> 1:
                moves = []
            if len(run) == 1:
                if ready >> code & 1:
                    after = piles.copy()
                    after[source] = rest
                    edges.append(self._settle(after, up | 1 << code, [(code, UP)]))
                if free_cells and source >= 0:
                    moves.append((-1, _CELLS + bytes(sorted(cells[1:] + run)), CELL))
            for target, grown, place in moves:
                after = piles.copy()
                after[source], after[target] = rest, grown
                if unsettled or (rest and due >> rest[-1] & 1):
                    edges.append(self._settle(after, up, [(code, place)]))
                else:
                    after.sort()
                    edges.append((head + _GAP.join(after), 1, ((code, place),)))
        return edges

    def _settle(self, piles: list[bytes], up: int, plan: list[Intent]) -> Edge[bytes]:
        sent = None
        while sent != len(plan):
            sent = len(plan)
            ready, safe, _ = final_foundations(up)
            due = ready if self._sends_all else safe
            for index, pile in enumerate(piles):
                for code in pile[1:] if index == len(piles) - 1 else pile[-1:]:
                    if due >> code & 1:
                        piles[index] = piles[index].replace(_BYTES[code], b"")
                        up |= 1 << code
                        plan.append((code, UP))
        piles.sort()
        return up.to_bytes(_HEAD) + _GAP.join(piles), len(plan), plan

    def line_of(self, plan: Plan) -> Work[list[Edge[bytes]]]:
        """The edges of a plan. It skips the moves of a card that has already gone up."""
        line: list[Edge[bytes]] = []
        state = self.start
        for code, place in plan:
            while not int.from_bytes(state[:_HEAD]) >> code & 1:
                edges = self.edges(state)
                chosen = [edge for edge in edges if edge[2][0] == (code, place)]
                if not chosen and (line or len(edges) != 1):
                    return line
                line.append((chosen or edges)[0])  # the start may have safe cards to send first
                state = line[-1][0]
                if chosen:
                    break
            yield None
        return line
