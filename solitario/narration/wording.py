"""One language in one register, and the names of the game's things in it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from solitario.engine.cards import FRENCH, UNSEEN, Card, Suit
from solitario.engine.position import Area, Pile
from solitario.engine.rules import Rules
from solitario.narration.catalogue import is_worded, template
from solitario.play.commands import Action
from solitario.play.keymap import NAMED_KEYS, Keymap

BRAILLE_CELLS = 40
# In six-dot braille the digits are the letters a to j, so "7fi" is 769. A capital ends the number.
_LIKE_A_DIGIT = re.compile(r"(?<=\d)[a-j]")
_WITH_A_SIGN = re.compile(r"\d+|[A-Z+/]")
_CAPITALS = re.compile(r"\b[A-Z]\b(?:[^a-z]*?\b[A-Z]\b){2,}")  # English marks both ends of these
_PUNCTUATION = {
    "?": "question_mark",
    ",": "comma",
    ".": "full_stop",
    "'": "apostrophe",
    "-": "minus",
}


class _Lookup:
    """Lets a sentence name a key, as in {key[undo]}, whatever it has been remapped to."""

    def __init__(self, name: Callable[[Action], str]) -> None:
        self._name = name

    def __getitem__(self, action: str) -> str:
        return self._name(Action(action))


class Wording:
    def __init__(
        self,
        language: str,
        contexts: tuple[str, ...] = (),
        keymap: Keymap | None = None,
        rules: Rules | None = None,
    ) -> None:
        """The first context that has a wording of its own gives it. The game's name is the last."""
        self.language, self.rules, self._register = language, rules, contexts
        self.pack = rules.pack if rules else FRENCH
        self.suits = self.pack.suits
        self.of_runs = rules is not None and rules.collects_runs
        self.clearing = rules is not None and rules.only_clears
        families = {"peaks": rules and rules.has(Area.PEAK), "clearing": self.clearing}
        family = (name for name in families if families[name])
        self.contexts = (*contexts, rules.variant, *family) if rules else contexts
        self.keymap = keymap or Keymap()
        self.typed, self.brief = "typed" in contexts, "brief" in contexts
        self.braille = "braille" in contexts
        self.terse = self.brief and not self.braille  # braille is short, but leaves out no fact
        self.ranks_only = rules is not None and rules.by_rank and self.terse
        self._lookups = {"key": _Lookup(self.key_for), "press": _Lookup(self._press)}

    def __call__(self, key: str, count: int | None = None, /, **values: object) -> str:
        """`count` chooses the plural form, and fills {n}."""
        found = template(self.language, self._of_pack(key), self.contexts, count)
        return found.format(n=count, **self._lookups, **values)

    def rank(self, rank: int, form: str = "") -> str:
        """The forms are "several", "alone", and with an article "a", "the", "from", "to", "on"."""
        return template(self.language, self._of_pack(f"rank.{rank}"), (*self.contexts, form), None)

    def _of_pack(self, key: str) -> str:
        """A pack's own entry, such as "italian.suit.hearts", stands in for the usual one."""
        own = f"{self.pack.name}.{key}"
        return own if is_worded(own) else key

    def suit(self, suit: Suit) -> str:
        return self(f"suit.{suit.name.lower()}")

    def card(self, card: Card, form: str = "", with_suit: bool = False) -> str:
        assert card != UNSEEN
        if self.ranks_only and not with_suit:
            return self.rank(card.rank, form or "alone")
        if len(self.suits) == 1:
            # Neither a bare number, nor "the" of a card that has seven doubles.
            return self.rank(card.rank, {"": "alone", "the": "a"}.get(form, form))
        name = self("card.name", rank=self.rank(card.rank, form), suit=self.suit(card.suit))
        return _LIKE_A_DIGIT.sub(lambda letter: letter[0].upper(), name) if self.braille else name

    def cards_named(self, text: str) -> tuple[str, ...]:
        """The names of cards in a text, as they are written there."""
        return tuple(self._any_card.findall(text))

    @cached_property
    def _any_card(self) -> re.Pattern[str]:
        ranks = {
            self.rank(rank, form).split()[-1].split("'")[-1]
            for rank in self.pack.ranks
            for form in ("", "the", "several")
        }
        suits = map(self.suit, self.suits)
        pattern = re.escape(self("card.name", rank="RANK", suit="SUIT"))
        for place, words in (("RANK", ranks), ("SUIT", suits)):
            pattern = pattern.replace(place, f"(?:{'|'.join(map(re.escape, words))})")
        return re.compile(rf"\b{pattern}\b", re.IGNORECASE)

    def cards(self, cards: Iterable[Card], form: str = "") -> str:
        return self.listed([self.card(card, form) for card in cards])

    def holders(self, cards: Iterable[Card], form: str) -> str:
        """The cards that lie on another, of which some may be face down."""
        unseen = "holder.face_down.to" if form == "to" else "holder.face_down"
        return self.listed(
            [self(unseen) if card == UNSEEN else self.card(card, form) for card in cards]
        )

    def suit_of(self, card: Card) -> str:
        """A card whose rank has just been said."""
        return self.card(card) if self.braille else self.suit(card.suit)

    def by_rank(self, cards: Sequence[Card]) -> str:
        """As `cards`, but "aces of hearts and spades", and the lowest first as they go up."""
        if self.braille:
            return self.cards(cards)
        names = []
        for rank in sorted({card.rank for card in cards}):
            suits = [self.suit(card.suit) for card in cards if card.rank == rank]
            form = "several" if len(suits) > 1 else ""
            names.append(self("card.name", rank=self.rank(rank, form), suit=self.all_of(suits)))
        return self.listed(names)

    def listed(self, items: Sequence[str]) -> str:
        return (" " if self.braille else ", ").join(items)

    def run(self, card: Card, size: int, form: str = "") -> str:
        """A card with those on it."""
        name = self.card(card, form)
        return self("card.run", size - 1, card=name) if size > 1 else name

    def range(self, cards: Sequence[Card]) -> str:
        """A run of one suit names it once."""
        head = cards[0]
        one_suit = all(card.suit == head.suit for card in cards)
        first = self.rank(head.rank, "from") if one_suit else self.card(head, "from")
        return self("card.range", first=first, last=self.card(cards[-1], "to"))

    def pile(self, pile: Pile) -> str:
        place = self.rules.lineup.places.get(pile) if self.rules else None
        return self(f"pile.{pile.area}", number=place.row + 1 if place else pile.number)

    def towards(self, pile: Pile) -> str:
        any_cell = pile.area is Area.CELL and not pile.number
        return self("to.any_cell" if any_cell else f"to.{pile.area}", number=pile.number)

    def column(self, number: int, cards: str, first: bool) -> str:
        """In a list, "column" is said once, unless the cards are mere numbers too."""
        label = (
            "board.column"
            if first or len(self.suits) == 1 or self.ranks_only
            else "board.next_column"
        )
        return self(label, number=number, cards=cards)

    def empty(self, area: Area, numbers: Sequence[int]) -> str:
        if len(numbers) == 1:
            return self(f"left.empty.{area}", number=numbers[0])
        if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
            listed = self("list.range", first=numbers[0], last=numbers[-1])
        else:
            listed = self.all_of([str(number) for number in numbers])
        return self(f"left.all_empty.{area}", numbers=listed)

    def apart(self, before: str, numbered: str, ends_in_rank: bool = False) -> str:
        """By ear, two numbers that touch are one."""
        touch = ends_in_rank or before[-1].isdigit()
        return self("menu.item", numbered=numbered) if touch else numbered

    def either(self, choices: Sequence[str]) -> str:
        return self._joined("list.or", choices)

    def all_of(self, items: Sequence[str]) -> str:
        return self._joined("list.and", items)

    def _joined(self, key: str, items: Sequence[str]) -> str:
        if len(items) == 1:
            return items[0]
        return self(key, others=", ".join(items[:-1]), last=items[-1])

    def about(self, rules: Rules) -> "Wording":
        return Wording(self.language, self._register, self.keymap, rules)

    @cached_property
    def in_braille(self) -> "Wording":
        register = [name for name in self._register if name not in ("braille", "brief")]
        return Wording(self.language, (*register, "braille", "brief"), self.keymap, self.rules)

    def respelt(self, text: str) -> str:
        """For a voice of this language, which would misread foreign words."""
        spellings = dict(pair.split("=") for pair in self("speech.respelt").split())
        return re.sub(r"\w+", lambda word: spellings.get(word[0], word[0]), text)

    def game(self, rules: Rules, deal: int | None = None) -> str:
        options = {
            name: self(f"value.{name}.{value}")
            for name, value in rules.options.items()
            if not isinstance(value, bool)
        }
        name = ", ".join(
            [self(f"game.{rules.variant}", **options, cards=rules.draw), *self.twists(rules)]
        )
        return self("game.deal", game=name, deal=deal) if deal else name

    def twists(self, rules: Rules) -> list[str]:
        unusual = (name for name, value in rules.options.items() if value != rules.choices[name][0])
        return [self(f"game.with.{name}") for name in unusual if is_twist(name)]

    def duration(self, seconds: int) -> str:
        parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
        said = [self(f"time.{unit}", amount) for unit, amount in parts.items() if amount]
        return " ".join(said[:2]) or self("time.seconds", 0)

    def key_name(self, key: str) -> str:
        if key in NAMED_KEYS or key in _PUNCTUATION:
            return self(f"key.{_PUNCTUATION.get(key, key)}")
        return "+".join(part.capitalize() for part in key.split("+"))

    def key_for(self, action: Action) -> str:
        """What the player presses or types for this command."""
        if self.typed:
            return self(f"typed.{Action.YES if action is Action.SELECT else action}")
        keys = self.keymap.keys(action)
        return self.key_name(keys[0]) if keys else self("key.none")

    def _press(self, action: Action) -> str:
        return self("key.press", name=self.key_for(action))


def is_twist(option: str) -> bool:
    """Whether it is named only when it is not the usual one."""
    return is_worded(f"game.with.{option}")


def sentences(parts: Iterable[str]) -> str:
    """Each gets a capital, without which a synthesiser does not pause at the full stop.

    There is none at the end: it would cost a braille cell, and some voices read it out.
    A part that ends with a comma runs on into the next.
    """
    text = ""
    for part in filter(None, parts):
        if text.endswith(","):
            text += f" {part}"
        else:
            text += ((" " if text[-1] in "!?" else ". ") if text else "") + capital(part)
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def cells(text: str) -> int:
    """The room that it needs in six-dot braille, where a number or a capital has a sign first."""
    return len(text) + len(_WITH_A_SIGN.findall(text)) + 2 * len(_CAPITALS.findall(text))
