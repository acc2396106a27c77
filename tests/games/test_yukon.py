import pytest

from tests.deals import solved
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching", "no_storing")

# The 8 of hearts lies in the middle of column 2, and the 9 of clubs is about to turn in column 1.
BOARD = """# solitario: yukon
Foundations: H-7 C-7 D-7 S-7
<9C> TD
KS 8H KC 9D QS
JC
<TS> 8D QD TH
KH JS QH 9S 8S
KD JH 9H 8C
QC TC JD
"""


def seated(**options):
    return Seat(BOARD, variant="yukon", **options)


@pytest.mark.parametrize("row", solved("yukon")[:2], ids=["first", "second"])
def test_a_reference_win_replays_when_typed(row):
    assert "You won" in Seat(row["board"], variant="yukon", typed=True).type(*row["moves"])


def test_a_move_names_the_cards_that_it_makes_playable_wherever_they_lie():
    said = seated(typed=True).type("TD 3")
    assert "Turns up 9 of clubs, playable. Playable: 8 of hearts, column 2" in said
    assert "8 of diamonds, column 4" in said


def test_a_group_moves_in_any_order_and_is_never_read_as_a_range():
    seat = seated(typed=True)
    assert seat.type("TD 3", "8H 1").startswith("8 of hearts and 3 more to column 1")
    assert seat.type("column 1") == (
        "Column 1: 9 of clubs, 8 of hearts, king of clubs, 9 of diamonds, queen of spades"
    )


def test_j_i_and_m_reach_the_middle_of_a_column():
    seat = seated()
    seat.press("enter", "3", "2")
    assert seat.press("j") == "8 of hearts, playable"
    assert "Takes 8 of diamonds, column 4, under 2" in seat.press("1", "i")
    assert any(seat.press("m").startswith("8 of diamonds and 2 more") for _ in range(9))


def test_a_digit_asks_which_when_two_cards_of_a_group_fit():
    board = BOARD.replace("8H KC", "8H 8D KC").replace("<TS> 8D", "<TS>")
    seat = Seat(board, variant="yukon")
    assert seat.press("enter", "3", "2", "enter", "1").startswith("Which? 8 of hearts to column 1")


def test_a_move_names_a_card_that_it_lets_go_up():
    answer = Seat(deal=20, variant="yukon", typed=True).type("AS f")
    assert "2 of spades" in answer.partition("Playable")[2]
