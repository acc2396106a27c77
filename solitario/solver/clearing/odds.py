"""How each table of a Golf or TriPeaks ending fares, over many shuffles of the unseen cards.

All the shuffles are solved at once, from the empty table up. A result is an integer with a lane of
bits for each shuffle: its bit n is set if the table can be cleared with the last n cards to draw.
"""

from collections import defaultdict

from solitario.engine.cards import UNSEEN
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.chance import chance_for
from solitario.solver.clearing.spread import SLICE, Spread, neighbours
from solitario.solver.clearing.unseen import unseen_ranks
from solitario.solver.work import Work

SHUFFLES = 150
EXTRA = 2  # cards put on top of the stock, so that a near miss still beats a rout


class Odds:
    def __init__(self, rules: Rules, view: Position, table: Spread) -> None:
        self._rules, self._view, self._table = rules, view, table
        self._width = len(view.stock) + EXTRA + 2  # with a bit on top, which stops a borrow
        self._lowest = sum(1 << lane * self._width for lane in range(SHUFFLES))
        self._highest = self._lowest << self._width - 1
        self._all = self._highest - self._lowest
        self._after_draw = {0: self._all}
        # For each table, its open cards, each with the result of playing it.
        self._plays: dict[int, list[tuple[int, int]]] = {0: []}
        self._on_stock: list[int] = []  # for each card, where it goes on the card just drawn
        self._on_card: list[list[int]] = []  # and where each card of the table goes on it

    def solve(self) -> Work[None]:
        yield from self._shuffle()
        open_in = yield from self._table.all_to_come()
        on_stock, going_on = self._on_stock, self._going_on
        for done, left in enumerate(filter(None, reversed(open_in)), 1):
            plays = [(place, going_on(left ^ 1 << place, place)) for place in open_in[left]]
            starts = self._highest
            for place, result in plays:
                starts |= result & on_stock[place]
            # In each lane, all the bits above the lowest: a longer stock can be drawn down to it.
            self._after_draw[left] = self._all & ~(starts ^ starts - self._lowest)
            self._plays[left] = plays
            if done % (SLICE // 2) == 0:
                yield None

    def of_drawing(self, left: int) -> int:
        """The cards to spare, added up over the shuffles."""
        return self._after_draw[left].bit_count()

    def of_going_on(self, left: int, played: int) -> int:
        return self._going_on(left, played).bit_count()

    def _going_on(self, left: int, played: int) -> int:
        best, fits = self._after_draw[left], self._on_card[played]
        for place, result in self._plays[left]:
            if fits[place]:
                best |= result & fits[place]
        return best

    def _shuffle(self) -> Work[None]:
        rules, ranks, following = self._rules, self._table.ranks, neighbours(self._rules)
        random, unseen = chance_for(self._view), unseen_ranks(rules, self._view)
        stock = [card.rank for card in reversed(self._view.stock)]
        drawn = dict.fromkeys(rules.pack.ranks, 0)
        # For each card of the table, the lanes in which it has each rank.
        lanes = [defaultdict(int, {} if r == UNSEEN.rank else {r: self._all}) for r in ranks]
        hidden = [lanes[place] for place, rank in enumerate(ranks) if rank == UNSEEN.rank]
        for lane in range(SHUFFLES):
            cards, start = random.sample(unseen, len(unseen)), lane * self._width
            for card in hidden:
                card[cards.pop()] |= (1 << self._width - 1) - 1 << start
            order = [cards.pop() if rank == UNSEEN.rank else rank for rank in stock]
            order += random.choices(rules.pack.ranks, k=EXTRA)
            for at, rank in enumerate(order, start):
                drawn[rank] |= 1 << at
            if lane % 50 == 49:
                yield None

        for tops in (drawn, *lanes):
            takes = dict.fromkeys(rules.pack.ranks, 0)
            for top, where in tops.items():
                for rank in following[top]:
                    takes[rank] |= where
            fits = [sum([card[rank] & takes[rank] for rank in card]) for card in lanes]
            if tops is drawn:
                self._on_stock = fits
            else:
                self._on_card.append(fits)
            yield None
