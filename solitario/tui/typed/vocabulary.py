"""The words that a player may type, in the game's language or in English."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from solitario.engine.cards import DECK, RANKS, Card, Suit, plain_suits, read_card
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, STOCK, WASTE, Pile, column
from solitario.engine.rules import Rules
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action

_PILE_LETTERS = {"w": WASTE, "f": ANY_FOUNDATION, "c": ANY_CELL}
_PILE_WORDS = {"waste": WASTE, "stock": STOCK, "foundation": ANY_FOUNDATION, "cell": ANY_CELL}
_OWN_WORDS = (
    *(f"words.{name}" for name in ("ranks", *_PILE_WORDS)),
    *(f"suit.{suit.name.lower()}" for suit in Suit),
)
_SHORTHAND = {"?": Action.HELP, "y": Action.YES, "n": Action.NO}
_SYNONYMS = (Action.QUIT, Action.MENU, Action.STATISTICS)


class Direction(StrEnum):
    FROM = auto()
    TO = auto()
    ONTO = auto()  # as in "7 hearts on 8", which may be a column or a card


class Term(NamedTuple):
    text: str
    direction: Direction | None  # that of the fillers before it


class Vocabulary:
    """Made from the game's own wording, spoken and brailled, so all of that can be typed back."""

    def __init__(self, language: str, rules: Rules | None = None) -> None:
        """A bare number is a column, unless cards have nowhere to go but away. Then it is a rank.

        On a table of ten columns, 10 is the last of them and not a card.
        """
        self.language, self.only_clears = language, bool(rules and rules.only_clears)
        last = 0 if self.only_clears else max(rules.columns if rules else 0, 9)
        self._columns = {str(number): column(number) for number in range(1, last + 1)}
        self.commands: dict[str, Action] = {}
        self.ranks: dict[str, int] = {}
        self.suits: dict[str, Suit] = {}
        self.colours: dict[str, bool] = {}  # whether it is red
        self.piles: dict[str, Pile] = {}
        self.fillers: set[str] = set()
        self.directions: dict[str, Direction] = {}  # fillers that tell the role of what follows
        self.initials: dict[str, int] = {}  # Q, or D for donna
        self.short_cards: dict[str, Card] = {}  # as in braille
        self._suit_names: dict[str, Suit] = {}  # those of which a beginning is enough
        self.own: set[str] = set()  # the words of the game's language, and not of English
        self._column_words: set[str] = set()
        self._out_of: set[str] = set()  # the "of" of "1 of 3"
        self.back: set[str] = set()  # out of a menu
        run_lengths = []
        for code in ("en", language):
            say, braille = Wording(code, rules=rules), Wording(code, ("braille",), rules=rules)
            self.own = {
                word
                for key in (*(f"typed.{action}" for action in TYPED), *_OWN_WORDS)
                for word in re.split("[ /]", folded(say(key)))
            }
            self._learn_commands(say)
            self._learn_cards(say, braille)
            self._learn_places(say, braille)
            for wording in (say, braille):
                run_lengths += [
                    wording("card.run", more, card="") for more in range(len(DECK) - 1, 0, -1)
                ]
        # Dropping "and 2 more" lets a move be typed just as it is said.
        self._run_length = re.compile("|".join(map(re.escape, run_lengths)), re.IGNORECASE)
        # An offer's place among the others, as in ". 2 of 7" or ". Number 2 of 7".
        out_of = "|".join(self._out_of)
        self.place_in_list = re.compile(rf"\. (?:[^\W\d]++ )?\d++ (?:{out_of}) \d+")

    def _learn_commands(self, say: Wording) -> None:
        self.commands |= {folded(say(f"typed.{action}")): action for action in TYPED}
        self.commands |= {say(f"words.{action}"): action for action in _SYNONYMS}
        self.back.add(folded(say("entry.back")))

    def _learn_cards(self, say: Wording, braille: Wording) -> None:
        for rank, names in zip(say.pack.ranks, say("words.ranks").split(), strict=True):
            self.ranks |= dict.fromkeys(folded(names).split("/"), rank)
            self.initials |= {names[0]: rank} if rank > 10 else {}
        for suit in Suit:
            self._suit_names[folded(say.suit(suit))] = suit
            others = say(f"words.suit.{suit.name.lower()}")
            self.suits |= dict.fromkeys(folded(f"{say.suit(suit)} {others}").split(), suit)
        self.colours |= dict.fromkeys(say("words.red").split(), True)
        self.colours |= dict.fromkeys(say("words.black").split(), False)
        if len(say.suits) > 1:  # or its name is a mere rank
            self.short_cards |= {folded(braille.card(card)): card for card in say.pack.faces}

    def _learn_places(self, say: Wording, braille: Wording) -> None:
        for name, pile in _PILE_WORDS.items():
            self.piles |= dict.fromkeys(say(f"words.{name}").split(), pile)
        self._out_of.add(folded(say("list.place", number="", total="")).strip())
        for direction in Direction:
            self.directions |= dict.fromkeys(say(f"words.{direction}").split(), direction)
        self.fillers |= {*say("words.fillers").split(), *self.directions}
        whole, short = (folded(w("pile.column", number="")).strip() for w in (say, braille))
        self._column_words.add(whole)
        if not (say.rules and say.rules.pairs_cards):  # where the Italian "col" is "with the"
            self._column_words.add(short)
            self.commands[short] = Action.COLUMN
        if self.only_clears:
            self.fillers.update(folded(say("words.with")).split())
            self._column_words.add(row := say("pile.peak", number="").strip())
            self.commands[row] = Action.COLUMN
        self.fillers |= self._column_words

    def words(self, line: str) -> list[str]:
        line = line.replace("+", " ") if self.only_clears else self._run_length.sub("", line)
        text = folded(plain_suits(line))
        return re.sub(r"[-,.:;>!'\"\u2019\ufeff]", " ", text).split()

    def without_fillers(self, words: list[str]) -> list[Term]:
        """A leading "a" is the ace."""
        kept, direction = [], None
        for at, word in enumerate(words):
            if word not in self.fillers or (at, word) == (0, "a"):
                kept.append(Term(word, direction))
                direction = None
            else:
                direction = self.directions.get(word, direction)
        return kept

    def with_columns(self, words: list[str]) -> list[str]:
        """Marks each number after "column", in digits or words, so that it cannot be a card."""
        marked = list(words)
        for at, (before, word) in enumerate(pairwise(words), 1):
            number = int(word) if re.fullmatch("[0-9]{1,2}", word) else self.ranks.get(word)
            if before in self._column_words and number:
                marked[at] = f"#{number}"
        return marked

    def action(self, word: str) -> Action | None:
        return self.commands.get(word) or _SHORTHAND.get(word)

    def pile_readings(self, words: list[str]) -> Iterator[tuple[Pile, list[str]]]:
        """Each way to read a pile off the front, with the words left over."""
        first, rest = words[0], words[1:]
        if first in self._columns:
            yield self._columns[first], rest
        elif re.fullmatch("#[1-9][0-9]?", first):
            yield column(int(first[1:])), rest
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
        """As above, for a card, a rank, or a rank of one colour.

        A lone 7 or Q is a rank only if `lone_ranks`.
        """
        first, rest = words[0], words[1:]
        if card := read_card(first) or self.short_cards.get(first):
            yield (card,), rest
        if first in self.colours and rest:
            first, rest = rest[0], [first, *rest[1:]]  # "red 9" is "9 red"
        rank = self.ranks.get(first) or RANKS.get(first.upper()) or self.initials.get(first)
        if not rank:
            return
        cards = tuple(Card(rank, suit) for suit in Suit)
        if rest and rest[0] in self.colours:
            yield tuple(card for card in cards if card.red == self.colours[rest[0]]), rest[1:]
        elif rest and (suit := self._suit(rest[0]) or self._letter(first, rest, lone_ranks)):
            yield (Card(rank, suit),), rest[1:]
        if lone_ranks or self.only_clears or (len(first) > 1 and first not in self._columns):
            yield cards, rest

    def _suit(self, word: str) -> Suit | None:
        """A suit's name, or two letters of it at least."""
        names = self._suit_names.items()
        suits = {suit for name, suit in names if len(word) > 1 and name.startswith(word)}
        return suits.pop() if len(suits) == 1 else self.suits.get(word)

    def _letter(self, rank: str, rest: list[str], no_move: bool) -> Suit | None:
        """The H of "Q H", unless that letter could mean another suit, or where the card goes."""
        card = read_card("A" + rest[0]) if len(rest[0]) == 1 else None
        if card is None:
            return None
        letter, ends_move = rest[0], len(rest) == 1 and not no_move
        if any(name[0] == letter and suit != card.suit for name, suit in self._suit_names.items()):
            return None
        places = [name for name, pile in self.piles.items() if pile in (ANY_CELL, ANY_FOUNDATION)]
        is_place = letter in _PILE_LETTERS or (rank.isdigit() and letter in {p[0] for p in places})
        return None if ends_move and is_place else card.suit


vocabulary = cache(Vocabulary)


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(char for char in letters if not unicodedata.combining(char))
