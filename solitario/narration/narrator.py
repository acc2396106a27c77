"""Turns the events of one key into one announcement."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.moves import Drew, Moved
from solitario.engine.position import Pile
from solitario.narration import moves
from solitario.narration.parts import Part, Parts, cards_in
from solitario.narration.telling import parts_of, whole_of
from solitario.narration.tips import Tips
from solitario.narration.wording import Wording, sentences
from solitario.play import events as ev
from solitario.play.commands import Action
from solitario.play.events import Event, Note
from solitario.play.keymap import Keymap
from solitario.play.table.table import Table

HISTORY = 200

_URGENT = (Note.BLOCKED, Note.JUST_LOST)
_NEW_POSITION = (ev.Played, ev.Undone, ev.Rewound, ev.Instruction)


class Announcement(NamedTuple):
    text: str
    braille: str
    urgent: str = ""  # the words of a win, a block or an error, which a quick key must not cost
    is_notice: bool = False  # those words are all about the position
    cards: frozenset[Card] = frozenset()  # those that its parts are about
    names: tuple[str, ...] = ()  # of the cards in the text, which no line break may split


class Narrator:
    """Keeps what has been said: the history, the last long answer, and the card just heard."""

    def __init__(self) -> None:
        self._history: deque[Announcement] = deque(maxlen=HISTORY)
        self._back = 0  # how far the player has stepped back through the history
        self._parts: Parts | None = None
        self._heard: Card | None = None
        self._head: Card | None = None  # of the run that it was said to end
        self._tips = Tips()
        self._ways_untold = {Note.BLOCKED, Note.CIRCLING}  # the ways out of them
        self._opened = False  # something other than the first run's question has been said
        self._style: tuple[object, ...] = ()
        self._table: Table | None = None
        self.tune("en", "normal", Keymap(), typed=False, table=None)

    def tune(
        self, language: str, verbosity: str, keymap: Keymap, typed: bool, table: Table | None
    ) -> None:
        """The game on the table may have wordings of its own."""
        if table is not self._table:
            self._table, self._parts = table, None
        rules = table.rules if table else None
        if self._style == (style := (language, verbosity, keymap, typed, rules)):
            return
        self._style, self._verbosity, self._parts = style, verbosity, None
        register = ["typed"] if typed else []
        brief = ["brief"] if verbosity == "brief" else []
        self.say = Wording(language, (*register, *brief), keymap, rules)
        self._braille = self.say.in_braille

    def announce(self, events: Sequence[Event]) -> Announcement:
        if isinstance(events[0], ev.Recall):
            return self._recall(events[0].step)
        events = [self._in_context(event) for event in events]
        told = [self._told(event, events[at:]) for at, event in enumerate(events, 1)]
        text = sentences([*(part.text for part in told), self._tip(events)])
        announcement = Announcement(
            text,
            sentences(part.braille for part in told),
            sentences(part.text for part, e in zip(told, events, strict=True) if _is_urgent(e)),
            all(
                event in _URGENT or isinstance(event, ev.Over)
                for event in filter(_is_urgent, events)
            ),
            frozenset(card for part in told for card in part.cards),
            self.say.cards_named(text),
        )
        self._opened |= not all(isinstance(event, ev.Remark) for event in events)
        # The echo of each letter typed into a question is not worth stepping back through.
        if not (isinstance(events[0], ev.Asked) and events[0].text):
            self._history.append(announcement)
            self._back = 0
        return announcement

    def _in_context(self, event: Event) -> Event:
        heard, head = self._heard, self._head
        self._heard = _subject(event)
        self._head = event.head if isinstance(event, ev.Focused) else None
        if isinstance(event, ev.Played) and isinstance(event.played, Moved):
            known = event.played.cards[0] == (head or heard)
            return replace(event, expected=event.expected or known)
        if isinstance(event, ev.PickedUp):
            return replace(event, expected=event.cards[0] == heard)
        return event

    def _told(self, event: Event, later: Sequence[Event]) -> Part:
        if isinstance(event, ev.Paged):
            return self._page(event.step)
        if isinstance(event, ev.Played) and not event.played and (read := _piles_read(later)):
            self._parts = None
            return Part(
                moves.settled(self.say, event, read), moves.settled(self._braille, event, read)
            )
        spoken, brailled = parts_of(self.say, event), parts_of(self._braille, event)
        if len(spoken) > 1 or isinstance(event, ev.Fits):  # which may leave its one part for later
            self._parts = Parts(
                [
                    Part(text, short, cards_in([text]))
                    for text, short in zip(spoken, brailled, strict=True)
                ]
            )
        elif isinstance(event, _NEW_POSITION):
            self._parts = None  # they would tell of cards that are no longer there
        return Part(
            whole_of(self.say, event, spoken),
            whole_of(self._braille, event, brailled),
            cards_in(spoken),
        )

    def _page(self, step: int) -> Part:
        if self._parts and (part := self._parts.step(step)):
            return part
        key = "parts.none"
        if self._parts:
            key = "parts.first" if self._parts.before_first else "parts.last"
        return Part(self.say(key), self._braille(key))

    def _recall(self, step: int) -> Announcement:
        wanted, self._heard, self._head = self._back - step, None, None
        self._back = max(0, min(wanted, len(self._history) - 1))
        said = self._history[-1 - self._back]._replace(urgent="")
        if wanted == self._back:
            return said
        edge = self.say("history.oldest" if step < 0 else "history.latest")
        return said._replace(text=f"{edge}: {said.text}", braille=f"{edge}: {said.braille}")

    def _tip(self, events: Sequence[Event]) -> str:
        if any(isinstance(event, ev.Instruction | ev.Won | ev.Over) for event in events):
            return ""
        in_play = self._table and not self._table.context()
        for note in self._ways_untold.intersection(e for e in events if isinstance(e, Note)):
            if in_play and not self.say.brief:
                self._ways_untold.remove(note)
                return self.say(f"tip.{note}")
        begins = any(isinstance(event, ev.Began | ev.Resumed) for event in events)
        if begins and not self._opened and not self.say.brief:
            return self.say("tip.help")
        last = next(e for e in reversed(events) if e is not Note.STILL_HELD)
        return self._tips.after(self.say, last) if self._verbosity == "full" else ""


def _piles_read(events: Sequence[Event]) -> set[Pile]:
    """Those whose last card the events tell, as they do on coming to the table."""
    piles: set[Pile] = set()
    for event in events:
        if isinstance(event, ev.Reading) and event.action is Action.BOARD:
            piles.update(event.rules.piles)
        elif isinstance(event, ev.Focused):
            piles.add(event.spot.pile)
    return piles


def _is_urgent(event: Event) -> bool:
    if isinstance(event, ev.Remark):
        return event.urgent
    return isinstance(event, ev.Won | ev.Over | ev.StoreFailed) or event in _URGENT


def _subject(event: Event) -> Card | None:
    """The one card that an event leaves in the listener's mind."""
    match event:
        case ev.Focused():
            return event.spot.card
        case ev.Offered():
            return event.option.move.card
        case ev.Played(played=Drew(cards), automatic=()):
            return cards[-1]
        case ev.Played(played=Moved() as moved, automatic=()):
            return moved.uncovered
    return None
