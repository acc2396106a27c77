"""What a listener hears where the newer games meet the questions, the help and the history."""

import pytest

from solitario.engine.board_text import BoardError, Fault
from tests.deals import read_board
from tests.games.test_clearing import golf, pyramid, tripeaks
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

HALF_OPEN = tripeaks(
    "AD 6S 2S",
    "5C TH 9H 7D 3H 4H",
    "7S JD AC 8S 8H 2D 6D 7H 4D",
    "- - 6H 5D KD 9C 5H QC 6C QS",
    top="TC",
    stock="KC",
)


def test_a_face_down_card_may_help_to_cover_another():
    seat = Seat(HALF_OPEN)
    assert seat.press("1", "i") == "Covers a face-down card, with another face down"
    assert seat.press("up") == "Face down, also under a face-down card"


def test_italian_covers_have_their_articles():
    seat = Seat(pyramid("AH", "5D QS", "8S 2C JC"), language="it")
    assert seat.press("1", "i").startswith("Copre il 5 di quadri, insieme al 2 di fiori")
    assert seat.press("up") == "5 di quadri, anche sotto il 2 di fiori"
    assert seat.type("AH") == "Coperta dal 5 di quadri e dalla donna di picche"
    assert "Libera il 5 di quadri" in Seat(pyramid("5D", "KS", stock="8C"), language="it").press(
        "p"
    )


def test_fits_with_a_rank_names_the_card_and_passes_over_the_waste():
    seat = Seat(golf("2C 7H", "9D", top="7S", stock="KD"), typed=True)
    assert seat.type("fits 7") == "7 of hearts, column 1. Opens 2 of clubs"
    assert seat.type("w") == "That card is already on the waste"
    assert "waste" in Seat(HALF_OPEN, typed=True).type("fits 10")


@pytest.mark.parametrize("variant", ["golf", "tripeaks", "pyramid"])
def test_there_are_no_foundations_to_read_or_to_learn_of(variant):
    seat = Seat(deal=3, variant=variant, typed=True)
    assert seat.type("foundations") == "No foundations in this game"
    assert "foundations" not in seat.type("help")
    assert "would open" in seat.type("help fits")


def test_moves_of_the_same_ranks_are_told_apart_at_brief():
    seat = Seat(deal=3, variant="pyramid", verbosity="brief")
    first, second = seat.press("m"), seat.press("m")
    assert first.endswith(". Item 1 of 3")
    assert first.split(".")[0] != second.split(".")[0]


def test_a_cleared_table_has_no_open_cards_to_list():
    assert Seat(pyramid("KH")).press("p", "b").startswith("0 cards left")


def test_a_lost_game_keeps_its_result_whatever_is_on_the_table():
    seat = Seat(tripeaks("2D 9S", top="AC"))
    assert "1100 points" in seat.press("p")
    assert "1100 points" in seat.press("escape")
    seat.press("q")
    told = Seat(deal=1, store=seat.store, typed=True).type("history")
    assert "Lost, 1 move" in told and "1100 points" in told


def test_a_lost_daily_deal_is_not_called_new():
    seat = Seat(variant="golf")
    seat.choose("Daily deals", "Golf")
    seat.press(*["space"] * 16)
    while "Game over" not in seat.press("w"):
        seat.press("j", "enter")
    seat.press("escape")
    assert "Golf: lost, try again" in seat.choose("Daily deals")


def test_a_top_row_that_has_gone_is_named_as_the_cause():
    with pytest.raises(BoardError) as refusal:
        read_board(pyramid("-", "5D 8S"))
    assert refusal.value.fault is Fault.HANGING_CARD


def test_yukons_playable_cards_include_those_that_go_up():
    told = Seat(deal=3, variant="yukon").press("b").partition("Playable: ")[2].lower()
    assert "ace of hearts, column 2" in told and "column 4. also 7 of hearts" in told


@pytest.mark.parametrize("variant", ["tripeaks", "pyramid"])
def test_peaks_have_rows_and_no_columns(variant):
    seat = Seat(deal=1, variant=variant, typed=True)
    assert seat.type("row").startswith("Which row?") and seat.type("row 8") == "No such row"


def test_a_resumed_pyramid_names_no_card_as_drawn_but_the_one_on_the_stock():
    seat = Seat(deal=3, variant="pyramid")
    seat.press("space", "q")
    assert "drawn" not in Seat(store=seat.store).press("enter")


def test_a_pair_that_was_not_named_is_named_once_its_twin_has_gone():
    seat = Seat(deal=192, variant="pyramid", typed=True)
    assert "4 of diamonds" not in seat.said[0].rpartition("Playable")[2]
    assert "Playable: 9 of hearts and 4 of diamonds" in seat.type("9S 4S")


@pytest.mark.parametrize("variant", ["golf", "tripeaks", "pyramid"])
def test_x_stops_only_where_it_says_what_plays(variant):
    seat = Seat(deal=2, variant=variant)
    said = [seat.press("x") for _ in range(5)]
    assert all("playable" in text.lower() or "Nothing" in text for text in said), said


def test_no_partner_is_named_that_lies_over_the_card_or_under_it():
    answer = Seat(deal=1, variant="pyramid").press("up", "i")
    assert answer.count("Pairs with") == 2 and "Pairs with jack of spades" not in answer


def test_d_names_both_cards_that_a_draw_has_shown():
    seat = Seat(deal=1, variant="pyramid")
    assert seat.press("space", "d") == "Stock: jack of hearts, playable. Waste: 10 of spades"


def test_nothing_plays_after_the_win():
    seat = Seat(pyramid("KS", stock="KH"))
    assert "You won" in seat.press("enter")
    assert "Playable" not in seat.press("b") and seat.press("w").startswith("Game over")


def test_cards_opened_together_are_each_called_playable():
    seat = Seat(deal=4, variant="pyramid", pack="italian", typed=True)
    assert "6 of batons, each playable" in seat.type("4C 6S", "7H 3C")


def test_braille_keeps_pairs_apart_and_tells_that_a_partner_is_buried():
    seat = Seat(deal=6, variant="pyramid")
    assert seat.press("w") and "Kdi 10Di+3Di" in seat.last.braille
    seat = Seat(deal=1, variant="pyramid")
    assert seat.press(*["space"] * 3, "5", "i") and "Jhe, waste, under 1" in seat.last.braille


def test_a_pair_that_stands_for_others_says_so():
    answer = Seat(deal=4, variant="pyramid", pack="italian").press("w")
    assert "4 of batons and 6 of swords, among others" in answer


def test_a_review_starts_on_an_open_card():
    seat = Seat(deal=4, variant="tripeaks")
    seat.press(*"pppppp", *["space"] * 23)
    seat.type("review")
    assert "face down" not in seat.press("w")
