"""The review, the options, help and the menus, used together."""

import pytest

from solitario.engine.automatic import Auto
from solitario.play.commands import Action, Command
from solitario.play.session import Opening
from tests.deals import freecell, klondike, read_board
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

LAST_EIGHT = freecell("KS QH TH JS", "KH QS JH TS", up="C-K D-K H-9 S-9")
AUTO_ALL = "options", "auto-move", "2"


def after_one_move():
    """The ace of diamonds is in a cell."""
    seat = Seat(deal=5, variant="freecell", typed=True)
    seat.type("2 c")
    return seat


def test_a_page_of_keys_does_not_outlast_a_change_to_typed_lines():
    seat = Seat(deal=1)
    seat.press("f1", "enter")
    seat.give(Command(Action.OPTIONS))
    seat.session.menus.show_on("line")
    assert seat.type("back").startswith("Back in the game")


def test_several_draws_that_win_a_review_are_a_new_attempt():
    seat = Seat(klondike("", stock="KH QH JH", up="C-K D-K H-T S-K"), auto="all", typed=True)
    seat.type("draw", "draw", "draw", "review", "redo", "hint")
    assert "Practice from here" in seat.type("yes") and seat.table.view == seat.game.view


def test_a_restart_from_a_review_says_that_it_sets_no_records():
    seat = Seat(LAST_EIGHT, typed=True)
    assert "sets no records" in seat.type("js c", "auto", "review", "restart")


def test_a_helped_game_played_again_says_that_it_sets_no_records():
    seat = after_one_move()
    assert "sets no records" not in seat.type("history", "1", "play again")
    assert "sets no records" in seat.type("winnable", "2 c", "history", "1", "play again")


def test_a_review_of_the_last_attempt_is_help_for_its_restart():
    seat = after_one_move()
    assert "sets no records" in seat.type("restart", "review")
    seat.type("menu")
    assert seat.table.record.helped and seat.store.latest().helped


def test_the_menus_behind_a_review_follow_the_options():
    seat = after_one_move()
    assert "New game: Spider" in seat.type(
        "menu", "review", "options", "variant", "3", "menu", "menu"
    )


def test_auto_move_chosen_by_typing_acts_at_once():
    assert "Auto: ace of diamonds" in after_one_move().type(*AUTO_ALL)


def test_auto_move_chosen_by_typing_may_win_and_then_closes_the_menus():
    seat = Seat(LAST_EIGHT, typed=True)
    assert "You won" in seat.type("js c", *AUTO_ALL) and not seat.session.menus.stack


def test_auto_move_chosen_in_a_review_applies_to_it():
    seat = after_one_move()
    seat.type("review", *AUTO_ALL, "menu")
    assert seat.game.position.cards_up == 1


def test_auto_move_switched_in_a_review_stays_there():
    seat = Seat(deal=617, variant="freecell", typed=True)
    seat.type("3 c", "review", "auto", "menu")
    assert seat.table.record.auto is Auto.OFF and seat.settings.auto == "off"


def test_a_hint_heard_again_after_the_tutorial_counts_once():
    seat = Seat(deal=1, typed=True)
    seat.type("hint", "tutorial", "menu", "2", "1", "hint")
    assert seat.store.help_with(seat.game.deal).hints == 1


def test_the_tutorial_ends_a_review():
    seat = after_one_move()
    assert seat.type("review", "tutorial", "menu", "2", "1").startswith("Back in the game")


def test_v_says_that_it_looks_at_unseen_cards_after_a_review_too():
    assert "unseen cards" in Seat(deal=1, typed=True).type("draw", "review", "yes", "winnable")


def test_a_reset_leaves_no_menu_to_take_a_typed_move():
    seat = after_one_move()
    assert seat.type("reset", "1", "2", "3") != "No item with that number"


def test_a_reset_clears_the_best_beside_a_win():
    seat = Seat(LAST_EIGHT, typed=True)
    seat.type("js c", "auto", "restart", "js c", "auto", "reset", "1", "2", "score")
    assert "best" not in seat.type("menu")


def test_n_follows_the_kind_of_another_days_deal():
    first = Seat(opening=Opening("daily"), variant="freecell")
    first.press("z")
    seat = Seat(store=first.store)
    seat.choose("Your games", "History"), seat.press("enter"), seat.choose("Other days")
    assert seat.press("down", "enter", "n").startswith("FreeCell")


def test_a_spider_board_with_no_doubles_left_keeps_what_was_seen():
    columns = ["<KS> QS", "JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", *[""] * 8]
    text = "\n".join(["Runs: S S S S S S S", "Talon:", *(f": {cards}" for cards in columns)])
    seat = Seat(opening=Opening("board", board=read_board(text)), typed=True)
    seat.type("1 3", "undo", "2 4")
    assert seat.store.latest().game.view == seat.game.view
