"""Long answers, a part at a time."""

import pytest

from solitario.play.commands import Action, Command
from solitario.play.events import Paged
from tests.deals import freecell, rule_sets, solved
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")


def test_the_page_keys_step_through_the_last_long_answer():
    seat = Seat(deal=617, variant="freecell")
    assert seat.press("pagedown") == "No long answer to step through"
    parts = seat.press("k").split(". ")
    assert [seat.press(key) for key in ["pagedown", "right", *["pagedown"] * 5]][2:] == [
        *parts[1:],
        *["Nothing more"] * 2,
    ]
    assert [seat.press("pageup") for _ in range(5)] == [*parts[::-1], "Nothing before"]
    assert seat.press("k", "pageup") == parts[-1]


def test_a_move_ends_the_answer_which_would_no_longer_be_true():
    seat = Seat(deal=617, variant="freecell", typed=True)
    assert seat.type("more").startswith("Column 1: jack of diamonds")
    assert seat.type("1 c", "more") == "No long answer to step through"


def test_so_does_leaving_the_table_that_it_was_about():
    seat = Seat(deal=1, variant="freecell")
    seat.press("z")
    seat.give(Command(Action.REVIEW))
    assert seat.press("b", "escape", "pagedown") == "No long answer to step through"


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("name", ["klondike-draw3", "freecell"])
def test_each_part_fits_forty_cells_and_together_they_are_the_whole(name, language):
    row = solved(name)[0]
    seat = Seat(row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1), language=language)
    end = seat.narrator.say("parts.last")
    for number, move in enumerate(row["moves"][:-10]):
        for key in "bbkoocci" if number % 6 == 0 and not seat.game.won else "":
            whole, braille, parts = seat.press(key), seat.last.braille, []
            if len(braille) > 40:
                while (part := seat.narrator.announce([Paged(1)])).text != end:
                    assert len(part.braille) <= 40, part.braille
                    parts.append(part.text)
                assert ". ".join(parts).replace(",.", ",").lower() == whole.lower()
        seat.type(move)
        seat.press(str(number % 7 + 1))


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_column_too_long_for_a_braille_display_is_still_one_sentence(language):
    seat = Seat(freecell("TC TS TH TD QC QH QD"), language=language)
    assert seat.press("c").count(", ") == 6 and "." not in seat.said[-1]
    parts = [seat.press("pagedown") and seat.last.braille for _ in range(2)]
    assert [len(part.split(": ")[-1].split()) for part in parts] == [5, 2]


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_so_does_going_back(way_back):
    seat = Seat(deal=617, variant="freecell")
    seat.type("1 c", "board")
    assert seat.type(way_back, "more") == "No long answer to step through"


def test_parts_do_not_outlast_their_language():
    seat = Seat(deal=1)
    seat.press("b")
    seat.session.preferences.override(language="it")
    assert "Column" not in seat.press("pagedown")
