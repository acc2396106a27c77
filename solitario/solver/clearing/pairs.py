"""The search of Pyramid, in which every step takes a card off the table.

The waste and the stock are one row, with a gap between them that drawing moves along. Two cards of
the row leave together only when they stand in the way of a card that is wanted: any two that are
side by side behind the gap could have left as it passed.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations

from solitario.engine.cards import Card
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import PAIRS, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import SHARDS, Budget, CountedWork
from solitario.solver.clearing.counting import Counting
from solitario.solver.clearing.spread import Spread, partners, places

SLICE = 200  # states
PASS = 64  # the time is the passes made, in these, and the gap's place in the row

# The table, the row, the time and the needs; the moves made; the state before; the cards that left.
State = tuple[int, int, int, int, int, int, int, int]


class Pairs:
    def __init__(self, rules: Rules, position: Position, budget: Budget) -> None:
        self._position, self._budget = position, budget
        self._table, self._partners = Spread(position), partners(rules)
        # A king in the row is never in the way, since it leaves as soon as it shows.
        self._row = [card for card in position.waste + position.stock if self._pairs(card)]
        self._ranks = [card.rank for card in self._row]
        self._drawn = sum(map(self._pairs, position.waste))
        self._counting = Counting(self._table, self._partners, self._ranks)
        self._with_rank: dict[int, list[int]] = defaultdict(list)
        for at, rank in enumerate(self._ranks):
            self._with_rank[rank].append(at)
        self._choices: dict[int, list[tuple[int, int, int, int]]] = {}

    def win(self, haste: float) -> CountedWork[list[Move] | None]:
        """Best first, where a card still on the table costs as much as `haste` moves."""
        yield from self._counting.count()
        can_clear, size = self._counting.can_clear, len(self._row)
        left, needs = self._without_kings(self._table.whole), self._counting.needs
        states = self._budget.new_list((left, (1 << size) - 1, self._drawn, needs, 0, 0, 0, 0))
        waiting, earliest = self._budget.new_list((0.0, 0)), self._budget.new_shards()
        counted = effort = 0
        while waiting:
            index = heappop(waiting)[1]
            left, row, time, needs, made, *_ = states[index]
            if not left:
                return self._moves(states, index)
            key = left << size | row
            if earliest[key % SHARDS].get(key, time) < time:
                continue
            for left, row, time, needs, moves, one, two in self._steps(*states[index][:4]):
                effort += 1
                key = left << size | row
                shard = earliest[key % SHARDS]
                if shard.get(key, time + 1) > time and can_clear(left, needs):
                    shard[key] = time
                    cost = made + moves + haste * left.bit_count()
                    heappush(waiting, (cost, len(states)))
                    states.append((left, row, time, needs, made + moves, index, one, two))
            if (effort := effort + 1) > SLICE:
                yield len(states) - counted
                counted, effort = len(states), 0
        return None

    def _steps(
        self, left: int, row: int, time: int, needs: int
    ) -> Iterator[tuple[int, int, int, int, int, int, int]]:
        """Each with about how many moves it takes. A card of the row is its place, inverted."""
        gap = time % PASS
        start = time - gap
        can_turn = start < PASS * self._position.redeals
        for after, unit, one, two in self._choices.get(left) or self._list_choices(left):
            if two >= 0:
                yield after, row, time, needs - unit, 1, one, two
            elif row >> (at := ~two) & 1:
                rest = row ^ 1 << at
                ahead, before = (row >> gap).bit_count(), (row & (1 << at) - 1).bit_count()
                if at >= gap or not row & (1 << gap) - (2 << at):
                    draws = max(ahead - (row >> at).bit_count(), 0)
                    yield after, rest, start + _gap(rest, at), needs, draws + 1, one, two
                    continue
                if can_turn:
                    later = start + PASS + _gap(rest, at)
                    yield after, rest, later, needs, ahead + before + 2, one, two
                if in_the_way := self._in_the_way(row, at, time):
                    more = needs
                    for lower, upper in in_the_way:
                        rest ^= 1 << lower | 1 << upper
                        more += self._counting.unit[self._ranks[lower]]
                    moves = ahead - (rest >> gap).bit_count() + 1
                    yield after, rest, start + _gap(rest, at), more, moves, one, two

    def _list_choices(self, left: int) -> list[tuple[int, int, int, int]]:
        ranks, open_now = self._table.ranks, self._counting.open[left]
        unit, choices = self._counting.unit, []
        for one, two in combinations(open_now, 2):
            if self._partners[ranks[one]] == ranks[two]:
                after = self._without_kings(left ^ 1 << one ^ 1 << two)
                choices.append((after, unit[ranks[one]], one, two))
        for one in open_now:
            after = self._without_kings(left ^ 1 << one)
            choices += [(after, 0, one, ~at) for at in self._with_rank[self._partners[ranks[one]]]]
        self._choices[left] = choices
        return choices

    def _in_the_way(self, row: int, wanted: int, time: int) -> list[tuple[int, int]]:
        """The fewest pairs of the row that uncover a card of the waste. Empty if none do."""
        ranks, gap = self._ranks, time % PASS
        # The player has already drawn past these, and left them.
        passed = self._drawn if time < PASS else 0
        waste: list[int] = []
        pairs = []
        for at in range(wanted + 1, len(ranks)):
            if at >= gap and not waste:
                break
            if row >> at & 1:
                if waste and at >= passed and self._partners[ranks[waste[-1]]] == ranks[at]:
                    pairs.append((waste.pop(), at))
                else:
                    waste.append(at)
        return [] if waste else pairs

    def _without_kings(self, left: int) -> int:
        for place in self._counting.open[left]:
            if self._table.ranks[place] not in self._partners:
                return self._without_kings(left ^ 1 << place)
        return left

    def _pairs(self, card: Card) -> bool:
        return card.rank in self._partners

    def _moves(self, states: list[State], index: int) -> list[Move]:
        steps, aside = [], set()
        while index:
            _, row, _, _, _, index, one, two = states[index]
            steps.append((one, two))
            if two < 0 and row != states[index][1] ^ 1 << ~two:
                aside.update(self._in_the_way(states[index][1], ~two, states[index][2]))
        drawing = _Drawing(self._position, {(self._row[a], self._row[b]) for a, b in aside})
        cards, left = self._table.cards, self._table.whole
        moves, left = self._kings_leaving(left)
        for one, two in reversed(steps):
            if two < 0:
                moves += drawing.fetch(self._row[~two], self._row)
            moves.append(
                Move(cards[one], PAIRS, partner=self._row[~two] if two < 0 else cards[two])
            )
            kings, left = self._kings_leaving(left ^ 1 << one ^ (0 if two < 0 else 1 << two))
            moves += kings
        return moves

    def _kings_leaving(self, left: int) -> tuple[list[Move], int]:
        after = self._without_kings(left)
        return [Move(self._table.cards[place], PAIRS) for place in places(left ^ after)], after


class _Drawing:
    """Puts back the draws that the search leaves out, and takes the pairs in the way."""

    def __init__(self, position: Position, aside: set[tuple[Card, Card]]) -> None:
        self._waste, self._stock = list(position.waste), list(position.stock[::-1])
        self._aside = aside

    def fetch(self, wanted: Card, pairing: list[Card]) -> Iterator[Move]:
        waste, stock = self._waste, self._stock
        while wanted not in (tops := (*waste[-1:], *stock[-1:])):
            if kings := [pile for pile in (waste, stock) if pile and pile[-1] not in pairing]:
                yield Move(kings[0].pop(), PAIRS)
            elif tops in self._aside:
                yield Move(stock.pop(), PAIRS, partner=waste.pop())
            else:
                yield DRAW
                if stock:
                    waste.append(stock.pop())
                else:
                    stock[:], waste[:] = waste[::-1], []
        (stock if wanted in stock else waste).pop()


def _gap(row: int, at: int) -> int:
    """Just after the last card before that place, so that equal gaps have one number."""
    return (row & (1 << at) - 1).bit_length()
