"""The search of Golf and TriPeaks, which plays each card on every reachable table at once.

A table is numbered by how many cards have left each of its chains, and a set of tables is an
integer with those bits set. Playing a card adds the same to every number, so it is one shift.
"""

from collections import defaultdict
from itertools import accumulate
from operator import mul

from solitario.engine.moves import DRAW, Move
from solitario.engine.position import WASTE, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import CountedWork
from solitario.solver.clearing.spread import Spread, neighbours, places, top_rank

SLICE = 100  # cards played


class Sweep:
    def __init__(self, rules: Rules, position: Position) -> None:
        self._table, self._neighbours = Spread(position), neighbours(rules)
        self._tops = [top_rank(position), *(card.rank for card in position.stock)]
        self._chains = self._table.chains()
        *steps, self._size = accumulate((len(one) + 1 for one in self._chains), mul, initial=1)
        self._step = {at: step for one, step in zip(self._chains, steps, strict=True) for at in one}
        # For each rank, its cards: the tables where one is open, and the shift that plays it.
        self._plays: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._reached: list[bytes] = []  # the tables, after each number of draws

    def win(self) -> CountedWork[list[Move] | None]:
        """One with the fewest draws. A card played on a set of tables counts as a state."""
        yield from self._find_open()
        # To play a rank on a table again, with fewer cards to draw, would reach nothing new.
        untried = dict.fromkeys(self._table.ranks, (1 << self._size) - 1)
        reached, plays = 1, 0
        for top in self._tops:
            ready = dict.fromkeys(self._neighbours[top], reached)
            while ready:
                now, ready = ready, defaultdict(int)
                for rank in now.keys() & untried.keys():
                    if tables := now[rank] & untried[rank]:
                        untried[rank] ^= tables
                        if after := self._played(rank, tables):
                            reached |= after
                            for following in self._neighbours[rank]:
                                ready[following] |= after
                plays += sum(len(self._plays[rank]) for rank in now)
                if plays > SLICE:
                    yield plays
                    plays = 0
            self._reached.append(reached.to_bytes(self._size // 8 + 1, "little"))
            if reached.bit_length() == self._size:
                return (yield from self._way_back())
        return None

    def _played(self, rank: int, tables: int) -> int:
        after = 0
        for is_open, step in self._plays[rank]:
            after |= (tables & is_open) << step
        return after

    def _find_open(self) -> CountedWork[None]:
        gone = {}
        for chain in self._chains:
            step = self._step[chain[0]]
            period = step * (len(chain) + 1)
            for depth, place in enumerate(chain, 1):
                gone[place] = _repeated((1 << period) - (1 << depth * step), period, self._size)
            yield len(chain)
        for place, covers in enumerate(self._table.covers):
            is_open = gone[place] ^ ((1 << self._size) - 1)
            for upper in places(covers):
                is_open &= gone[upper]
            self._plays[self._table.ranks[place]].append((is_open, self._step[place]))
            yield 1

    def _way_back(self) -> CountedWork[list[Move]]:
        """From the empty table to the first, a streak at a time."""
        moves: list[Move] = []
        left, number = 0, self._size - 1
        for draws in reversed(range(len(self._reached))):
            if not self._was_reached(number, draws - 1):
                for place in self._streak_to(left, number, draws):
                    moves.append(Move(self._table.cards[place], WASTE))
                    left, number = left | 1 << place, number - self._step[place]
            moves += [DRAW] if draws else []
            yield 0
        return moves[::-1]

    def _streak_to(self, left: int, number: int, draws: int) -> list[int]:
        """The places, last first, of a streak that ends at this table after so many draws."""
        table, met = self._table, set()
        waiting: list[tuple[int, int, list[int]]] = [(left, number, [])]
        while True:
            left, number, streak = waiting.pop()
            first = table.ranks[streak[-1]] if streak else None
            starts = first in self._neighbours[self._tops[draws]]
            if starts and self._was_reached(number, draws - 1):
                return streak
            for place in places(table.whole ^ left):
                rank, before = table.ranks[place], left | 1 << place
                if (first is None or first in self._neighbours[rank]) and (before, rank) not in met:
                    met.add((before, rank))
                    earlier = number - self._step[place]
                    if table.can_return(place, left) and self._was_reached(earlier, draws):
                        waiting.append((before, earlier, [*streak, place]))

    def _was_reached(self, number: int, draws: int) -> bool:
        if draws < 0:
            return number == 0
        return bool(self._reached[draws][number // 8] >> number % 8 & 1)


def _repeated(bits: int, period: int, size: int) -> int:
    while period < size:
        bits |= bits << period
        period *= 2
    return bits & (1 << size) - 1
