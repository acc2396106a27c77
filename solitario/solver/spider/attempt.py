"""One try for a win: each round's best positions go on to the next draw."""

from solitario.solver.budget import CountedWork
from solitario.solver.spider.costs import Costs, Prices
from solitario.solver.spider.packed import DEAL, Columns, Shift
from solitario.solver.spider.rounds import (
    BY_COST,
    SLICE,
    Reached,
    explore,
    filled,
    moves_of_runs,
    priced_start,
)


def attempt(
    costs: Costs, columns: Columns, draws: list[bytes], width: int
) -> CountedWork[list[Shift] | None]:
    """A line that wins, expanding `width` positions a round. Finding none proves nothing."""
    prices = Prices(costs)
    starts = [priced_start(prices, columns)]
    for draw in draws:
        met = yield from explore(prices, moves_of_runs, starts, width, ordered=True)
        starts = yield from _drawn(prices, met, draw, width)
        del met  # freed in a slice of its own, as the prices are
        yield 0
        prices.clear()
        yield 0
    met = yield from explore(prices, moves_of_runs, starts, width, ordered=False)
    win = next((reached for reached in met if not any(reached.columns)), None)
    return [reached.shift for reached in win.way()] if win else None


def _drawn(
    prices: Prices, met: list[Reached], draw: bytes, width: int
) -> CountedWork[list[Reached]]:
    """Draw in the cheapest positions, and keep those that are cheapest afterwards."""
    met.sort(key=BY_COST)
    yield 0
    after = []
    for turn, reached in enumerate(met[: width // 2 + 1], 1):
        if full := filled(prices, reached):
            cost, columns = full.cost, []
            for at, cards in enumerate(full.columns):
                price, longer, _, _ = prices[cards + draw[at : at + 1]]
                cost += price - prices[cards][0]
                columns.append(longer)
            after.append(Reached(cost, tuple(columns), full, DEAL))
        if turn % SLICE == 0:
            yield SLICE
    after.sort(key=BY_COST)
    return after[: width // 7 + 1]
