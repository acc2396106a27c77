"""Moving a sequence of mixed suits as one, as a player thinks of it, and the moves that it takes.

Its runs wait on other columns meanwhile. A search that made those moves one by one would spend
most of its time on positions that are only half-way.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from solitario.solver.spider.costs import Prices
from solitario.solver.spider.packed import DOWN, RANK, UNKNOWN, Columns, Shift, run_length
from solitario.solver.spider.rounds import Next, Reached, after, by_last_rank, splits


class Tail(NamedTuple):
    """The last runs of a column, which follow each other in rank."""

    size: int
    runs: int
    head: int
    parent: int  # the card of the next rank that it lies on, or 0 if the sequence ends here


@lru_cache(maxsize=4096)
def tails_of(cards: bytes) -> tuple[Tail, ...]:
    """The shortest first."""
    tails: list[Tail] = []
    size = run_length(cards)
    while size:
        head, under = cards[-size], cards[-size - 1] if size < len(cards) else UNKNOWN
        goes_on = not under & DOWN and under & RANK == (head & RANK) + 1
        tails.append(Tail(size, len(tails) + 1, head, under if goes_on else 0))
        size = size + run_length(cards[:-size]) if goes_on else 0
    return tuple(tails)


def moves_of_sequences(prices: Prices, here: Reached) -> Iterator[Next]:
    """Whole sequences, and the parts and exchanges of them that join a suit."""
    columns, by_rank = here.columns, by_last_rank(here.columns)
    empty = by_rank.get(0, [])
    room = 2 ** len(empty)  # how many runs can go to a card, by way of the empty columns
    exchanges: dict[int, list[tuple[int, Tail]]] = {}
    for source, cards in enumerate(columns):
        most = together = 1  # runs with no card to wait on between them
        for tail in tails_of(cards):
            size, runs, head, parent = tail
            takers, moves = by_rank.get((head & RANK) + 1, ()), 2 * runs - 1
            for target in takers:
                if not parent or columns[target][-1] == head + 1:
                    yield after(prices, here, (source, target, size), moves)
            fits_empty = 2 * most <= room
            if fits_empty and size < len(cards) and (runs == 1 or not parent):
                yield after(prices, here, (source, empty[0], size), moves)
            if parent and (takers or fits_empty):
                exchanges.setdefault(head & RANK, []).append((source, tail))
            if runs == 1 and size > 1:
                yield from splits(prices, here, source, by_rank)
            together = 1 if takers else together + 1
            if (most := max(most, together)) > room:
                break
    for alike in exchanges.values():
        for (source, one), (target, other) in combinations(alike, 2):
            if one.head + 1 == other.parent or other.head + 1 == one.parent:
                moves = 2 * (one.runs + other.runs) - 1
                yield after(prices, here, (source, target, one.size), moves, other.size)


def one_by_one(columns: Columns, shift: Shift) -> list[Shift]:
    """The moves of single runs that make up one of those shifts."""
    source, target, size = shift
    table, rank = list(columns), (columns[source][-size] & RANK) + 1
    back = rank - (columns[target][-1] & RANK) if columns[target] else 0
    if not back:
        return _carry(table, source, target, size)
    stop = _stop_for(table, rank)
    stop = table.index(b"") if stop is None else stop
    there = _carry(table, source, stop, size)
    return there + _carry(table, target, source, back) + _carry(table, stop, target, size)


def _carry(table: list[bytes], source: int, target: int, size: int) -> list[Shift]:
    """It makes the moves on the table too. No card turns there, and no run leaves."""
    parts = [tail for tail in tails_of(table[source]) if tail.size < size]
    if not parts:
        table[source], table[target] = table[source][:-size], table[target] + table[source][-size:]
        return [(source, target, size)]
    stops = ((_stop_for(table, part.parent & RANK), part) for part in parts)
    stop, part = next((one for one in stops if one[0] is not None), (None, parts[0]))
    if stop is None:
        stop, *others = (at for at, cards in enumerate(table) if not cards and at != target)
        part = parts[max(len(parts) - 2 ** len(others), 0)]  # the rest must fit the others
    aside = _carry(table, source, stop, part.size)
    rest = _carry(table, source, target, size - part.size)
    return aside + rest + _carry(table, stop, target, part.size)


def _stop_for(table: list[bytes], rank: int) -> int | None:
    """A column that ends in that rank, face up."""
    ends = (at for at, cards in enumerate(table) if cards and cards[-1] & (RANK | DOWN) == rank)
    return next(ends, None)
