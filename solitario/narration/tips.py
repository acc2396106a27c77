"""The tips that `full` adds, each a few times only."""

from collections import Counter

from solitario.engine.moves import Dealt, Drew, Moved, Refusal
from solitario.engine.position import Area, Pile
from solitario.narration.wording import Wording
from solitario.play import events as ev
from solitario.play.commands import Action
from solitario.play.events import Arrival, Event

REPEATS = 2


class Tips:
    def __init__(self) -> None:
        self._given: Counter[Action] = Counter()

    def after(self, say: Wording, event: Event) -> str:
        action = _taught_in_clearing(event) if say.clearing else _taught_by(event, say.typed)
        if action is None or self._given[action] >= REPEATS:
            return ""
        self._given[action] += 1
        named = (action, Action.RETURN) if action is Action.MARK else (action,)
        return say(f"tip.{action}") if say.typed or all(map(say.keymap.keys, named)) else ""


def _taught_by(event: Event, typed: bool) -> Action | None:
    match event:
        case ev.Focused(goes_up=True):
            return Action.SEND
        case ev.Focused(arrival=Arrival.PILE):
            return Action.TO_COLUMN
        case ev.Focused(arrival=Arrival.JUMP) if event.spot.card:
            return Action.FITS
        case ev.Focused(arrival=Arrival.STEP):
            return Action.COLUMN
        case ev.PickedUp():
            return Action.JUMP
        case ev.Played(played=Drew()) if event.view.waste:
            return Action.RESERVE if event.playable_from else Action.SKIP
        case ev.Played(played=Dealt()):
            return Action.MORE
        case ev.Played(played=Moved(target=Pile(Area.CELL))) if not typed:
            return Action.RESERVE
        case ev.Played(played=Moved()):
            return Action.PLAY
        case ev.Undone():
            return Action.MARK
        case ev.Reading(action=Action.BOARD | Action.SEEN) | ev.Needed() | ev.ComingUp():
            return Action.MORE
        case Refusal():
            return Action.MOVES
        case ev.Offered():
            return Action.SELECT
    return None


def _taught_in_clearing(event: Event) -> Action | None:
    match event:
        case ev.Focused(arrival=Arrival.PILE):
            return Action.JUMP
        case ev.Focused(arrival=Arrival.TAKER):
            return Action.FITS
        case ev.Played() if len(event.moves) == 1:
            return Action.PLAY
        case ev.Played() if not event.playable:
            return Action.SKIP
        case ev.Offered():
            return Action.SELECT
    return None
