"""An announcement as the eye wants it: its kind, the cards to mark, and nothing said twice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import DECK, Card
from solitario.narration.narrator import Announcement
from solitario.narration.telling import describe
from solitario.narration.wording import Wording, capital
from solitario.play import events as ev
from solitario.play.events import Event, Note
from solitario.tui.board.cards import name_of
from solitario.tui.board.themes import Theme

_NOTICES = (Note.CERTAIN, Note.CIRCLING, Note.STILL_BLOCKED, Note.STILL_LOST)


class Emphasis(Enum):
    PLAIN = auto()
    REFUSAL = auto()
    NOTICE = auto()


class Caption(NamedTuple):
    text: str = ""
    short: str = ""  # as for a braille display, which has as little room as a small window
    emphasis: Emphasis = Emphasis.PLAIN
    named: frozenset[Card] = frozenset()  # by the answer to a question
    blocks: bool = False  # it tells that the game is blocked
    folded: bool = False  # a click has put away what did not fit the status lines


def caption_of(say: Wording, announcement: Announcement, events: Sequence[Event]) -> Caption:
    text, emphasis, named = announcement.text, Emphasis.PLAIN, frozenset[Card]()
    for event in events:
        # The menu shows these itself.
        if isinstance(event, ev.MenuOpened | ev.MenuMoved):
            text = _without(text, describe(say, event))
        elif isinstance(event, ev.SettingChanged):
            text = _without(text, describe(say, replace(event, next_game=False)))
        elif isinstance(event, ev.Found | ev.Needed | ev.Fits | ev.Paged):
            named = announcement.cards
        elif ev.is_refusal(event):
            emphasis = Emphasis.REFUSAL
        elif event in _NOTICES:
            emphasis = Emphasis.NOTICE
    emphasis = Emphasis.NOTICE if announcement.urgent else emphasis
    return Caption(text, announcement.braille, emphasis, named, Note.BLOCKED in events)


def _without(text: str, part: str) -> str:
    before, _, after = text.partition(part)
    return (before + after.lstrip(". ")).removesuffix(". ")


@lru_cache(maxsize=2)
def braille_of(say: Wording) -> Wording:
    return Wording(say.language, ("braille", "brief"))


def with_codes(say: Wording, text: str, theme: Theme) -> tuple[str, int]:
    """Each card's name as it is printed on the card, and how many there are."""
    pattern, cards = _card_names(say)
    coded, count = pattern.subn(lambda match: name_of(cards[match[0]], theme), text)
    code = code_pattern(theme)
    return re.sub(rf"({code})[.,] (?={code})", r"\1 ", coded), count  # a list needs no stops


def code_pattern(theme: Theme) -> str:
    return rf"\b(?:10|[2-9AJQK])[{theme.glyphs.suits}](?!\w)"


@lru_cache(maxsize=4)
def _card_names(say: Wording) -> tuple[re.Pattern[str], dict[str, Card]]:
    pack = [card for card in DECK if card.suit in say.suits]
    cards = {name: card for card in pack for name in (say.card(card), capital(say.card(card)))}
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, cards))})\b"), cards
