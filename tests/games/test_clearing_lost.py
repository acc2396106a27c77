"""A lost game of Golf, TriPeaks or Pyramid is over, until the player goes back."""

import pytest

from solitario.engine.choices import legal_moves
from solitario.engine.moves import DRAW
from solitario.play.records import PEEK
from solitario.play.session import Opening
from tests.games.test_clearing import pyramid
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")


def lost(variant, **options):
    """It draws for as long as it can, so that the last move is of any kind."""
    seat = Seat(deal=4, variant=variant, typed=True, **options)
    while not seat.table.over:
        assert "Game over" not in seat.said[-1]
        moves = [move for move, _ in legal_moves(seat.game.rules, seat.game.position)]
        seat.type(str(DRAW if DRAW in moves else moves[0]))
    assert "Game over" in seat.said[-1]
    return seat


@pytest.mark.parametrize("variant", ["golf", "tripeaks", "pyramid"])
def test_each_undo_leaves_it_unfinished(variant):
    seat = lost(variant)
    for _ in range(8):
        assert "Game over" not in seat.type("undo") and seat.store.unfinished(1)


def test_it_is_not_said_to_be_kept():
    assert "Unfinished" not in lost("golf").type("restart")
    assert lost("golf").type("quit") == "Goodbye"


def test_a_pyramid_is_over_once_all_is_seen_and_no_draw_can_bring_a_pair():
    rows = "8S", "JS 7H", "7D 7C 7S", "6S 6H 6D 6C"  # the 6s cover every 7
    seat = Seat(pyramid(*rows, stock="5C 2C"), typed=True)
    assert "Game over" not in seat.said[-1]
    assert "Game over" in seat.type("draw") and seat.game.position.redeals == 2


def test_its_result_says_if_it_had_help_but_not_of_help_after_the_end():
    assert "with help" in lost("golf", warn=True).type("menu", "result")
    seat = lost("golf")
    seat.table.count_help(PEEK)
    assert "Lost" in seat.type("menu", "result") and "with help" not in seat.said[-1]


def test_a_reset_record_does_not_come_back():
    seat = lost("golf")
    assert "Records" in seat.type("statistics")
    seat.type("reset", "1", "2", "undo")
    assert "1 played" in seat.type("statistics") and "Records" not in seat.said[-1]


def test_cleared_cards_are_not_said_to_be_up():
    seat = Seat(deal=7, variant="golf")
    seat.press("p", "p", "q")
    assert "2 cards cleared" in Seat(store=seat.store, verbosity="brief").said[0]


def test_a_lesson_that_is_lost_starts_again():
    seat = Seat(opening=Opening("tutorial"), variant="tripeaks")
    assert seat.press("i", "p", "p", "space").startswith("That loses")
    while not seat.game.won:
        assert "Game over" not in seat.press("p")
    assert "press N" not in seat.press("u")
