"""The words that a player may type, in the game's language or in English."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from solitario.engine.cards import RANKS, Card, Suit, plain_suits, read_card
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, STOCK, WASTE, Pile, column
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action

_PILE_LETTERS = {"w": WASTE, "f": ANY_FOUNDATION, "c": ANY_CELL}
_PILE_WORDS = {"waste": WASTE, "stock": STOCK, "foundation": ANY_FOUNDATION, "cell": ANY_CELL}
_SHORTHAND = {"?": Action.HELP, "y": Action.YES, "n": Action.NO}
_SYNONYMS = (Action.QUIT, Action.MENU, Action.STATISTICS)


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.commands: dict[str, Action] = {}
        self.ranks: dict[str, int] = {}
        self.suits: dict[str, Suit] = {}
        self.piles: dict[str, Pile] = {}
        self.fillers: set[str] = set()
        self.onto: set[str] = set()  # the "on" of "7 hearts on 8"
        self.initials: dict[str, int] = {}  # Q, or D for donna
        run_lengths = []
        for say in (Wording("en"), Wording(language)):
            self.commands |= {_folded(say(f"typed.{action}")): action for action in TYPED}
            self.commands |= {say(f"words.{action}"): action for action in _SYNONYMS}
            for rank, names in enumerate(say("words.ranks").split(), 1):
                self.ranks |= dict.fromkeys(names.split("/"), rank)
                self.initials |= {names[0]: rank} if rank > 10 else {}
            self.suits |= {say.suit(suit): suit for suit in Suit}
            for name, pile in _PILE_WORDS.items():
                self.piles |= dict.fromkeys(say(f"words.{name}").split(), pile)
            self.fillers |= {*say("words.fillers").split(), *say("words.onto").split()}
            self.fillers.add(say("typed.column"))
            self.onto.update(say("words.onto").split())
            run_lengths += [say("card.run", more, card="") for more in range(12, 0, -1)]
        # Dropping "and 2 more" lets a move be typed just as it is said.
        self._run_length = re.compile("|".join(map(re.escape, run_lengths)))

    def words(self, line: str) -> list[str]:
        text = _folded(plain_suits(self._run_length.sub("", line)))
        return re.sub(r"[-,.:;>!'\"\u2019\ufeff]", " ", text).split()

    def action(self, word: str) -> Action | None:
        return self.commands.get(word) or _SHORTHAND.get(word)

    def pile_readings(self, words: list[str]) -> Iterator[tuple[Pile, list[str]]]:
        """Each way to read a pile off the front, with the words left over."""
        first, rest = words[0], words[1:]
        if re.fullmatch(r"[1-9]", first):
            yield column(int(first)), rest
        elif re.fullmatch(r"[cf][1-4]", first):
            yield _PILE_LETTERS[first[0]]._replace(number=int(first[1])), rest
        elif first in _PILE_LETTERS:
            yield _PILE_LETTERS[first], rest
        elif pile := self.piles.get(first):
            # The game calls them "cell 2" and "foundation 1", so that reading comes first.
            if pile in (ANY_CELL, ANY_FOUNDATION) and rest and re.fullmatch(r"[1-4]", rest[0]):
                yield pile._replace(number=int(rest[0])), rest[1:]
            yield pile, rest

    def card_readings(
        self, words: list[str], lone_ranks: bool = False
    ) -> Iterator[tuple[tuple[Card, ...], list[str]]]:
        """As above, for a card or a whole rank. A lone 7 or Q is a rank only if `lone_ranks`."""
        first, rest = words[0], words[1:]
        if card := read_card(first):
            yield (card,), rest
        rank = self.ranks.get(first) or RANKS.get(first.upper()) or self.initials.get(first)
        if rank and rest and (suit := self._suit(rest[0])):
            yield (Card(rank, suit),), rest[1:]
        if rank and (lone_ranks or len(first) > 1):
            yield tuple(Card(rank, suit) for suit in Suit), rest

    def _suit(self, word: str) -> Suit | None:
        """A suit's name, or enough of it. One letter is never enough."""
        suits = {
            suit for name, suit in self.suits.items() if len(word) > 1 and name.startswith(word)
        }
        return suits.pop() if len(suits) == 1 else None


vocabulary = cache(Vocabulary)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(char for char in letters if not unicodedata.combining(char))
