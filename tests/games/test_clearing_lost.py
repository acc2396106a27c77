"""A lost game of Golf, TriPeaks or Pyramid is over, until the player goes back."""

import pytest

from solitario.engine.judge import legal_moves
from solitario.engine.moves import DRAW
from solitario.play.records import PEEK
from solitario.play.session import Opening
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")


def lost(variant):
    """It draws for as long as it can, so that the last move is of any kind."""
    seat = Seat(deal=4, variant=variant, typed=True)
    while moves := [move for move, _ in legal_moves(seat.game.rules, seat.game.position)]:
        assert "Game over" not in seat.said[-1]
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


def test_its_result_says_if_it_had_help():
    seat = lost("golf")
    assert "with help" not in seat.type("menu", "result")
    seat.table.count_help(PEEK)
    assert "with help" in seat.type("back", "menu", "result")


def test_a_lesson_that_is_lost_starts_again():
    seat = Seat(opening=Opening("tutorial"), variant="tripeaks")
    assert seat.press("i", "p", "p", "space").startswith("That loses")
    while not seat.game.won:
        assert "Game over" not in seat.press("p")
