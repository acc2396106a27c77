"""A lost game of Golf, TriPeaks or Pyramid is over, until the player goes back."""

import pytest

from solitario.engine.choices import legal_moves
from solitario.engine.moves import DRAW
from solitario.play.records import PEEK
from solitario.play.session import Opening
from tests.deals import solved
from tests.games.test_clearing import pyramid
from tests.games.test_contract import KEYS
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
def test_undoing_the_moves_that_led_to_the_end_leaves_it(variant):
    seat = lost(variant)
    for _ in range(8):
        assert "Game over" not in seat.type("undo") and seat.store.unfinished(1)


def test_the_end_is_told_and_counted_once_while_undo_stays_inside_it():
    seat = Seat(deal=6, variant="golf", typed=True)
    assert "Game over" in seat.type(*["draw"] * 16)
    assert seat.type("reset", "1", "2", "undo").endswith("jack of hearts. Game over")
    assert "Records" not in seat.type("statistics")


@pytest.mark.parametrize("name", ["golf", "tripeaks", "pyramid"])
@pytest.mark.parametrize("won", [False, True])
def test_every_key_is_answered_after_the_end(name, won):
    row = solved(name)[0]
    seat = Seat(row["board"], typed=True) if won else lost(name)
    assert not won or "You won" in seat.type(*row["moves"])
    seat.session.menus.show_on("text")
    for key in KEYS:
        said = len(seat.said)
        assert seat.press(key) and len(seat.said) == said + 1
        while seat.session.menus.stack or seat.session.pending:
            seat.press("escape")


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


@pytest.mark.parametrize("keys", ["i p p space", "p p u space"])
def test_a_lesson_that_is_lost_starts_again(keys):
    seat = Seat(opening=Opening("tutorial"), variant="tripeaks")
    assert seat.press(*keys.split()).startswith("That loses")
    while not seat.game.won:
        assert "Game over" not in seat.press("p")
    assert "press N" not in seat.press("u")
