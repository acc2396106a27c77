"""The search of one round, which is the play between two draws. It leaves out many moves."""

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from operator import attrgetter
from typing import NamedTuple, Optional

from solitario.solver.budget import CountedWork
from solitario.solver.spider.costs import Prices
from solitario.solver.spider.packed import DEAL, RANK, Columns, Shift, run_length

SLICE = 16  # positions expanded between yields
LONG_WAIT = 1000  # more than any two positions of a round differ in cost


class Reached(NamedTuple):
    """A position, with its cost and the way to it."""

    cost: float  # of its columns, and of the moves made
    columns: Columns
    before: Optional["Reached"] = None
    shift: Shift = DEAL

    def way(self) -> list["Reached"]:
        """The position after each move, from the first to this one."""
        way, reached = [], self
        while reached.before:
            way.append(reached)
            reached = reached.before
        return way[::-1]


BY_COST = attrgetter("cost")
Next = tuple[float, Columns, Shift]  # the cost and the columns after a move, and that move
Moves = Callable[[Prices, Reached], Iterator[Next]]


def priced_start(prices: Prices, columns: Columns) -> Reached:
    cost = sum(prices[cards][0] for cards in columns)
    return Reached(cost - (prices.costs.space if b"" in columns else 0), columns)


def explore(
    prices: Prices, moves: Moves, starts: list[Reached], width: int, ordered: bool
) -> CountedWork[list[Reached]]:
    """The positions met in a best-first search that expands `width` of them, or clears the table.

    Most moves have nothing to do with each other, and their combinations would swamp the search.
    So a position waits until last, unless a column that its move made is new, or has never been
    part of so cheap a position. `ordered` tells apart positions that differ only in the order of
    their columns, as a draw does.
    """
    form = tuple if ordered else frozenset
    met = list(starts)
    known = {hash(form(start.columns)) for start in starts}
    cheapest: dict[bytes, float] = {}  # of the positions that each column has been part of
    queue = [(start.cost, index) for index, start in enumerate(starts)]
    heapify(queue)
    counted = len(met)
    for turn in range(1, width + 1):
        if not queue:
            break
        here = met[heappop(queue)[1]]
        for cost, columns, shift in moves(prices, here):
            if (key := hash(form(columns))) in known:
                continue
            known.add(key)
            wait = LONG_WAIT
            for cards in (columns[shift[0]], columns[shift[1]]):
                if cards not in cheapest or cost < cheapest[cards] - 1e-6:
                    cheapest[cards], wait = cost, 0
            heappush(queue, (cost + wait, len(met)))
            met.append(Reached(cost, columns, here, shift))
            if not any(columns):
                return met
        if turn % SLICE == 0:
            yield len(met) - counted + SLICE
            counted = len(met)
    yield len(met) - counted + 1
    return met


def by_last_rank(columns: Columns) -> dict[int, list[int]]:
    """The columns that end in each rank, and under 0 the empty ones."""
    by_rank: dict[int, list[int]] = {}
    for at, cards in enumerate(columns):
        by_rank.setdefault(cards[-1] & RANK if cards else 0, []).append(at)
    return by_rank


def moves_of_runs(prices: Prices, here: Reached) -> Iterator[Next]:
    """Whole runs, to the first empty column at most, and the parts that make a run longer."""
    columns, by_rank = [prices[cards] for cards in here.columns], by_last_rank(here.columns)
    empty = by_rank.get(0)
    for source, (_, cards, last, length) in enumerate(columns):
        if not length:
            continue
        rank = last & RANK
        for target in by_rank.get(rank + length, ()):
            yield after(prices, here, (source, target, length))
        if length > 1:
            yield from splits(prices, here, source, by_rank)
        if empty and length < len(cards):
            yield after(prices, here, (source, empty[0], length))


def splits(
    prices: Prices, here: Reached, source: int, by_rank: dict[int, list[int]]
) -> Iterator[Next]:
    """The parts of a column's last run that would make a longer one."""
    _, _, last, length = prices[here.columns[source]]
    for size in range(1, length):
        for target in by_rank.get((last & RANK) + size, ()):
            _, _, under, longer = prices[here.columns[target]]
            if under == last + size and longer + size > length:
                yield after(prices, here, (source, target, size))


def after(prices: Prices, here: Reached, shift: Shift, moves: int = 1, back: int = 0) -> Next:
    """The shift may take several `moves`. `back` cards of the target cross the other way."""
    source, target, size = shift
    columns = list(here.columns)
    cards, under = columns[source], columns[target]
    stay = len(under) - back
    left, columns[source], _, _ = prices[cards[:-size] + under[stay:]]
    built, columns[target], _, _ = prices[under[:stay] + cards[-size:]]
    cost = here.cost + left + built - prices[cards][0] - prices[under][0]
    cost += moves * prices.costs.move
    if not (under and columns[source] and columns[target]):
        cost += prices.costs.space * ((b"" in here.columns) - (b"" in columns))
    return cost, tuple(columns), shift


def filled(prices: Prices, here: Reached) -> Reached | None:
    """With each empty column filled as cheaply as it can be, for a draw. None if one cannot."""
    while b"" in here.columns:
        target = here.columns.index(b"")
        shifts = [
            (source, target, size)
            for source, cards in enumerate(here.columns)
            for size in _spare(cards)
        ]
        if not shifts:
            return None
        cost, columns, shift = min(after(prices, here, shift) for shift in shifts)
        here = Reached(cost, columns, here, shift)
    return here


def _spare(cards: bytes) -> set[int]:
    """How many cards a column might give up without becoming empty."""
    length = run_length(cards)
    sizes = {length} if length < len(cards) else {1, length - 1}
    return {size for size in sizes if 0 < size < len(cards)}
