"""Turns the events of one key into one announcement."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solitario.engine.moves import Drew, Moved, Refusal
from solitario.narration import answers, menus, moves
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording, capital, sentences
from solitario.play import events as ev
from solitario.play.events import Event, Note
from solitario.play.keymap import Keymap

HISTORY = 200
TIP_REPEATS = 2

_URGENT = (Note.BLOCKED, Note.JUST_LOST)


class Announcement(NamedTuple):
    text: str
    braille: str
    urgent: str = ""  # the words of a win, a block or an error, which a quick key must not cost


class Narrator:
    def __init__(self) -> None:
        self._history: deque[Announcement] = deque(maxlen=HISTORY)
        self._back = 0  # how far the player has stepped back through the history
        self._tips: Counter[str] = Counter()
        self._opened = False  # something other than the first run's question has been said
        self._style: tuple[object, ...] = ()
        self.tune("en", "normal", Keymap(), typed=False)

    def tune(self, language: str, verbosity: str, keymap: Keymap, typed: bool) -> None:
        if self._style == (style := (language, verbosity, keymap, typed)):
            return
        self._style, self._verbosity = style, verbosity
        register = ("typed",) if typed else ()
        brief = ("brief",) if verbosity == "brief" else ()
        self.say = Wording(language, (*register, *brief), keymap)
        self._braille = Wording(language, (*register, "braille", "brief"), keymap)

    def announce(self, events: Sequence[Event]) -> Announcement:
        if isinstance(events[0], ev.Recall):
            return self._recall(events[0].step)
        announcement = Announcement(
            sentences([*(describe(self.say, event) for event in events), self._tip(events)]),
            sentences(describe(self._braille, event) for event in events),
            sentences(describe(self.say, event) for event in events if _is_urgent(event)),
        )
        self._opened |= not all(isinstance(event, ev.Remark) for event in events)
        # The echo of each letter typed into a question is not worth stepping back through.
        if not (isinstance(events[0], ev.Asked) and events[0].text):
            self._history.append(announcement)
            self._back = 0
        return announcement

    def _recall(self, step: int) -> Announcement:
        wanted = self._back - step
        self._back = max(0, min(wanted, len(self._history) - 1))
        text, braille, _ = self._history[-1 - self._back]
        if wanted == self._back:
            return Announcement(text, braille)
        edge = self.say("history.oldest" if step < 0 else "history.latest")
        return Announcement(f"{edge}: {text}", f"{edge}: {braille}")

    def _tip(self, events: Sequence[Event]) -> str:
        if any(isinstance(event, ev.Instruction | ev.Won) for event in events):
            return ""
        begins = any(isinstance(event, ev.Began | ev.Resumed) for event in events)
        if begins and not self._opened and not self.say.brief:
            return capital(self.say("tip.help"))
        tip = _tip_for(events[-1], self.say.typed) if self._verbosity == "full" else None
        if tip is None or self._tips[tip] >= TIP_REPEATS:
            return ""
        self._tips[tip] += 1
        return capital(self.say(f"tip.{tip}"))


_TELLERS: dict[type, Callable[[Wording, Any], str]] = {
    ev.Focused: moves.focus,
    ev.Played: moves.played,
    Refusal: moves.refusal,
    ev.Undone: moves.undone,
    ev.Rewound: moves.rewound,
    ev.Offered: moves.offered,
    ev.LostAt: moves.lost,
    ev.Standing: answers.score,
    ev.Won: answers.won,
    ev.Resumed: answers.resumed,
    ev.Reading: answers.reading,
    ev.PileRead: answers.pile,
    ev.Where: answers.where,
    ev.Found: answers.found,
    ev.Needed: answers.needed,
    ev.SettingChanged: menus.changed,
}


def describe(say: Wording, event: Event) -> str:
    match event:
        case Note():
            return capital(say(f"note.{event}"))
        case ev.PickedUp():
            return moves.held(say, event.cards)
        case ev.Holding():
            return moves.holding(say, event.cards)
        case ev.PutBack():
            return say("hand.put_back", cards=say.run(event.cards[0], len(event.cards), "the"))
        case ev.AutoSwitched():
            return say(f"auto.{event.mode}")
        case ev.Ambiguous():
            choices = [moves.move(say, move) for move in event.moves]
            return say("move.which", choices=say.either(choices))
        case ev.TimeTold():
            return say.duration(event.seconds)
        case ev.Began():
            return say.game(event.rules, event.deal)
        case ev.MenuOpened():
            return menus.opened(say, event.menu)
        case ev.MenuMoved():
            return menus.moved(say, event.menu)
        case ev.Asked() if event.text:
            return say(f"ask.{event.ask}.echo", text=harmless(event.text))
        case ev.Asked():
            return say(f"ask.{event.ask}")
        case ev.BadDeal():
            return say("ask.deal.range", last=event.last)
        case ev.Instruction():
            # The second part is what to do; the first explains it, and is not repeated.
            task = capital(say(f"lesson.{event.lesson}.do"))
            return task if event.again else sentences([say(f"lesson.{event.lesson}"), task])
        case ev.StoreFailed():
            cause = store_cause(say, event)
            return say("store.not_saving", cause=cause) if event.mishap.stops_saving else cause
        case ev.Remark():
            return say(event.key, **{name: harmless(value) for name, value in event.values})
    return _TELLERS[type(event)](say, event)


def store_cause(say: Wording, event: ev.StoreFailed) -> str:
    return say(f"store.{event.mishap}", path=harmless(event.path), detail=harmless(event.detail))


def _is_urgent(event: Event) -> bool:
    if isinstance(event, ev.Remark):
        return event.urgent
    return isinstance(event, ev.Won | ev.StoreFailed) or event in _URGENT


def _tip_for(event: Event, typed: bool) -> str | None:
    match event:
        case ev.Focused(goes_up=True):
            return "send"
        case ev.Focused(arrival=ev.Arrival.PILE):
            return "digits"
        case ev.Focused(arrival=ev.Arrival.STEP):
            return "column"
        case ev.PickedUp():
            return "put"
        case ev.Played(played=Drew(), playable=playable):
            return "waste" if playable else "skip"
        case ev.Played(played=Moved()):
            return "best" if typed else "play"
        case Refusal():
            return "moves"
        case ev.Offered():
            return "accept"
    return None
