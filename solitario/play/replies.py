"""What a command leads to: words, perhaps something that waits for the next key, or a new game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solitario.engine.rules import Rules
from solitario.play.advice.useful import Option
from solitario.play.events import Ask, Asked, Event, Planned
from solitario.play.table.table import Table

LONGEST_ANSWER = 40


@dataclass
class Question:
    """Which card, or which deal? It owns the answer while that is being typed."""

    ask: Ask
    rules: Rules | None = None  # of the game to be dealt, if it is not the usual kind
    text: str = ""

    def edit(self, added: str = "", erase: bool = False) -> Asked:
        text = self.text[:-1] if erase else self.text + added
        self.text = text.lstrip().replace("\n", " ").replace("\r", " ")[:LONGEST_ANSWER]
        return Asked(self.ask, self.text)


class MoveOffer(NamedTuple):
    option: Option
    number: int = 0  # its place among the useful moves
    listed: tuple[Option, ...] = ()  # all of those
    plan: Planned | None = None  # behind a hint, for a second H to tell
    in_full: bool = False  # that plan has been told


class RewindOffer(NamedTuple):
    step: int  # the index of the one to go back to


class NewGameOffer:
    pass


class WayOffer:
    """In a review, the shorter way that starts here."""


# Enter accepts it, and most other keys drop it.
Offer = MoveOffer | RewindOffer | NewGameOffer | WayOffer


@dataclass(frozen=True)
class Reply:
    events: list[Event] = field(default_factory=list)
    offer: Offer | None = None
    table: Table | None = None  # takes the place of the game under way
