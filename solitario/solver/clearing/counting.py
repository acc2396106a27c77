"""An easier Pyramid, where every card of the stock and the waste is always at hand.

Only counts matter there: a card that finds no partner in the stock needs one on the table.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from math import ceil

from solitario.solver.budget import CountedWork
from solitario.solver.clearing.spread import SLICE, Spread

# Needs are an integer with a digit for each two ranks that pair: how many such pairs must be made
# within the table. It is below zero where the stock has partners to spare.
DIGIT, ZERO = 32, 16


class Counting:
    """Says of any table that can come of this one whether the easier game can clear it."""

    def __init__(self, table: Spread, partners: dict[int, int], stock: Iterable[int]) -> None:
        self._table, self._partners = table, partners
        held, spare = Counter(table.ranks), Counter(stock)
        kinds = [(low, high) for low, high in partners.items() if low <= high]
        self.unit = {rank: DIGIT**at for at, kind in enumerate(kinds) for rank in kind}
        self.open: dict[int, list[int]] = {}  # of each table
        self._most: list[int] = []
        self._step: dict[int, int] = {}
        self.needs, step = 0, 1
        for low, high in kinds:
            short = max(held[low] - spare[high], held[high] - spare[low])
            each = 2 if low == high else 1  # cards of a rank in a pair
            self.needs += (ZERO + ceil(short / each)) * self.unit[low]
            self._most.append(min(held[low], held[high]) // each)
            self._step[low] = self._step[high] = step
            step *= self._most[-1] + 1
        # Of each table, a bit for every tally of pairs within it that some order of play makes.
        self._tallies = {0: 1}
        self._bits: dict[int, int] = {}

    def count(self) -> CountedWork[None]:
        tallies, ranks = self._tallies, self._table.ranks
        self.open = yield from self._table.all_to_come()
        for done, left in enumerate(filter(None, reversed(self.open)), 1):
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
