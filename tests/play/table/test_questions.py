import pytest

from solitario.engine.position import WASTE
from solitario.play.commands import Action, Command
from tests.deals import freecell, klondike
from tests.seat import Seat

KLONDIKE = klondike(
    "<2D> <4C> 9D 8S 7H", "8C", "TS", "2H 5S", "", "<3D> KD",
    stock="3C JC 7S 7C", waste="4D 7D 6S", up="H-A",
)  # fmt: skip


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("waste", "6 of spades, playable"),
        ("foundations", "Ace of hearts"),
        ("cells", "No cells in this game"),
        ("column 1", "Column 1: 2 face down, 9 of diamonds down to 7 of hearts"),
        ("column 4", "Column 4: 2 of hearts, 5 of spades"),
        ("column 8", "Only 7 columns"),
        ("find 8s", "8 of spades, column 1, under 1 card"),
        ("find 2d", "Not seen yet"),
        ("find ace hearts", "Ace of hearts, on its foundation"),
        (
            "find 7",
            "7 of hearts, column 1. 7 of diamonds, waste, under 1 card, in 7 draws. "
            "Not seen yet: 7 of clubs and spades",
        ),
        ("seen", "Stock: 4 unseen. After turning over: 4 of diamonds. 7 of diamonds. 6 of spades"),
        ("find red 7", "7 of hearts, column 1. 7 of diamonds, waste, under 1 card, in 7 draws"),
        (
            "fits 8s",
            "Already on 9 of diamonds. Goes on 9 of hearts, not seen yet. Already has 7 of hearts. "
            "Would take 7 of diamonds, waste, under 1 card, in 7 draws",
        ),
        ("fits kd", "Goes on no card. Takes queen of clubs or spades, not seen yet"),
        ("score", "Penalty 0 in 0 moves"),
        ("time", "0 seconds"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(line, answer):
    seat = Seat(KLONDIKE, typed=True)
    assert seat.type(line) == answer
    assert len(seat.game.steps) == 1


def test_the_next_cards_come_nearest_first():
    assert Seat(KLONDIKE).press("k").startswith("2 of hearts, column 4, under 1 card. Not seen yet")


def test_asking_twice_spells_a_run_out():
    assert Seat(KLONDIKE).press("c", "c").endswith("9 of diamonds, 8 of spades, 7 of hearts")


def test_where_tells_the_hand_and_its_places_and_only_then_the_deal():
    seat = Seat(deal=617, variant="freecell")
    assert seat.press("enter", "right", "w") == (
        "King of spades, column 2. Holding jack of diamonds. Can go to a cell"
    )
    assert seat.press("w") == "FreeCell, deal 617"


def test_where_tells_when_only_room_is_lacking():
    board = freecell("9D 8S 7H", "TS", "2C", "3C", "4C", "5C", "6C", cells="QC QD QH")
    assert Seat(board).press("j", "w").endswith(". Only room is lacking to go to column 2")


def test_i_is_about_the_held_card_wherever_the_focus_is():
    seat = Seat(freecell("8C 2D 7H", "8S", "6C 3D 4D", cells="6S"))
    assert (
        seat.press("i")
        == seat.press("enter", "right", "i")
        == (
            "Goes on 8 of spades, column 2. Takes 6 of spades, cell 1. "
            "Goes on 8 of clubs, column 1, under 2 cards. Takes 6 of clubs, column 3, under 2 cards"
        )
    )
    assert seat.table.hand
    assert Seat(KLONDIKE).press("home", "up", "i") == "That card is face down"


def test_i_leaves_out_cards_that_are_gone_for_good():
    board = freecell("KH", "QH", "QS", "QC", "KS", "KC", "KD", up="H-J C-J D-Q S-J")
    seat = Seat(board, typed=True)
    assert seat.type("fits qs") == (
        "Goes to its foundation. Goes on king of diamonds, column 7. "
        "Goes on king of hearts, column 1"
    )
    assert seat.type("fits jh") == "Cards stay on the foundations"


def test_b_names_runs_and_empty_columns_and_then_every_card():
    seat = Seat(freecell("2C 9D 8S 7H", "3C 5D 4S", cells="QC"))
    assert seat.press("b").startswith(
        "Column 1: 9 of diamonds down to 7 of hearts, 4 cards. 2: 5 of diamonds, 4 of spades, "
        "3 cards. Columns 3 to 7 empty. 8: "
    )
    assert seat.press("b").startswith("Column 1: 2 of clubs, 9 of diamonds, 8 of spades, 7 of h")


@pytest.mark.parametrize("deal", range(1, 6))
def test_with_draw_three_o_and_l_tell_truly_what_comes_on_top_and_when(deal):
    seat = Seat(deal=deal, draw=3)
    seat.press(*["space"] * 9, "x", "z", "space")  # taking a card shifts the second pass
    before = seat.game.position
    coming = dict(seat.press("o") and seat.events[0].cards)
    places = {
        card: seat.give(Command(Action.FIND, cards=(card,))) and seat.events[0].places[0].draws
        for card in before.stock + before.waste[:-1]
    }
    assert ("never on top" in " ".join(seat.said)) and len(coming) > 6
    tops = {}
    for draws in range(1, 30):
        seat.press("space")
        tops.setdefault(seat.game.position.last(WASTE), draws)
    assert places == {card: tops.get(card) for card in places}
    assert coming == {card: draws for card, draws in places.items() if draws}


def test_draw_three_reads_the_playable_card_first_and_marks_those_that_come_up():
    seat = Seat(KLONDIKE, draw=3)
    assert seat.press("space") == seat.press("d") == "7 of spades. Under: jack of clubs, 3 of clubs"
    assert seat.press("u", "o") == "7 of spades, next draw. 1 draw unseen"
    assert seat.press("o").startswith(
        "Stock: 3 of clubs. Jack of clubs. 7 of spades on top. 1 unseen"
    )


def test_a_card_stays_known_when_undo_turns_it_down_again():
    seat = Seat(KLONDIKE, typed=True)
    assert seat.type("9d 3", "undo", "find 4c") == "4 of clubs, column 1, face down, under 3 cards"


def test_any_run_can_move_once_the_room_is_enough_for_thirteen_cards():
    columns = "KS", "QS", "JS", "TS", "9S"
    assert "Up to 12 cards" in Seat(freecell(*columns, cells="2C 9H")).press("e")
    assert "Any run can move whole" in Seat(freecell(*columns, cells="2C")).press("e")


def test_cells_are_read_with_the_room_left():
    said = Seat(freecell(cells="2C - 9H")).press("e")
    assert said == "2 of clubs, 9 of hearts, 2 free cells. Any run can move whole"
    said = Seat(freecell("KS", "QS", "JS", "TS", "9S", "8S", cells="2C - 9H")).press("e")
    assert said.endswith("Up to 6 cards move together. To an empty column, up to 3")


def test_useful_moves_come_best_first_without_shuffles_and_go_round():
    seat = Seat(KLONDIKE)
    assert [seat.press("m") for _ in range(6)] == [
        "King of spades to column 5, turns a card. 1 of 5",
        "9 of diamonds and 2 more to column 3, turns a card. 2 of 5",
        "King of diamonds to column 5, turns a card. 3 of 5",
        "6 of spades to column 1, from the waste. 4 of 5",
        "Draw. 5 of 5",
        "King of spades to column 5, turns a card. 1 of 5",
    ]


def test_enter_plays_the_offer_that_only_the_history_keys_keep():
    seat = Seat(KLONDIKE)
    offer = seat.press("m")
    assert seat.press("r") == offer
    assert seat.press(",", ".", "enter").startswith(offer.partition(",")[0])
    assert seat.press("m", "f", "enter").endswith("held")


def test_offers_put_held_cards_back_first():
    for key in "mhv":
        assert Seat(KLONDIKE).press("enter", key).startswith("7 of hearts put back. ")


def test_the_history_steps_back_and_forth_and_tells_its_ends():
    seat = Seat(KLONDIKE)
    start, second, third = seat.said[0], seat.press("2"), seat.press("3")
    assert [seat.press(key) for key in ",r,,..."] == [
        *(second, second, start, f"Oldest: {start}"),
        *(second, third, f"Latest: {third}"),
    ]


def test_the_wastes_lower_cards_are_called_covered_and_not_face_down():
    assert Seat(KLONDIKE).press("0", "up", "i") == "Covered: only the last card plays"
    assert Seat(KLONDIKE).press("home", "up", "i") == "That card is face down"


def test_the_tip_on_what_a_card_goes_on_needs_a_card():
    seat = Seat(KLONDIKE, verbosity="full")
    assert "Tip" not in seat.press("5") and "Tip: I tells" in seat.press("2")
