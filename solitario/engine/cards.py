"""Cards, their two-character codes, and packs."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    rank: int
    suit: Suit
    # Tells doubles apart, and is never said or shown. It is 0 in a game of one pack, and in a
    # face, which stands for any card of that rank and suit.
    copy: int = 0

    @property
    def face(self) -> "Card":
        return _FACES[self.suit][self.rank - 1] if self.copy else self

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return "??" if self == UNSEEN else RANK_LETTERS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return str(self)


# Numbered deals shuffle this order, so it can never change.
DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
_FACES = {suit: [card for card in DECK if card.suit == suit] for suit in Suit}


@dataclass(frozen=True)
class Pack:
    """The cards that a game is played with, and how they follow one another."""

    ranks: tuple[int, ...] = tuple(range(ACE, KING + 1))  # the lowest first
    suits: tuple[Suit, ...] = tuple(Suit)
    times: int = 1
    name: str = "french"  # whose words and pictures its cards have

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card.rank in self.ranks and card.suit in self.suits)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.faces * self.times

    @property
    def has_doubles(self) -> bool:
        return self.times > 1

    def value(self, card: Card) -> int:
        """Counted from 1. A card that is not of the pack, such as an unseen one, fits nowhere."""
        return self._values.get(card.rank, -1)

    def of_suit(self, suit: Suit) -> tuple[Card, ...]:
        return tuple(Card(rank, suit) for rank in self.ranks)

    def is_lowest(self, card: Card) -> bool:
        return card.rank == self.ranks[0]

    def is_highest(self, card: Card) -> bool:
        return card.rank == self.ranks[-1]

    def down(self, card: Card, parent: Card) -> bool:
        return self.value(card) + 1 == self.value(parent)

    def down_in_suit(self, card: Card, parent: Card) -> bool:
        return card.suit == parent.suit and self.down(card, parent)

    def down_in_colours(self, card: Card, parent: Card) -> bool:
        """Alternating ones."""
        return card.red != parent.red and self.down(card, parent)

    def next_to(self, card: Card, other: Card, wrapping: bool) -> bool:
        """A rank above or below. With `wrapping`, the lowest and the highest are neighbours."""
        ends = {card.rank, other.rank} == {self.ranks[0], self.ranks[-1]}
        return self.down(card, other) or self.down(other, card) or (wrapping and ends)

    def up_in_suit(self, card: Card, parent: Card) -> bool:
        return self.down_in_suit(parent, card)

    @cached_property
    def _values(self) -> dict[int, int]:
        return {rank: value for value, rank in enumerate(self.ranks, 1)}


FRENCH = Pack()
# Its knave, knight and king count 8, 9 and 10, and keep the codes of jack, queen and king.
ITALIAN = Pack(ranks=(1, 2, 3, 4, 5, 6, 7, 11, 12, 13), name="italian")
PACKS = {pack.name: pack for pack in (FRENCH, ITALIAN)}

# Stands in for a card that the player has not seen. Its rank makes it fit nowhere.
UNSEEN = Card(-1, Suit.CLUBS)

RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, ACE)} | {"1": ACE, "10": 10}
_CODES = {
    letter + card.suit: card for card in DECK for letter in RANKS if RANKS[letter] == card.rank
}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f")


def plain_suits(text: str) -> str:
    """Spell suit symbols, emoji or not, as their letters."""
    return text.translate(_SYMBOLS)


def read_card(code: str) -> Card | None:
    return _CODES.get(code.upper())
