"""How far a column is from being cleared. The searches try the cheapest positions first."""

from itertools import pairwise
from math import sqrt
from random import Random
from typing import NamedTuple, Protocol

from solitario.engine.cards import ACE, KING
from solitario.solver.spider.packed import DOWN, RANK, run_length, settled


class Costs(NamedTuple):
    """What each feature of a position costs. They were fitted by playing random deals."""

    occupied: float  # a column that is not empty
    base: float  # its first card is not a king
    down: float  # each face-down card
    deep: float  # their number, squared
    other_suit: float  # a card on the next rank of another suit
    gap: float  # a card on any other rank
    higher: float  # more, if it is no lower than that card
    king: float  # and more again for a king
    foresight: float  # the share of those four that counts while the lower card is face down
    pieces: float  # the square root of how many runs and face-down cards a column has
    cover: float  # the square root of how many runs lie on face-down cards
    ace: float  # a column ends in one, so takes nothing
    long_run: float  # a gain: each run's length, squared
    finished: float  # a gain: each run that leaves
    space: float  # a gain: there is an empty column
    move: float

    def varied(self, random: Random) -> "Costs":
        return Costs(*(cost * (0.7 + 0.6 * random.random()) for cost in self))

    def of_column(self, cards: bytes) -> float:
        cost = self.occupied
        down, runs, length, squares = 0, 1, 1, 0
        for under, card in pairwise(cards):
            if under & DOWN:
                down += 1
                link = self._of_link(under - DOWN, card & ~DOWN)
                cost += self.gap + self.foresight * (link - self.gap)
            elif under == card + 1:
                length += 1
            else:
                cost += self._of_link(under, card)
                runs, length, squares = runs + 1, 1, squares + length * length
        if cards[0] & RANK != KING:
            cost += self.base
        if cards[-1] & RANK == ACE:
            cost += self.ace
        if down:
            cost += down * (self.down + down * self.deep) + self.cover * sqrt(runs)
        return cost + self.pieces * sqrt(runs + down) - self.long_run * (squares + length * length)

    def _of_link(self, under: int, card: int) -> float:
        rank, under_rank = card & RANK, under & RANK
        if under_rank == rank + 1:
            return 0 if under == card + 1 else self.other_suit
        cost = self.gap + self.king if rank == KING else self.gap
        return cost + self.higher if under_rank <= rank <= KING else cost


# With one suit, with two, and with four.
_TABLE: dict[str, tuple[float, float, float]] = {
    "occupied": (21, 3, 16),
    "base": (4.9, -1.1, -1.9),
    "down": (-0.46, 0.56, 2.6),
    "deep": (0.88, 0.41, 0.48),
    "other_suit": (0, 17, 13),
    "gap": (13, 7.8, 5.4),
    "higher": (0.46, 2.4, 2.7),
    "king": (12, 6.6, 5.2),
    "foresight": (0.67, 0.71, 0.59),
    "pieces": (7.8, 12, 6.8),
    "cover": (7.3, 5.8, 6.9),
    "ace": (3, 3.6, 4.4),
    "long_run": (0.13, 0.09, 0.1),
    "finished": (-12, 14, 8.2),
    "space": (-31, -5.6, 7.2),
    "move": (1, 0.3, 0.43),
}
FOR_SOLVING = {
    suits: Costs(**{name: row[at] for name, row in _TABLE.items()})
    for at, suits in enumerate((1, 2, 4))
}
# Just counts the runs, and each face-down card twice.
PIECES = Costs._make([0] * len(Costs._fields))._replace(occupied=1, down=1, other_suit=1, gap=1)


class Tariff(Protocol):
    """What a search goes by: these costs, or the hints' own."""

    @property
    def finished(self) -> float: ...
    @property
    def space(self) -> float: ...
    @property
    def move(self) -> float: ...
    def of_column(self, cards: bytes) -> float: ...


# The cost, the cards once settled, the last of them or 0, and how many move together.
Priced = tuple[float, bytes, int, int]


class Prices(dict[bytes, Priced]):
    """Each column that a move leaves, priced when it is first looked up."""

    def __init__(self, costs: Tariff) -> None:
        super().__init__()
        self.costs = costs

    def __missing__(self, left: bytes) -> Priced:
        cards = settled(left)
        cost = -self.costs.finished * ((len(left) - len(cards)) // KING)
        if cards:
            priced = cost + self.costs.of_column(cards), cards, cards[-1], run_length(cards)
        else:
            priced = cost, cards, 0, 0
        self[left] = priced
        return priced
