"""Piles, and where every card lies."""

from collections.abc import Callable, Mapping, Sequence, Set
from enum import StrEnum
from functools import cache
from itertools import count, groupby, permutations
from typing import NamedTuple, NewType

from solitario.engine.cards import UNSEEN, Card, Suit

Cards = tuple[Card, ...]


class Area(StrEnum):
    """The role of a pile. It decides the pile's name, its keys and its place on the table."""

    COLUMN = "column"
    STOCK = "stock"
    WASTE = "waste"
    CELL = "cell"
    FOUNDATION = "foundation"
    PEAK = "peak"  # one card of a pyramid or of peaks, under the two below it
    RUNS = "runs"  # whole runs that have left the table
    PAIRS = "pairs"  # likewise, the pairs


class Pile(NamedTuple):
    area: Area
    # Counted from 1, as the player does. 0 is the only one, or whichever takes the card.
    number: int = 0


STOCK = Pile(Area.STOCK)
WASTE = Pile(Area.WASTE)
RUNS = Pile(Area.RUNS)
PAIRS = Pile(Area.PAIRS)
ANY_CELL = Pile(Area.CELL)
ANY_FOUNDATION = Pile(Area.FOUNDATION)


def column(number: int) -> Pile:
    return Pile(Area.COLUMN, number)


class Place(NamedTuple):
    """Where a card of a peak lies."""

    row: int  # from 0 at the top
    x: int  # in halves of a card's width

    def covers(self, other: "Place") -> bool:
        return self.row == other.row + 1 and abs(self.x - other.x) == 1


class Lineup:
    """Which pile stands where in a position, which cover it, and which a win leaves empty."""

    def __init__(
        self,
        piles: tuple[Pile, ...],
        to_clear: tuple[Area, ...],
        places: tuple[Place, ...],
        stock_shows: bool,
        redeals: int,
    ) -> None:
        self.piles, self.stock_shows, self.redeals = piles, stock_shows, redeals
        self.to_clear = [at for at, pile in enumerate(piles) if pile.area in to_clear]
        self.index = {pile: at for at, pile in enumerate(piles)}
        self.span = {}
        for area in Area:
            indexes = [at for at, pile in enumerate(piles) if pile.area is area]
            self.span[area] = slice(indexes[0], indexes[-1] + 1) if indexes else slice(0)
        self.places = dict(zip(piles[self.span[Area.PEAK]], places, strict=True))
        self.rows = [list(row) for _, row in groupby(self.places, lambda at: self.places[at].row)]
        self.over: dict[Pile, list[Pile]] = {pile: [] for pile in piles}
        self.under: dict[Pile, list[Pile]] = {pile: [] for pile in piles}
        for upper, lower in permutations(self.places, 2):
            if self.places[upper].covers(self.places[lower]):
                self.over[lower].append(upper)
                self.under[upper].append(lower)

    def __repr__(self) -> str:
        return f"<{len(self.piles)} piles>"


lineup_of = cache(Lineup)  # so that games with the same piles have equal positions


class Position(NamedTuple):
    """Where every card lies, face down or not. It never changes."""

    lineup: Lineup
    piles: tuple[Cards, ...]  # each with its buried card first
    hidden: tuple[int, ...]  # how many cards of each are face down
    redeals: int = 0  # how many more times the waste may be turned over, where that is limited

    def cards(self, pile: Pile) -> Cards:
        """A pile that the game does not have is empty."""
        at = self.lineup.index.get(pile)
        return () if at is None else self.piles[at]

    def last(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def face_down(self, pile: Pile) -> int:
        at = self.lineup.index.get(pile)
        return 0 if at is None else self.hidden[at]

    def covering(self, pile: Pile) -> list[Card]:
        """The cards of other piles that lie on this one."""
        return [card for upper in self.lineup.over[pile] for card in self.cards(upper)]

    def all_covering(self, pile: Pile) -> set[Card]:
        """With those that lie on them in turn."""
        uppers = [upper for upper in self.lineup.over[pile] if self.cards(upper)]
        return set(self.covering(pile)).union(*map(self.all_covering, uppers))

    def overlap(self, card: Card, other: Card) -> bool:
        """One lies over the other, however far above it, so that they are never free together."""
        places = (self.find(card), other), (self.find(other), card)
        return any(place and upper in self.all_covering(place[0]) for place, upper in places)

    def of(self, area: Area) -> tuple[Cards, ...]:
        return self.piles[self.lineup.span[area]]

    def tops(self, area: Area) -> list[Card]:
        """The last card of each of its piles that has one."""
        return [cards[-1] for cards in self.of(area) if cards]

    @property
    def columns(self) -> tuple[Cards, ...]:
        return self.of(Area.COLUMN)

    @property
    def down(self) -> tuple[int, ...]:
        """How many cards of each column are face down."""
        return self.hidden[self.lineup.span[Area.COLUMN]]

    @property
    def stock(self) -> Cards:
        """In the order of drawing."""
        return self.cards(STOCK)[::-1]

    @property
    def waste(self) -> Cards:
        return self.cards(WASTE)

    @property
    def runs(self) -> list[Suit]:
        """Those that have left the table."""
        cards = self.cards(RUNS)
        return [card.suit for card in cards if card.rank == cards[0].rank]

    @property
    def won(self) -> bool:
        return not any(map(self.piles.__getitem__, self.lineup.to_clear))

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.of(Area.FOUNDATION))) + len(self.cards(RUNS))

    @property
    def cards_left(self) -> int:
        """To be cleared for a win."""
        return sum(len(self.piles[at]) for at in self.lineup.to_clear)

    def height(self, suit: Suit) -> int:
        """How many cards that suit's first foundation has."""
        for cards in self.of(Area.FOUNDATION):
            if cards and cards[0].suit == suit:
                return len(cards)
        return 0

    def find(self, card: Card) -> tuple[Pile, int] | None:
        """The card's pile and its index there. None if a view hides it."""
        for pile, cards in zip(self.lineup.piles, self.piles, strict=True):
            if card in cards:
                return pile, cards.index(card)
        return None

    def face_up(self) -> set[Card]:
        piles = zip(self.piles, self.hidden, strict=True)
        return {card for cards, down in piles for card in cards[down:]}

    def with_cards(self, changed: Mapping[Pile, Sequence[Card]]) -> "Position":
        """A card that this uncovers turns over. A stock shows one card at most."""
        lineup, piles, hidden = self.lineup, list(self.piles), list(self.hidden)
        for pile, cards in changed.items():
            piles[lineup.index[pile]] = tuple(cards)
        for source in changed:
            for pile in (source, *lineup.under[source]):
                at = lineup.index[pile]
                size = len(piles[at])
                if pile.area is Area.STOCK:
                    hidden[at] = max(size - lineup.stock_shows, 0)
                elif hidden[at] >= size:
                    covered = any(piles[lineup.index[upper]] for upper in lineup.over[pile])
                    hidden[at] = size if covered else max(size - 1, 0)
        return Position(lineup, tuple(piles), tuple(hidden), self.redeals)

    def with_each(self, change: Callable[[Card], Card]) -> "Position":
        """With another card in the place of each."""
        return self._replace(piles=tuple([tuple(map(change, cards)) for cards in self.piles]))


def with_copy_numbers(start: Position) -> Position:
    """Tell doubles apart, by where each starts the game.

    The number comes from the place alone. Counting each face's copies would tell how many unseen
    ones lie before a seen one.
    """
    places = count(1)
    return start.with_each(lambda card: Card(card.rank, card.suit, next(places)))


def faces_only(position: Position) -> Position:
    """The same with no copy numbers, so that it equals any position that looks like it."""
    return position.with_each(lambda card: card.face)


# A position with UNSEEN in place of each card that the player has not seen. Narration, displays
# and fair hints get only this, so they cannot give a card away.
View = NewType("View", Position)


def view_of(position: Position, seen: Set[Card]) -> View:
    piles = [
        tuple([card if card in seen else UNSEEN for card in cards]) if down else cards
        for cards, down in zip(position.piles, position.hidden, strict=True)
    ]
    return View(position._replace(piles=tuple(piles)))
