"""Which sound goes with an announcement, and where it sits between the ears."""

from collections.abc import Sequence

from solitario.engine.moves import Dealt, FinishedRun, Moved, TurnedOver
from solitario.engine.position import PAIRS, STOCK, WASTE, Area, Pile
from solitario.play import events as ev
from solitario.play.events import Arrival, Event, Note
from solitario.play.menus.items import SettingValue
from solitario.play.table.focus import across
from solitario.play.table.table import Table
from solitario.speech.message import Cue


def cues_for(events: Sequence[Event], table: Table | None) -> list[tuple[Cue, float]]:
    """What was done, and then its news."""
    if any(isinstance(event, ev.Won) for event in events):
        return [(Cue.WIN, 0.0)]
    if any(map(_is_about_volume, events)):
        return [(Cue.FOUNDATION, 0.0)]
    if table is None:
        return []
    here = table.focus.pile
    done = next(filter(None, (_cue(event, here) for event in reversed(events))), None)
    heard = filter(None, (done, _news(events, here)))
    return [(cue, 2 * across(table.rules, pile) - 1) for cue, pile in heard]


def _is_about_volume(event: Event) -> bool:
    if isinstance(event, ev.MenuMoved) and isinstance(label := event.menu.item.label, SettingValue):
        return label.setting.name == "sound_volume"
    return isinstance(event, ev.SettingChanged) and event.setting.name == "sound_volume"


def _news(events: Sequence[Event], here: Pile) -> tuple[Cue, Pile] | None:
    if (
        Note.BLOCKED in events
        or Note.JUST_LOST in events
        or any(isinstance(e, ev.Over) for e in events)
    ):
        return Cue.BLOCKED, here
    for event in events:
        if isinstance(event, ev.Played) and (pile := event.playable_from):
            return Cue.PLAYABLE, pile
    return None


def _cue(event: Event, here: Pile) -> tuple[Cue, Pile] | None:
    match event:
        case ev.Played(automatic=(FinishedRun() as run, *_)):
            return Cue.FOUNDATION, run.source
        case ev.Played(played=Dealt()):
            return Cue.TURN, STOCK
        case ev.Played(played=Moved() as moved) if moved.target.area is Area.FOUNDATION:
            return Cue.FOUNDATION, moved.target
        case ev.Played(played=Moved() as moved) if moved.partner or moved.target in (PAIRS, WASTE):
            return Cue.FOUNDATION, moved.source
        case ev.Played(played=Moved(turned=True) as moved):
            return Cue.TURN, moved.source
        case ev.Played(played=Moved() as moved):
            return Cue.PUT_DOWN, moved.target
        case ev.Played(played=None, automatic=(*_, Moved() as moved)):
            return Cue.FOUNDATION, moved.target
        case ev.Played(played=TurnedOver()) | ev.Played(turned_over=True):
            return Cue.TURNED_OVER, STOCK
        case ev.Played():
            return Cue.TURN, WASTE
        case ev.PickedUp():
            return Cue.PICK_UP, here
        case ev.PutBack():
            return Cue.PUT_DOWN, here
        case ev.Focused(arrival=Arrival.TOP | Arrival.BOTTOM):
            return Cue.EDGE, here
    return (Cue.REFUSAL, here) if ev.is_refusal(event) else None
