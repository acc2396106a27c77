"""What numbers and keys reached in the first release's menus, they still reach."""

import pytest

from tests.deals import freecell
from tests.seat import Seat

OPTIONS = [
    *("variant", "rules", "draw", "auto", "winnable", "warn", "language", "verbosity", "display"),
    *("speech", "screen_reader", "braille", "cursor", "sounds", "keymap", "theme", "mouse"),
]
COMMON = ["deal", "daily", "options", "statistics"]


def names(seat):
    return [item.name or item.entry for item in seat.session.menus.stack[-1].items]


def test_the_start_menu():
    seat = Seat()
    assert names(seat)[:9] == ["new", "variant", "rules", "draw", "auto", *COMMON]
    assert names(seat)[-3:] == ["tutorial", "help", "quit"]


@pytest.mark.parametrize("key", ["z", "g"], ids=["under way", "won"])
def test_the_pause_menu(key):
    seat = Seat(freecell("KH", up="H-Q C-K D-K S-K"))
    seat.press(key, "escape")
    assert names(seat)[:7] == ["continue", "restart", "new", *COMMON]
    assert names(seat)[-3:] == ["tutorial", "help", "quit"]


def test_the_options_and_their_values():
    seat = Seat(typed=True)
    seat.type("options")
    assert names(seat)[: len(OPTIONS)] == OPTIONS and names(seat)[-1] == "back"
    for number, theme in enumerate(["classic", "contrast", "four-colour", "light", "mono"], 1):
        seat.type("theme", str(number))
        assert seat.saved["theme"] == theme
    seat.type("cursor")
    assert seat.saved["cursor"] == "start"
