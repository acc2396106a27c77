import pytest

from solitario.engine.position import WASTE, Area, Pile, column
from solitario.play.commands import Action, Command
from solitario.play.keymap import KEYS
from solitario.play.table.focus import Focus
from tests.deals import card, freecell, klondike
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

KLONDIKE = klondike(
    "<2D> <4C> 9D 8S 7H", "8C", "TS", "AH", "", "<3D> KD", stock="3C JC", waste="4D 5D 6S"
)
FREECELL = freecell("2D 9D 8S 7H", "8C", "TS", "AH", "", "3D KD", "5C", cells="QC")


def test_the_klondike_ring_wraps_both_ways():
    seat = Seat(KLONDIKE)
    assert [seat.press("right") for _ in range(13)] == [
        "8 of clubs, column 2",
        "10 of spades, column 3",
        "Ace of hearts, column 4",
        "Empty, column 5",
        "King of diamonds, column 6, 1 face down",
        "King of spades, column 7, 36 face down",
        "Stock, 2 cards",
        "6 of spades, waste",
        *(f"Empty, foundation {number}" for number in (1, 2, 3, 4)),
        "7 of hearts, column 1, 2 face down",
    ]
    assert seat.press("shift+tab") == "Empty, foundation 4"


def test_the_freecell_ring_has_cells_before_foundations():
    seat = Seat(FREECELL)
    assert seat.press("8", "tab") == "Queen of clubs, cell 1"
    assert [seat.press("0") for _ in range(4)][2:] == ["Free, cell 4", "Queen of clubs, cell 1"]
    assert seat.press("9", "left") == "Free, cell 4"


def test_covered_cards_are_one_stop_and_edges_answer():
    seat = Seat(KLONDIKE)
    keys = ["down", "up", "up", "up", "up", "home", "end", "0", "up", "enter"]
    assert [seat.press(key) for key in keys] == [
        "7 of hearts, last",
        "8 of spades",
        "9 of diamonds",
        "2 face down",
        "2 face down, top",
        "9 of diamonds",
        "7 of hearts",
        "6 of spades, waste",
        "2 covered",
        "Covered: only the last card plays",
    ]


def test_a_refusal_keeps_the_cards_in_hand_and_the_focus_ends_on_the_destination():
    seat = Seat(KLONDIKE)
    assert seat.press("home", "enter") == "9 of diamonds and 2 more, held"
    assert seat.press("right", "enter") == "Needs a red 7. Still held"
    assert seat.press("right") == "10 of spades, column 3, fits"
    assert seat.press("enter") == "9 of diamonds and 2 more to column 3. Turns up 4 of clubs"
    assert (seat.table.focus, seat.table.hand) == (Focus(column(3)), ())


def test_the_destination_may_be_reached_from_either_side():
    seat = Seat(KLONDIKE)
    assert seat.press("enter", *["left"] * 12, "enter").startswith("7 of hearts to column 2")


def test_a_digit_moves_whichever_part_of_the_run_fits():
    assert Seat(KLONDIKE).press("enter", "3").startswith("9 of diamonds and 2 more to column 3")
    assert Seat(KLONDIKE).press("home", "enter", "2").startswith("7 of hearts to column 2")


def test_an_empty_freecell_column_takes_exactly_what_is_held():
    assert Seat(FREECELL).press("enter", "5").startswith("7 of hearts to column 5")
    assert Seat(FREECELL).press("up", "enter", "5").startswith("8 of spades and 1 more to column 5")


def test_a_digit_tells_when_the_fitting_part_is_too_long():
    board = freecell("9D 8S 7H", "TS", "2C", "3C", "4C", "5C", "6C", cells="QC QD QH")
    assert Seat(board).press("enter", "2") == "Only 2 cards can move at once. Still held"


def test_zero_and_nine_put_cards_down():
    seat = Seat(FREECELL)
    assert seat.press("enter", "0") == "7 of hearts to cell 2. Leaves 8 of spades, playable"
    assert seat.table.focus.pile == Pile(Area.CELL, 2)
    assert seat.press("4", "enter", "9") == "Ace of hearts to foundation. Column 4 empty"


def test_g_and_p_leave_the_focus_where_it_is():
    seat = Seat(KLONDIKE)
    assert seat.press("g") == "Needs the ace of hearts first"
    assert seat.press("p").startswith("9 of diamonds and 2 more to column 3")
    assert seat.table.focus == Focus(column(1))
    assert seat.press("4", "enter", "right", "g").startswith("Ace of hearts to foundation")
    assert seat.table.focus == Focus(column(5))
    assert seat.press("2", "p") == "Nowhere to go"


def test_p_prefers_foundation_then_building_then_a_cell_to_an_empty_column():
    seat = Seat(FREECELL)
    assert seat.press("4", "p").startswith("Ace of hearts to foundation")
    assert seat.press("7", "p").startswith("5 of clubs to cell 2")
    assert seat.press("6", "p").startswith("King of diamonds to column 4")


def test_drawing_leaves_the_focus_and_puts_held_cards_back_saying_so():
    seat = Seat(KLONDIKE)
    assert seat.press("up", "enter", "f") == "Foundations empty"
    assert seat.press("space") == "8 of spades and 1 more put back. 3 of clubs"
    assert (seat.table.focus, seat.table.hand) == (Focus(column(1), 1), ())


def test_a_held_waste_card_is_put_back_by_a_draw():
    seat = Seat(KLONDIKE)
    assert seat.press("0", "enter", "space") == "6 of spades put back. 3 of clubs"
    assert seat.table.focus == Focus(WASTE)


@pytest.mark.parametrize("cancel", ["enter", "escape"])
@pytest.mark.parametrize("board", [KLONDIKE, FREECELL, klondike(up="H-3")])
def test_picking_up_and_cancelling_harms_no_pile(board, cancel):
    seat, lifted = Seat(board, rules="standard"), 0
    start = seat.game.position
    for pile in seat.table.rules.piles:
        if pile.area is not Area.STOCK:
            seat.press("home", "enter")
        if seat.table.hand:
            assert seat.press(cancel).endswith("put back")
            lifted += 1
        seat.press("right")
    assert lifted and (seat.game.position, len(seat.game.steps)) == (start, 1)


@pytest.mark.parametrize(
    "board", [klondike(), freecell("QH", up="C-K D-K H-J")], ids=["klondike", "freecell"]
)
@pytest.mark.usefixtures("no_storing")
def test_every_key_on_every_kind_of_empty_pile_is_answered(board):
    table = Seat(board).table
    empty = {pile.area: pile for pile in table.rules.piles if not table.view.cards(pile)}
    assert len(empty) >= 3
    for pile in empty.values():
        for key in KEYS:
            seat = Seat(board)
            seat.table.focus = Focus(pile)
            seat.press(key)
            assert len(seat.said) == 2 and seat.said[1]


def test_capitals_work_but_a_small_a_moves_nothing():
    seat = Seat(KLONDIKE)
    assert seat.press("shift+f") == "Foundations empty"
    assert "Caps Lock" in seat.press("a") and seat.game.index == 0
    assert seat.press("shift+a") == "Auto-move on. Auto: ace of hearts. Column 4 empty"
    assert seat.press("u") == (
        "Back from the foundations: ace of hearts. Column 4: ace of hearts, playable"
    )
    assert seat.press("shift+a") == "Auto-move off"


def test_on_means_safe_for_a_player_who_chose_safe():
    assert Seat(klondike("9C"), auto="safe").press("shift+a", "shift+a").endswith("safe cards only")


def test_a_long_chain_is_summed_up():
    seat = Seat(freecell("9S 4H 3H", "2H AH", "TS AC"))
    assert seat.press("shift+a") == (
        "Auto-move on. Auto, up to ace of clubs, 4 of hearts. "
        "Column 1: 9 of spades. Column 3: 10 of spades. Column 2 empty"
    )


def test_the_web_keys():
    seat = Seat(KLONDIKE, keymap="web")
    assert seat.press("space", "right", "space").startswith("7 of hearts to column 2")
    assert seat.press("4", "f", "g") == "Ace of hearts"
    assert seat.press("d") == seat.press("z") == "3 of clubs"


def test_skip_stops_at_the_first_playable_card():
    seat = Seat(klondike("8S", stock="2C 3C 7H 7D"))
    assert seat.press("x") == "7 of hearts, playable. 3 draws"
    assert seat.press("x") == "7 of diamonds, playable"
    assert seat.press("x") == "7 of hearts, playable. 4 draws, turning over"


def test_skip_wastes_no_moves_on_cards_known_to_be_useless():
    seat = Seat(klondike("8S", stock="2C 3C"))
    assert seat.press("x").startswith("Nothing playable to draw. 3 of clubs. 2 draws")
    assert (seat.press("x"), seat.game.step.moves) == ("Nothing playable to draw", 2)


def test_skip_finds_a_card_that_only_the_next_pass_brings_on_top():
    seat = Seat(deal=1, draw=3, typed=True)
    assert "4 of diamonds, playable" in seat.type("skip", "AD f", "skip")


def test_skip_goes_round_to_the_card_that_it_left_if_no_other_plays():
    seat = Seat(deal=4, draw=3)
    assert seat.press("x").startswith("6 of spades, playable")
    assert seat.press("x").startswith("6 of spades, playable")


def test_a_king_alone_in_its_column_is_not_called_playable():
    assert Seat(klondike("<KH> AS")).press("g").endswith("king of hearts")


def test_a_rank_that_does_not_fit_is_told_what_would():
    assert Seat(deal=2, variant="spider", suits=2, typed=True).type("queen 2").startswith("Needs")


ALMOST = "Foundations: H-Q C-K D-K S-K\nKH\n:\n:\n:\n:\n:\n:\n:"


@pytest.mark.parametrize(
    "keys", ["enter left enter", "enter 9", "g", "p", "shift+a", "m enter", "h enter", "v enter"]
)
def test_every_route_to_the_last_card_wins(keys):
    seat = Seat(ALMOST)
    assert "You won" in seat.press(*keys.split())
    assert seat.last.urgent
    assert seat.press("u") == seat.press("enter") == "Game over: press N for another"


def test_the_mouse_and_a_typed_move_and_auto_move_win_too():
    assert "You won" in Seat(ALMOST).give(Command(Action.SEND, place=Focus(column(1))))
    assert "You won" in Seat(ALMOST, typed=True).type("kh f")
    assert "You won" in Seat(ALMOST, auto="all").said[0]


def test_a_refused_drop_puts_the_cards_back():
    seat = Seat(KLONDIKE)
    seat.give(Command(Action.SELECT, place=Focus(column(1), 1)))
    assert seat.table.hand == (card("8S"), card("7H"))
    assert seat.give(Command(Action.DROP, place=Focus(column(2)))).startswith("Needs a red 7")
    assert not seat.table.hand


def test_a_chain_tells_where_each_foundation_has_got_to():
    seat = Seat(freecell("2H AH 2S", up="S-A C-K D-K"), verbosity="brief", typed=True)
    assert "Up to 2 spades, 2 hearts. Column 1 empty" in seat.type("auto")
