"""Piles, and where every card lies."""

from collections.abc import Set
from enum import StrEnum
from itertools import count
from typing import NamedTuple, NewType

from solitario.engine.cards import ACE, DECK, KING, UNSEEN, Card, Suit


class Area(StrEnum):
    COLUMN = "column"
    STOCK = "stock"
    WASTE = "waste"
    CELL = "cell"
    FOUNDATION = "foundation"


class Pile(NamedTuple):
    area: Area
    # Counted from 1, as the player does. 0 is the only one, or whichever takes the card.
    number: int = 0


STOCK = Pile(Area.STOCK)
WASTE = Pile(Area.WASTE)
ANY_CELL = Pile(Area.CELL)
ANY_FOUNDATION = Pile(Area.FOUNDATION)
FOUNDATIONS = tuple(Pile(Area.FOUNDATION, number) for number in (1, 2, 3, 4))

_SUITS = {suit: tuple(card for card in DECK if card.suit == suit) for suit in Suit}


def column(number: int) -> Pile:
    return Pile(Area.COLUMN, number)


class Position(NamedTuple):
    """Where every card lies, face down or not. It holds no rule, and never changes."""

    columns: tuple[tuple[Card, ...], ...]  # buried card first
    down: tuple[int, ...]  # how many cards of each column are face down
    stock: tuple[Card, ...] = ()  # the first is drawn next
    waste: tuple[Card, ...] = ()  # the last is playable
    cells: tuple[Card | None, ...] = ()
    foundations: tuple[Card | None, ...] = (None,) * 4  # the top card of each
    runs: tuple[Suit, ...] = ()  # those that have left the table, from king to ace

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        match pile.area:
            case Area.COLUMN:
                return self.columns[pile.number - 1]
            case Area.STOCK:
                return self.stock
            case Area.WASTE:
                return self.waste
            case Area.CELL:
                card = self.cells[pile.number - 1]
                return (card,) if card else ()
            case Area.FOUNDATION:
                top = self.foundations[pile.number - 1]
                return _SUITS[top.suit][: top.rank] if top else ()

    def last(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def face_down(self, pile: Pile) -> int:
        if pile.area is Area.COLUMN:
            return self.down[pile.number - 1]
        return len(self.stock) if pile.area is Area.STOCK else 0

    def find(self, card: Card) -> tuple[Pile, int] | None:
        """The card's pile and its index there. None if a view hides it, or its run has left."""
        for number, cards in enumerate(self.columns, 1):
            if card in cards:
                return column(number), cards.index(card)
        if card in self.waste:
            return WASTE, self.waste.index(card)
        if card in self.cells:
            return Pile(Area.CELL, self.cells.index(card) + 1), 0
        if card in self.stock:
            return STOCK, self.stock.index(card)
        for pile, top in zip(FOUNDATIONS, self.foundations, strict=False):
            if top and top.suit == card.suit and top.rank >= card.rank:
                return pile, card.rank - ACE
        return None

    def copies(self, card: Card) -> list[Card]:
        """Each card with this one's face that lies in a column or the stock."""
        face = card.face
        return [one for cards in (*self.columns, self.stock) for one in cards if one.face == face]

    def height(self, suit: Suit) -> int:
        """The rank that this suit's foundation has reached."""
        for top in self.foundations:
            if top and top.suit == suit:
                return top.rank
        return 0

    def goes_up(self, card: Card) -> bool:
        return card.rank == self.height(card.suit) + 1 and bool(self.foundations)

    @property
    def cards_up(self) -> int:
        return sum(top.rank for top in self.foundations if top) + KING * len(self.runs)

    @property
    def won(self) -> bool:
        return not (any(self.columns) or self.stock or self.waste or any(self.cells))

    def playable(self) -> list[Card]:
        """The last card of each column, of the waste and of each cell."""
        lasts = [cards[-1] for cards in (*self.columns, self.waste) if cards]
        return lasts + [card for card in self.cells if card]

    def face_up(self) -> set[Card]:
        showing = {*self.waste, *filter(None, self.cells)}
        for cards, down in zip(self.columns, self.down, strict=True):
            showing.update(cards[down:])
        for top in filter(None, self.foundations):
            showing.update(_SUITS[top.suit][: top.rank])
        return showing


def with_copy_numbers(start: Position) -> Position:
    """Tell the doubles in the columns and the stock apart, by where each starts the game.

    The number comes from the place alone. Counting each face's copies would tell how many unseen
    ones lie before a seen one.
    """
    places = count(1)

    def numbered(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([Card(card.rank, card.suit, next(places)) for card in cards])

    return start._replace(columns=tuple(map(numbered, start.columns)), stock=numbered(start.stock))


def faces_only(position: Position) -> Position:
    """The same with no copy numbers, so that it equals any position that looks like it."""
    columns = tuple([tuple([card.face for card in cards]) for cards in position.columns])
    return position._replace(columns=columns, stock=tuple([card.face for card in position.stock]))


# A position with UNSEEN in place of each card that the player has not seen. Narration, displays
# and fair hints get only this, so they cannot give a card away.
View = NewType("View", Position)


def view_of(position: Position, seen: Set[Card]) -> View:
    def known(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([card if card in seen else UNSEEN for card in cards])

    columns = tuple([known(cards) for cards in position.columns])
    return View(position._replace(columns=columns, stock=known(position.stock)))
