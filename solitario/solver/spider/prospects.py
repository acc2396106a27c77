"""How bad a table of Spider looks to a player, who sees no face-down card and no draw to come."""

from collections import Counter
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from solitario.engine.cards import ACE, KING
from solitario.solver.spider.packed import DOWN, RANK, UNKNOWN, Columns, run_length

DRAWS = 5


class Weights(NamedTuple):
    """What each feature costs. A gain is taken off."""

    occupied: float  # a column that is not empty
    base: float  # its first card is not a king
    down: float  # each face-down card
    other_suit: float  # a card on the next rank of another suit
    gap: float  # a card on any other rank
    gaps: float  # the square root of how many those are
    higher: float  # more, if it is no lower than that card
    king_on_down: float  # a king on a face-down card
    surplus: float  # a card that needs a parent, for each of its rank beyond the parents seen
    pieces: float  # the square root of how many runs and face-down cards a column has
    cover: float  # the square root of how many runs lie on face-down cards
    ace: float  # a column ends in one, so takes nothing
    last_rank: float  # the rank that it ends in
    turned: float  # a gain: it ends in a card that is about to be seen
    long_run: float  # a gain: each run's length, squared
    may_empty: float  # a gain: a rough chance of clearing the column
    may_turn: float  # a gain: likewise, of reaching its next face-down card
    parent_comes: float  # a gain: the chance that the next card seen takes its only run
    finished: float  # a gain: each run that leaves
    space: float  # a gain: there is an empty column
    ranks: float  # a gain: each different rank that a card could go on
    lone_run: float  # a gain, before a draw: a column is a single run


def between(first: Weights, last: Weights, draws_left: int) -> Weights:
    """From the weights of the first round and the last."""
    share = min(draws_left / DRAWS, 1)
    return Weights(
        *(late + share * (early - late) for early, late in zip(first, last, strict=True))
    )


class Prospects:
    """The tariff of one search, which depends on the ranks that have been seen."""

    move = 0.6

    def __init__(self, weights: Weights, columns: Columns, draws_left: int) -> None:
        self._weights, self.finished, self.space = weights, weights.finished, weights.space
        cards = b"".join(columns)
        seen = Counter(card & RANK for card in cards)
        in_play = (len(cards) + draws_left * len(columns)) // KING  # of each rank
        unseen = max(in_play * KING - len(cards) + seen[UNKNOWN], 1)
        self._homeless = {r: weights.surplus * (seen[r] - seen[r + 1]) for r in range(ACE, KING)}
        self._chance = {r: KING * (in_play - seen[r]) / unseen for r in range(ACE, KING + 1)}

    def of_column(self, cards: bytes) -> float:
        weights, down = self._weights, cards.count(UNKNOWN + DOWN)
        first, last = cards[down] & RANK, cards[-1] & RANK
        cost, lengths, ease = self._of_face_up(cards[down:])
        runs, ease = len(lengths), ease / 2 if first == KING else ease
        cost += weights.occupied + weights.pieces * sqrt(runs + down)
        cost += weights.base if down or first != KING else 0
        if last == UNKNOWN:
            cost -= weights.turned
        else:
            cost += weights.ace if last == ACE else weights.last_rank * (last - 7)
        if down:
            cost += down * weights.down + weights.cover * sqrt(runs) - weights.may_turn * ease
            cost += weights.king_on_down if first == KING else 0
            cost -= weights.parent_comes * self._chance.get(first + 1, 0) if runs == 1 else 0
        return cost - weights.may_empty * ease / (1 << down)

    def _of_face_up(self, cards: bytes) -> tuple[float, list[int], float]:
        """Their cost, the length of each run, and a rough chance of moving them all away."""
        weights, homeless = self._weights, self._homeless
        cost, lengths, gaps, ease = homeless.get(cards[0] & RANK, 0), [1], 0, 1.0
        for under, card in pairwise(cards):
            rank = card & RANK
            if under == card + 1:
                lengths[-1] += 1
                continue
            lengths.append(1)
            if under & RANK == rank + 1:
                cost, ease = cost + weights.other_suit, ease * 0.7
            else:
                cost += weights.gap + homeless.get(rank, 0)
                cost += weights.higher if rank >= under & RANK else 0
                gaps, ease = gaps + 1, ease / (4 if rank == KING else 2)
        squares = sum(length * length for length in lengths)
        return cost + weights.gaps * sqrt(gaps) - weights.long_run * squares, lengths, ease

    def of_places(self, columns: Columns) -> float:
        """What the columns are worth together, which the search itself has no time to count."""
        ranks = {cards[-1] & RANK for cards in columns if cards} - {ACE, UNKNOWN}
        return -self._weights.ranks * len(ranks)

    def of_drawing(self, columns: Columns) -> float:
        return -self._weights.lone_run * sum(run_length(cards) == len(cards) for cards in columns)
