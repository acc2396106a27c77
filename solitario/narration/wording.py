"""One language in one register, and the names of the game's things in it."""

from collections.abc import Callable, Iterable, Sequence

from solitario.engine.cards import UNSEEN, Card, Suit
from solitario.engine.position import Area, Pile
from solitario.engine.rules import Rules
from solitario.narration.catalogue import template
from solitario.play.commands import Action
from solitario.play.keymap import NAMED_KEYS, Keymap

_PUNCTUATION = {"?": "question_mark", ",": "comma", ".": "full_stop"}


class _Lookup:
    """Lets a sentence name a key, as in {key[undo]}, whatever it has been remapped to."""

    def __init__(self, name: Callable[[Action], str]) -> None:
        self._name = name

    def __getitem__(self, action: str) -> str:
        return self._name(Action(action))


class Wording:
    def __init__(
        self, language: str, contexts: tuple[str, ...] = (), keymap: Keymap | None = None
    ) -> None:
        """The contexts are "typed", "braille" and "brief", the first taking precedence."""
        self.language = language
        self.contexts = contexts
        self.keymap = keymap or Keymap()
        self.typed, self.brief = "typed" in contexts, "brief" in contexts
        self._lookups = {"key": _Lookup(self.key_for), "press": _Lookup(self._press)}

    def __call__(self, key: str, count: int | None = None, /, **values: object) -> str:
        """`count` chooses the plural form, and fills {n}."""
        found = template(self.language, key, self.contexts, count)
        return found.format(n=count, **self._lookups, **values)

    def rank(self, rank: int, form: str = "") -> str:
        """The forms "the", "from" and "to" are for languages that fuse articles to the rank."""
        return template(self.language, f"rank.{rank}", (*self.contexts, form), None)

    def suit(self, suit: Suit) -> str:
        return self(f"suit.{suit.name.lower()}")

    def card(self, card: Card, form: str = "") -> str:
        assert card != UNSEEN
        return self("card.name", rank=self.rank(card.rank, form), suit=self.suit(card.suit))

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards))

    def run(self, card: Card, size: int, form: str = "") -> str:
        """A card with those on it."""
        name = self.card(card, form)
        return self("card.run", size - 1, card=name) if size > 1 else name

    def range(self, cards: Sequence[Card]) -> str:
        return self(
            "card.range", first=self.card(cards[0], "from"), last=self.card(cards[-1], "to")
        )

    def pile(self, pile: Pile) -> str:
        return self(f"pile.{pile.area}", number=pile.number)

    def towards(self, pile: Pile) -> str:
        any_cell = pile.area is Area.CELL and not pile.number
        return self("to.any_cell" if any_cell else f"to.{pile.area}", number=pile.number)

    def either(self, choices: Sequence[str]) -> str:
        if len(choices) == 1:
            return choices[0]
        return self("list.or", others=", ".join(choices[:-1]), last=choices[-1])

    def game(self, rules: Rules, deal: int | None = None) -> str:
        options = {
            name: value if isinstance(value, int) else self(f"value.{name}.{value}")
            for name, value in rules.options.items()
        }
        name = self(f"game.{rules.variant}", **options)
        return self("game.deal", game=name, deal=deal) if deal else name

    def duration(self, seconds: int) -> str:
        parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
        said = [self(f"time.{unit}", amount) for unit, amount in parts.items() if amount]
        return " ".join(said[:2]) or self("time.seconds", 0)

    def key_name(self, key: str) -> str:
        if key in NAMED_KEYS or key in _PUNCTUATION:
            return self(f"key.{_PUNCTUATION.get(key, key)}")
        return (
            "+".join(part.capitalize() for part in key.split("+")) if len(key) > 1 else key.upper()
        )

    def key_for(self, action: Action) -> str:
        """What the player presses or types for this command."""
        if self.typed:
            return self(f"typed.{Action.YES if action is Action.SELECT else action}")
        keys = self.keymap.keys(action)
        return self.key_name(keys[0]) if keys else self("key.none")

    def _press(self, action: Action) -> str:
        return self("key.press", name=self.key_for(action))


def sentences(parts: Iterable[str]) -> str:
    """No full stop at the end: it would cost a braille cell, and some voices read it out."""
    text = ""
    for part in filter(None, parts):
        text += (" " if text[-1] in "!?" else ". ") + part if text else part
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
