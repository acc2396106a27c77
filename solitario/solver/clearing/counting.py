"""An easier Pyramid, where every card of the stock and the waste is always at hand.

Only counts matter there: a card that finds no partner in the stock needs one on the table.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from solitario.solver.budget import CountedWork
from solitario.solver.clearing.table import Table

SLICE = 100  # tables
# Needs are an integer with a digit for each two ranks that pair: how many such pairs must be made
# within the table. It is below zero where the stock has partners to spare.
DIGIT, ZERO = 32, 16


class Counting:
    """Says of any table that can come of this one whether the easier game can clear it."""

    def __init__(self, table: Table, partners: dict[int, int], stock: Iterable[int]) -> None:
        self._table, self._partners = table, partners
        held, spare = Counter(table.ranks), Counter(stock)
        kinds = [(low, high) for low, high in partners.items() if low < high]
        self.unit = {rank: DIGIT**at for at, kind in enumerate(kinds) for rank in kind}
        self.needs = sum(
            (ZERO + max(held[low] - spare[high], held[high] - spare[low])) * self.unit[low]
            for low, high in kinds
        )
        self.open: dict[int, list[int]] = {}  # of each table
        self._most = [min(held[low], held[high]) for low, high in kinds]
        self._step: dict[int, int] = {}
        step = 1
        for kind, most in zip(kinds, self._most, strict=True):
            self._step |= dict.fromkeys(kind, step)
            step *= most + 1
        # Of each table, a bit for every tally of pairs within it that some order of play makes.
        self._tallies = {0: 1}
        self._bits: dict[int, int] = {}

    def count(self) -> CountedWork[None]:
        table, tallies, ranks = self._table, self._tallies, self._table.ranks
        self.open[table.whole] = table.open_in(table.whole)
        tables = [table.whole]
        for done, left in enumerate(tables, 1):
            for place in self.open[left]:
                if left ^ 1 << place not in self.open:
                    after, self.open[left ^ 1 << place] = table.without(
                        place, left, self.open[left]
                    )
                    tables.append(after)
            if done % SLICE == 0:
                yield 0
        for done, left in enumerate(reversed(tables[:-1]), 1):
            made = 0
            for place in self.open[left]:
                made |= tallies[left ^ 1 << place]
            for one, two in combinations(self.open[left], 2):
                if self._partners.get(ranks[one]) == ranks[two]:
                    made |= tallies[left ^ 1 << one ^ 1 << two] << self._step[ranks[one]]
            tallies[left] = made
            if done % SLICE == 0:
                yield SLICE

    def can_clear(self, left: int, needs: int) -> bool:
        if needs not in self._bits:
            self._bits[needs] = self._bit(needs)
        return bool(self._tallies[left] & self._bits[needs])

    def _bit(self, needs: int) -> int:
        tally, step = 0, 1
        for most in self._most:
            needs, digit = divmod(needs, DIGIT)
            if digit - ZERO > most:
                return 0
            tally += max(digit - ZERO, 0) * step
            step *= most + 1
        return 1 << tally
