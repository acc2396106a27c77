"""Cards, and their two-character codes."""

from enum import StrEnum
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
