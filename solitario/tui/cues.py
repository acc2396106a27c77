"""Which sound goes with an announcement, and where it sits between the ears."""

from collections.abc import Sequence

from solitario.engine.moves import Moved, Refusal
from solitario.engine.position import WASTE, Area, Pile
from solitario.play import events as ev
from solitario.play.events import Arrival, Event, Note
from solitario.play.table.table import Table
from solitario.speech.message import Cue

_REFUSALS = (
    Note.EMPTY_PILE,
    Note.NO_PLACE,
    Note.NO_SUCH_MOVE,
    Note.NOTHING_TO_UNDO,
    Note.NOTHING_TO_REDO,
    Note.NOT_THAT_MOVE,
)


def cue_for(events: Sequence[Event], table: Table | None) -> tuple[Cue | None, float]:
    if table is None:
        return None, 0.0
    for event in reversed(events):
        if isinstance(event, ev.Won):
            return Cue.WIN, 0.0
        if heard := _cue(event, table.focus.pile):
            piles = table.rules.piles
            return heard[0], 2 * piles.index(heard[1]) / (len(piles) - 1) - 1
    return None, 0.0


def _cue(event: Event, here: Pile) -> tuple[Cue, Pile] | None:
    match event:
        case ev.Played(played=Moved() as moved) if moved.target.area is Area.FOUNDATION:
            return Cue.FOUNDATION, moved.target
        case ev.Played(played=Moved(turned=True) as moved):
            return Cue.TURN, moved.source
        case ev.Played(played=Moved() as moved):
            return Cue.PUT_DOWN, moved.target
        case ev.Played(played=None, automatic=(*_, Moved() as moved)):
            return Cue.FOUNDATION, moved.target
        case ev.Played():
            return Cue.TURN, WASTE
        case ev.PickedUp():
            return Cue.PICK_UP, here
        case ev.PutBack():
            return Cue.PUT_DOWN, here
        case ev.Focused(arrival=Arrival.TOP | Arrival.BOTTOM):
            return Cue.EDGE, here
    return (Cue.REFUSAL, here) if isinstance(event, Refusal) or event in _REFUSALS else None
