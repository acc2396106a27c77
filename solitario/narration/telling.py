"""Which words tell which event."""

from collections.abc import Callable
from typing import Any

from solitario.engine.moves import Dealt, Refusal
from solitario.narration import (
    answers,
    clearing,
    dates,
    finding,
    focus,
    history,
    menus,
    moves,
    offers,
    readings,
    refusals,
    review,
    undoing,
)
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording, sentences
from solitario.play import events as ev
from solitario.play.events import Denial, Event, Note

_LONG_TELLERS: dict[type, Callable[[Wording, Any], list[str]]] = {
    ev.Reading: readings.reading,
    ev.PileRead: readings.pile,
    ev.ComingUp: readings.coming_up,
    ev.Found: finding.found,
    ev.Needed: finding.needed,
    ev.Fits: finding.fits,
    ev.Runs: finding.runs,
    ev.LastDraw: moves.last_draw,
    ev.WouldOpen: clearing.would_open,
    ev.Played: moves.played,
    ev.Rewound: undoing.rewound,
    ev.MenuOpened: menus.opened,
    ev.Compared: history.compared,
    ev.Planned: offers.planned,
    ev.Reviewed: review.reviewed,
}
_TELLERS: dict[type, Callable[[Wording, Any], str]] = {
    ev.PickedUp: focus.held,
    ev.Focused: focus.focused,
    Refusal: refusals.refusal,
    ev.Undone: undoing.undone,
    ev.Ambiguous: moves.which,
    ev.Over: clearing.over,
    ev.Offered: offers.offered,
    ev.LostAt: offers.lost,
    ev.Standing: answers.score,
    ev.Won: answers.won,
    ev.WonOnLeaving: answers.won_on_leaving,
    ev.Resumed: answers.resumed,
    ev.Where: answers.where,
    ev.SettingChanged: menus.changed,
    ev.DailyDone: history.daily_done,
    ev.ReviewPlace: review.place,
    ev.ReviewOffer: review.offer,
    ev.WayEnded: review.way_ended,
    ev.ReviewEnd: review.end,
}


def describe(say: Wording, event: Event) -> str:
    return whole_of(say, event, parts_of(say, event))


def whole_of(say: Wording, event: Event, parts: list[str]) -> str:
    """The parts as one text. At brief, a draw onto the columns leaves out their numbers.

    Among many doubles, what might fit later is left to be heard in parts.
    """
    if isinstance(event, ev.Fits) and say.pack.has_doubles and event.on_table:
        now = finding.fits_now(say, event)
        return sentences(
            [*(now or [say("fits.none_now")]), say("fits.rest") if now != parts else ""]
        )
    if isinstance(event, ev.Played) and isinstance(event.played, Dealt) and say.terse:
        return sentences(moves.played(say, event, numbered=False))
    return sentences(parts)


def parts_of(say: Wording, event: Event) -> list[str]:
    """There are as many in speech as in braille."""
    teller = _LONG_TELLERS.get(type(event))
    return teller(say, event) if teller else [_short(say, event)]


def _short(say: Wording, event: Event) -> str:
    match event:
        case Note() | Denial():
            return say(f"note.{event}")
        case ev.Holding():
            return focus.holding(say, event.cards)
        case ev.PutBack():
            return say("hand.put_back", cards=say.run(event.cards[0], len(event.cards), "the"))
        case ev.AutoSwitched():
            return say(f"auto.{event.mode}")
        case ev.TimeTold():
            return say.duration(event.seconds)
        case ev.Began() | ev.GameNamed():
            return say.game(event.rules, event.deal)
        case ev.DailyNamed():
            return dates.daily(say, event.day)
        case ev.Shared():
            return history.result_to_send(say, event.game)
        case ev.MenuMoved():
            return menus.moved(say, event.menu)
        case ev.Explained():
            return sentences(menus.meanings(say, event.label))
        case ev.Asked() if event.text:
            return say(f"ask.{event.ask}.echo", text=harmless(event.text))
        case ev.Asked():
            return say(f"ask.{event.ask}")
        case ev.BadDeal():
            return say("ask.deal.range", last=event.last)
        case ev.Instruction():
            # The second part is what to do; the first explains it, and is not repeated.
            task = say(f"lesson.{event.lesson}.do")
            return task if event.again else sentences([say(f"lesson.{event.lesson}"), task])
        case ev.StoreFailed():
            cause = store_cause(say, event)
            return say("store.not_saving", cause=cause) if event.mishap.stops_saving else cause
        case ev.Remark():
            return say(event.key, **{name: harmless(value) for name, value in event.values})
    return _TELLERS[type(event)](say, event)


def store_cause(say: Wording, event: ev.StoreFailed) -> str:
    return say(f"store.{event.mishap}", path=harmless(event.path), detail=harmless(event.detail))
