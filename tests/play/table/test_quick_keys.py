"""J, Z, the mark, and drawing up to a card."""

import pytest

from solitario.engine.position import column
from solitario.play.commands import Action
from solitario.play.session import Opening
from solitario.play.table.focus import Focus
from tests.deals import freecell, klondike, solved
from tests.seat import Seat

KLONDIKE = klondike("<2D> 9D 8S 7H", "8C", "TS", "AH", "TC", stock="3C JC 6S", waste="4D 7D")
FREECELL = freecell("2D 9D 8S 7H", "8C", "AH", "2S", "3S", "4S", "", cells="QC")


def test_j_goes_to_the_head_of_the_run_and_then_round_the_piles_that_take_it():
    seat = Seat(KLONDIKE)
    assert seat.press("j") == seat.press("j") == "9 of diamonds"
    assert [seat.press(key) for key in ("enter", "j", "j", "j")][1:] == [
        "10 of spades, column 3",
        "10 of clubs, column 5",
        "10 of spades, column 3",
    ]
    assert seat.press("enter").startswith("9 of diamonds and 2 more to column 3")
    assert seat.press("5", "enter", "j") == "Nowhere to go. Still held"


def test_j_tries_the_foundation_first_and_one_free_cell():
    seat = Seat(FREECELL)
    seat.press("3", "enter")
    places = [seat.press("j").partition(", ")[2] for _ in range(5)]
    assert places == ["foundation 1", "column 4", "column 7", "cell 2", "foundation 1"]


def test_from_outside_the_columns_j_finds_a_playable_card():
    assert Seat(FREECELL).press("9", "j").startswith("Ace of hearts, column 3")
    assert Seat(klondike("9C", "9S", "9D", "9H", "7C", "7S")).press("0", "j") == "No playable card"


def test_z_plays_the_waste_from_anywhere():
    seat = Seat(KLONDIKE)
    assert seat.press("3", "z") == "7 of diamonds to column 2. Waste: 4 of diamonds"
    assert seat.table.focus == Focus(column(3))
    assert seat.press("enter", "z") == "Nowhere to go. Still held"
    assert Seat(klondike("9C")).press("z") == "The waste is empty"


@pytest.mark.parametrize(("keymap", "key"), [("default", "z"), ("web", "-")])
def test_z_puts_the_card_in_a_cell(keymap, key):
    seat = Seat(FREECELL, keymap=keymap)
    assert seat.press(key).startswith("7 of hearts to cell 2")
    assert seat.table.focus == Focus(column(1))
    assert seat.press("up", key) == "One card at a time there"


def test_going_back_to_the_mark_leaves_redo():
    seat = Seat(FREECELL)
    assert seat.press("backspace") == "No mark. To set one, press Apostrophe"
    marked = seat.press("3", "g", "'") and seat.game.position
    assert seat.press("backspace") == "Already at the mark"
    end = seat.press("1", "z", "z") and seat.game.position
    assert seat.press("backspace") == (
        "Back at the mark. Column 1: 7 of hearts, playable. Cells 2 and 3 free"
    )
    assert seat.game.position == marked
    assert seat.press("y", "y") and seat.game.position == end


def test_the_mark_outlives_undoing_past_it_and_playing_otherwise():
    seat = Seat(FREECELL, typed=True)
    seat.type("3 f", "1 c", "mark")
    marked = seat.game.step
    seat.type("undo", "undo", "return")
    assert seat.game.step == marked
    seat.type("undo", "undo", "2 c", "4 c", "5 c", "return")
    assert seat.game.step == marked
    assert Seat(store=seat.store, opening=Opening("latest")).game.step == marked


def test_an_offer_to_draw_for_a_card_draws_up_to_it():
    row, fetched = solved("klondike-draw3")[0], 0
    seat = Seat(row["board"], draw=3)
    while not seat.game.won:
        offer = seat.press("v")
        option, moves = seat.session.pending.option, seat.game.step.moves
        seat.press("enter")
        if offer.startswith("Draw: "):
            assert seat.game.position.waste[-1] == option.aim
            assert seat.game.step.moves == moves + option.size
            fetched += option.size > 1
    assert fetched and sum("Winnable" in text for text in seat.said) == 1


def test_winnable_is_news_again_after_a_move_of_the_players_own():
    seat = Seat(freecell("JH KH", "QH", "JS QS KS", up="H-T C-K D-K S-T"))
    assert not seat.press("v", "enter", "v").startswith("Winnable")
    assert seat.press("2", "z", "v").startswith("Winnable")


def test_the_tips_do_without_keys_that_the_player_has_taken():
    taken = {Action.UNDO: ("z", "backspace"), Action.REDO: ("j",), Action.SCORE: ("i",)}
    seat = Seat(KLONDIKE, remapped=taken, verbosity="full")
    assert "Tip" not in seat.press("2") + seat.press("enter") + seat.press("space", "z")


def test_at_brief_a_card_goes_unnamed_only_if_it_was_just_heard():
    seat = Seat(KLONDIKE, verbosity="brief")
    assert seat.press("1", "space", "enter") == "7 hearts, held"
    assert seat.press("2") == "To 2. Leaves 8 spades"
    assert seat.press("enter") == "7 hearts, held" and seat.press("escape", "2", "enter") == "Held"


def test_a_settings_file_that_uses_the_new_keys_works_as_before(start, home):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[keys]\nundo = ["z", "backspace"]\nnext_pile = "j"\nscore = "i"\ntime = "pagedown"\n'
    )
    game = start("--deal", 1, "--display", "text")
    assert game.said[0].startswith("Klondike traditional")
    assert game.press("space", "z").startswith("Draw undone")
    assert game.press("backspace") == "Nothing to undo"
    assert "column 2" in game.press("j") and game.press("i").startswith("Penalty")
    assert "second" in game.press("pagedown") and game.press("'") == "Marked"


def test_at_brief_a_move_names_its_card_if_another_was_just_heard():
    seat = Seat(KLONDIKE, verbosity="brief")
    assert seat.press("3", "z") == "7 diamonds to 2. Waste: 4 diamonds"


def test_another_line_of_the_same_length_is_not_the_mark():
    seat = Seat(FREECELL, typed=True)
    marked = seat.type("1 c", "mark") and seat.game.position
    assert seat.type("undo", "2 c", "return").startswith("Back at the mark")
    assert seat.game.position == marked
