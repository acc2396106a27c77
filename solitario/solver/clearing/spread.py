"""The cards still to be cleared, as bits, and what covers each."""

from collections.abc import Iterator
from itertools import product

from solitario.engine.cards import Card
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import CountedWork

SLICE = 200  # tables


class Spread:
    """Each card has a place, after those that cover it. `left` is always a set of places."""

    def __init__(self, position: Position) -> None:
        lineup = position.lineup
        self.cards: list[Card] = []
        self.covers: list[int] = []
        last: dict[int, int] = {}  # of each pile, the bit of its deepest card so far
        for at in reversed(lineup.to_clear):
            uppers = (lineup.index[upper] for upper in lineup.over[lineup.piles[at]])
            covers = sum(last.get(upper, 0) for upper in uppers)
            for card in reversed(position.piles[at]):
                self.covers.append(covers)
                covers = last[at] = 1 << len(self.cards)
                self.cards.append(card)
        self.ranks = [card.rank for card in self.cards]
        self.whole = (1 << len(self.cards)) - 1
        self._under = [
            [lower for lower, covers in enumerate(self.covers) if covers >> place & 1]
            for place in range(len(self.cards))
        ]

    def open_in(self, left: int) -> list[int]:
        return [place for place in places(left) if not self.covers[place] & left]

    def without(self, place: int, left: int, open_now: list[int]) -> tuple[int, list[int]]:
        """What is left, and what is open, once that card has gone."""
        left ^= 1 << place
        opened = [lower for lower in self._under[place] if not self.covers[lower] & left]
        opened += open_now
        opened.remove(place)
        return left, opened

    def all_to_come(self) -> CountedWork[dict[int, list[int]]]:
        """The open cards of every table that this can become, those with more cards first."""
        open_in, tables = {self.whole: self.open_in(self.whole)}, [self.whole]
        for done, left in enumerate(tables, 1):
            for place in open_in[left]:
                if (after := left ^ 1 << place) not in open_in:
                    open_in[after] = self.without(place, left, open_in[left])[1]
                    tables.append(after)
            if done % SLICE == 0:
                yield 0
        return open_in

    def can_return(self, place: int, left: int) -> bool:
        """Whether that card could have been the last to go."""
        return all(left >> lower & 1 for lower in self._under[place])

    def chains(self) -> list[list[int]]:
        """The places in a few lists, in each of which a card covers the next."""
        chains: list[list[int]] = []
        for place, covers in enumerate(self.covers):
            if chain := next((chain for chain in chains if covers >> chain[-1] & 1), None):
                chain.append(place)
            else:
                chains.append([place])
        return chains


def places(left: int) -> Iterator[int]:
    while left:
        yield (left & -left).bit_length() - 1
        left &= left - 1


def top_rank(position: Position) -> int | None:
    return position.waste[-1].rank if position.waste else None


def neighbours(rules: Rules) -> dict[int | None, set[int]]:
    """The ranks that go on each rank of the waste or, for None, on an empty one."""
    return {
        top and top.rank: {card.rank for card in rules.wanted_on(top, Area.WASTE)}
        for top in (None, *rules.pack.of_suit(rules.pack.suits[0]))
    }


def partners(rules: Rules) -> dict[int, int]:
    """The rank that each leaves with, which may be its own. One that leaves alone has no entry."""
    pairs = product(*map(rules.pack.of_suit, rules.pack.suits[:2]))
    return {one.rank: two.rank for one, two in pairs if rules.pairs_with(one, two)}
