from solitario.tui.cues import cue_for
from tests.deals import klondike
from tests.seat import Seat


def test_each_event_has_its_cue_at_its_pile():
    seat = Seat(klondike("<2D> 7H", "8S", "AH", "8C", stock="3C"))

    def heard(*keys):
        seat.press(*keys)
        cue, pan = cue_for(seat.events, seat.table)
        return cue, round(6 * pan + 7) if cue else None  # the pile's place in the ring

    assert heard("down") == ("edge", 1)
    assert heard("enter") == ("pick_up", 1)
    assert heard("3") == ("refusal", 1)
    assert heard("2") == ("turn", 1)
    assert heard("enter", "4") == ("put_down", 4)
    assert heard("3") == (None, None)
    assert heard("g") == ("foundation", 10)
    assert heard("space") == ("turn", 9)
    seat = Seat("Foundations: H-Q C-K D-K S-K\nKH" + "\n:" * 7)
    assert heard("g") == ("win", 7)
