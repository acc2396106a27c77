import pytest

from solitario.tui.cues import cues_for
from tests.deals import klondike
from tests.seat import Seat


def heard(seat, *keys):
    """Each cue, with its pile's place in the ring."""
    seat.press(*keys)
    return [(cue, round(6 * pan + 7)) for cue, pan in cues_for(seat.events, seat.table)]


def test_each_event_has_its_cue_at_its_pile():
    seat = Seat(klondike("<2D> 7H", "8S", "AH", "8C", stock="3C"))
    assert heard(seat, "down") == [("edge", 1)]
    assert heard(seat, "enter") == [("pick_up", 1)]
    assert heard(seat, "3") == [("refusal", 1)]
    assert heard(seat, "2") == [("turn", 1)]
    assert heard(seat, "enter", "4") == [("put_down", 4)]
    assert heard(seat, "3") == []
    assert heard(seat, "g") == [("foundation", 10)]
    assert heard(seat, "space") == [("turn", 9)]
    assert heard(Seat("Foundations: H-Q C-K D-K S-K\nKH" + "\n:" * 7), "g") == [("win", 7)]


@pytest.mark.parametrize("keys", ["u", "g", "e", "§", "backspace", "up up up enter"])
def test_every_refusal_sounds_as_one(keys):
    assert [cue for cue, _ in heard(Seat(deal=1, variant="spider"), *keys.split())] == ["refusal"]


def test_news_has_cues_of_its_own():
    seat = Seat(klondike("<AD> 7H", "8S", stock="7D"))
    assert heard(seat, "space") == [("turn", 9), ("playable", 9)]
    assert heard(seat, "p") == [("turn", 1), ("playable", 1)]
    assert heard(seat, "space") == [("turned_over", 8)]
    dead = Seat(klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS"))
    assert heard(dead, "space", "space") == [("turn", 9), ("blocked", 1)]


def test_the_volume_is_heard_as_it_is_changed():
    seat = Seat()
    seat.choose("Options", "Sounds")
    seat.choose("Sound volume")
    assert heard(seat, "up") == [("foundation", 7)]
    assert seat.session.settings_heard.sound_volume == 80
