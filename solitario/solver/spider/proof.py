"""The complete search. It alone can prove a loss, and only late in a game does it end."""

from collections.abc import Iterator
from heapq import heappop, heappush

from solitario.solver.budget import SHARDS, Budget, CountedWork
from solitario.solver.spider.costs import PIECES, Prices
from solitario.solver.spider.packed import DEAL, RANK, Columns, Shift, dealt
from solitario.solver.spider.rounds import by_last_rank

_GAP = b"\xff"
# A queued position is one number: the fewest pieces come first, and of those the newest.
_INDEX_BITS = 32
MOST_PRICES = 10_000  # a larger table would pause the search as it grew


def search_all(
    start: Columns, draws: list[bytes], budget: Budget
) -> CountedWork[list[Shift] | None]:
    """A line that wins, or None if there is none.

    Every legal move is tried. The one shortcut is that the order of the columns is forgotten
    after the last draw, when it can no longer matter.
    """
    prices, shards = Prices(PIECES), budget.new_shards()
    to_come = [sum(map(len, draws[drawn:])) for drawn in range(len(draws) + 1)]
    keys = budget.new_list(_key(start, 0, draws))
    parents, queue = budget.new_list(0), budget.new_list(0)
    shards[hash(keys[0]) % SHARDS][keys[0]] = 0
    tried = 0
    while queue:
        index = -heappop(queue) % (1 << _INDEX_BITS)
        drawn, columns = keys[index][0], tuple(keys[index][1:].split(_GAP))
        if drawn == len(draws) and not any(columns):
            return (yield from _line(prices, start, draws, keys, parents, index))
        for shift, after in every_move(prices, columns, draws[drawn:]):
            tried += 1
            key = _key(after, drawn + (shift == DEAL), draws)
            if key not in (shard := shards[hash(key) % SHARDS]):
                shard[key] = 0
                pieces = sum([prices[cards][0] for cards in after]) + to_come[key[0]]
                heappush(queue, (int(pieces) << _INDEX_BITS) - len(keys))
                keys.append(key)
                parents.append(index)
        tried += 2
        if tried >= 200:
            yield tried // 2  # about as many are new, and time is bounded even if few are
            tried = 0
            if len(prices) > MOST_PRICES:
                prices.clear()
    return None


def _key(columns: Columns, drawn: int, draws: list[bytes]) -> bytes:
    return bytes([drawn]) + _GAP.join(columns if drawn < len(draws) else sorted(columns))


def every_move(
    prices: Prices, columns: Columns, draws: list[bytes]
) -> Iterator[tuple[Shift, Columns]]:
    by_rank = by_last_rank(columns)
    empty = by_rank.get(0, [])
    for source, cards in enumerate(columns):
        for size in range(1, prices[cards][3] + 1):
            for target in by_rank.get((cards[-size] & RANK) + 1, []) + empty:
                if target != source:
                    after = list(columns)
                    after[source] = prices[cards[:-size]][1]
                    after[target] = prices[columns[target] + cards[-size:]][1]
                    yield (source, target, size), tuple(after)
    if draws and not empty:
        yield DEAL, dealt(columns, draws[0])


def _line(
    prices: Prices,
    columns: Columns,
    draws: list[bytes],
    keys: list[bytes],
    parents: list[int],
    index: int,
) -> CountedWork[list[Shift]]:
    """The keys have lost the columns' order, so each move is found again from the start."""
    way = []
    while index:
        way.append(keys[index])
        index = parents[index]
    line, drawn = [], 0
    for key in reversed(way):
        shift, columns = next(
            (shift, after)
            for shift, after in every_move(prices, columns, draws[drawn:])
            if _key(after, drawn + (shift == DEAL), draws) == key
        )
        line.append(shift)
        drawn += shift == DEAL
        yield 0
    return line
