"""How bad a table of Golf or TriPeaks looks, from the player's view."""

from collections import Counter
from operator import mul
from typing import NamedTuple

from solitario.engine.cards import UNSEEN
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.clearing.spread import Spread, neighbours, places
from solitario.solver.clearing.unseen import unseen_ranks


class Traits(NamedTuple):
    cards: float
    depth: float  # for each card, those that must go before it
    open_cards: float
    turned: float  # open cards that are not yet seen
    next_plays: float  # the chance that something goes on the next card drawn
    on_neighbours: float  # cards that lie right on a neighbour
    open_neighbours: float  # pairs of open ranks that are neighbours
    neighbours: float  # such pairs of cards, anywhere on the table
    few_to_come: float  # cards with few neighbours still to be seen or drawn
    few_at_all: float  # ranks with many cards and few neighbours, counting the table's too


# Each was fitted by playing two streaks out from one position, in many random deals.
ALL_FACE_UP = Traits(
    cards=30,
    depth=47,
    open_cards=28,
    turned=0,
    next_plays=-190,
    on_neighbours=-70,
    open_neighbours=-54,
    neighbours=-48,
    few_to_come=165,
    few_at_all=36,
)
SOME_FACE_DOWN = Traits(
    cards=5,
    depth=10,
    open_cards=-10,
    turned=-30,
    next_plays=-150,
    on_neighbours=0,
    open_neighbours=-26,
    neighbours=-31,
    few_to_come=260,
    few_at_all=96,
)


class Weighing:
    def __init__(self, rules: Rules, view: Position, table: Spread) -> None:
        self._table, self._neighbours = table, neighbours(rules)
        self._neighbours[UNSEEN.rank] = set()
        deal = rules.deal(1)
        turns_cards = any(deal.hidden[at] for at in deal.lineup.to_clear)
        self._weights = SOME_FACE_DOWN if turns_cards else ALL_FACE_UP
        self._to_come = Counter(unseen_ranks(rules, view))
        self._to_come.update(card.rank for card in view.stock if card != UNSEEN)
        self._above: list[int] = []  # of each card, all that must go before it
        self._neighbours_on: list[int] = []
        for rank, covers in zip(table.ranks, table.covers, strict=True):
            uppers = list(places(covers))
            fitting = (upper for upper in uppers if rank in self._neighbours[table.ranks[upper]])
            self._neighbours_on.append(sum(1 << upper for upper in fitting))
            for upper in uppers:
                covers |= self._above[upper]
            self._above.append(covers)

    def of(self, left: int, open_now: list[int]) -> float:
        total: float = sum(map(mul, self._features(left, open_now), self._weights))
        return total

    def _features(self, left: int, open_now: list[int]) -> Traits:
        ranks, near, to_come = self._table.ranks, self._neighbours, self._to_come
        cards = list(places(left))
        held = Counter(ranks[place] for place in cards if ranks[place] != UNSEEN.rank)
        beside = {rank: sum(held[other] for other in near[rank]) for rank in held}
        coming = {rank: sum(to_come[other] for other in near[rank]) for rank in held}
        open_ranks = {ranks[place] for place in open_now}
        wanted = {other for rank in open_ranks for other in near[rank]}
        return Traits(
            cards=len(cards),
            depth=sum((self._above[place] & left).bit_count() for place in cards),
            open_cards=len(open_now),
            turned=sum(ranks[place] == UNSEEN.rank for place in open_now),
            next_plays=sum(to_come[rank] for rank in wanted) / max(to_come.total(), 1),
            on_neighbours=sum((self._neighbours_on[place] & left).bit_count() for place in cards),
            open_neighbours=sum(len(near[rank] & open_ranks) for rank in open_ranks) / 2,
            neighbours=sum(held[rank] * beside[rank] for rank in held) / 2,
            few_to_come=sum(held[rank] / (1 + coming[rank]) for rank in held),
            few_at_all=sum(held[rank] ** 2 / (0.5 + coming[rank] + beside[rank]) for rank in held),
        )
