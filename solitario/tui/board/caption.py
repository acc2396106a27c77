"""What the events of a key are, for the eye: their kind, the cards to mark, and their words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.moves import Dealt, Reason, Refusal
from solitario.narration.narrator import Announcement
from solitario.narration.telling import describe
from solitario.narration.wording import Wording, sentences
from solitario.play import events as ev
from solitario.play.commands import Action
from solitario.play.events import Event, Note
from solitario.tui.board.cards import name_of
from solitario.tui.board.themes import Theme

_NOTICES = (Note.CERTAIN, Note.CIRCLING, Note.STILL_BLOCKED, Note.STILL_LOST)
_LIST = 3  # this many cards are easier to take in as codes


class Emphasis(Enum):
    PLAIN = auto()
    REFUSAL = auto()
    NOTICE = auto()


class Caption(NamedTuple):
    text: str = ""
    shorter: tuple[str, ...] = ()  # the same in less and less room
    emphasis: Emphasis = Emphasis.PLAIN
    named: frozenset[Card] = frozenset()  # by the answer to a question
    blocks: bool = False  # it tells that the game is blocked, or over
    folded: bool = False  # a click has put away what did not fit the status lines


class _InCodes(Wording):
    """Names each card as it is printed on the card."""

    def __init__(self, say: Wording, register: tuple[str, ...], theme: Theme) -> None:
        super().__init__(say.language, register, say.keymap, say.rules)
        self._theme = theme

    def card(self, card: Card, form: str = "", with_suit: bool = False) -> str:
        article, rank, _ = self.rank(card.rank, form).rpartition(self.rank(card.rank))
        return (article if rank else "") + name_of(card, self._theme)

    def suit_of(self, card: Card) -> str:
        return self.card(card)

    def by_rank(self, cards: Sequence[Card]) -> str:
        return self.cards(cards)

    def range(self, cards: Sequence[Card]) -> str:
        return self(
            "card.range", first=self.card(cards[0], "from"), last=self.card(cards[-1], "to")
        )

    def listed(self, items: Sequence[str]) -> str:
        bare = all(map(code_pattern(self._theme).fullmatch, items))
        return " ".join(items) if bare else super().listed(items)


def caption_of(
    say: Wording, announcement: Announcement, events: Sequence[Event], theme: Theme
) -> Caption:
    named = announcement.cards if any(map(_points_at_cards, events)) else frozenset()
    blocks = any(event is Note.BLOCKED or isinstance(event, ev.Over) for event in events)
    emphasis = Emphasis.PLAIN
    if announcement.urgent or any(event in _NOTICES for event in events):
        emphasis = Emphasis.NOTICE
    elif any(ev.is_refusal(event) and event != Refusal(Reason.GAME_OVER) for event in events):
        emphasis = Emphasis.REFUSAL
    if not events or any(isinstance(event, ev.Recall | ev.Paged) for event in events):
        # Only the narrator knows what was said before.
        return Caption(announcement.text, (announcement.braille,), emphasis, named)
    text, coded, short = (
        sentences(_for_the_eye(wording, event) for event in events)
        for wording in (say, *_in_codes(say, theme))
    )
    if named or len(code_pattern(theme).findall(coded)) >= _LIST:
        text = coded
    whole = emphasis is Emphasis.NOTICE or any(isinstance(e, ev.Instruction) for e in events)
    return Caption(text, (coded,) if whole else (coded, short), emphasis, named, blocks)


def _points_at_cards(event: Event) -> bool:
    if isinstance(event, ev.Reading):
        return event.action is Action.NEXT
    return isinstance(event, ev.Found | ev.Needed | ev.Fits | ev.Runs | ev.WouldOpen | ev.Paged)


def _for_the_eye(say: Wording, event: Event) -> str:
    """It leaves out what the menu, the table, a panel, the task or a review show."""
    match event:
        case (
            ev.MenuOpened() | ev.MenuMoved() | ev.ReviewPlace() | Note.REVIEW_KEYS | Note.IN_REVIEW
        ):
            return ""
        case Note.BLOCKED:
            return say("board.blocked")
        case ev.Over():
            return sentences([say("board.over"), say("over.record") if event.is_record else ""])
        case ev.SettingChanged():
            return say("menu.next_game") if event.next_game else ""
        case ev.Instruction():
            return "" if event.again else say(f"lesson.{event.lesson}")
        case ev.Played(played=Dealt()):
            rest = describe(say, replace(event, played=None)) if event.automatic else ""
            return sentences([say("board.dealt"), rest])
    return describe(say, event)


@lru_cache(maxsize=2)
def _in_codes(say: Wording, theme: Theme) -> tuple[Wording, Wording]:
    """In full, and as for a braille display, which has as little room as a small window."""
    usual = ("brief",) if say.brief else ()
    return _InCodes(say, usual, theme), _InCodes(say, ("braille", "brief"), theme)


@lru_cache(maxsize=8)
def code_pattern(theme: Theme) -> re.Pattern[str]:
    return re.compile(rf"\b(?:10|[2-9A{theme.courts}])[{re.escape(theme.suits)}](?!\w)")
