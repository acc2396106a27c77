"""Golf, TriPeaks and Pyramid: their rules, and how they sound."""

import pytest

from solitario.engine.board_text import BoardError, Fault, export_board
from solitario.engine.cards import DECK
from solitario.engine.choices import card_moves
from solitario.engine.variants import rules_for
from solitario.play.events import Note
from solitario.play.session import Opening
from tests.deals import read_board, solved
from tests.fingers import by_quick_keys
from tests.seat import Seat

FILES = ("golf", "golf-wrap", "tripeaks", "pyramid")
ROWS = {"tripeaks": (3, 6, 9, 10), "pyramid": range(1, 8)}

pytestmark = pytest.mark.usefixtures("little_searching")


def golf(*columns, top, stock="", wrap=""):
    table = "\n".join(f": {cards}" for cards in (*columns, *[""] * (7 - len(columns))))
    return on_waste(f"# solitario: golf {wrap}\nTalon: {stock}\n{table}", top)


def tripeaks(*rows, top, stock=""):
    return on_waste(f"# solitario: tripeaks\nTalon: {stock}\n{in_rows('tripeaks', rows)}", top)


def pyramid(*rows, stock="", waste="", redeals=2):
    head = f"# solitario: pyramid\nTalon: {stock}\nWaste: {waste}\nRedeals: {redeals}"
    return f"{head}\n{in_rows('pyramid', rows)}"


def in_rows(variant, rows):
    places = [row.split() for row in (*rows, *[""] * 7)]
    padded = ([*row, *"-" * 10][:size] for row, size in zip(places, ROWS[variant], strict=False))
    return "\n".join(map(" ".join, padded))


def on_waste(board, top):
    played = [card for card in map(str, DECK) if card not in board + top]
    return f"{board}\nWaste: {' '.join(played)} {top}"


@pytest.mark.parametrize("name", FILES)
def test_reference_wins_replay_typed_and_by_keys(name):
    for row in solved(name)[:2]:
        assert "You won" in Seat(row["board"], typed=True).type(*row["moves"])
        seat = Seat(row["board"])
        for move in row["moves"]:
            seat.press(*by_quick_keys(seat.table, move))
        assert seat.game.won


def test_golf_deals_are_those_of_freecells_shuffle():
    text = export_board(rules_for("golf"), rules_for("golf").deal(1))
    assert "\nJD 5H KH AS 4H\n" in text and "\nWaste: TH\n" in text and "Talon: 8H 2C JH" in text


@pytest.mark.parametrize(
    ("top", "card", "wrap", "plays"),
    [
        ("KS", "QH", "", True),
        ("KS", "AH", "", False),
        ("AS", "KH", "", False),
        ("KS", "AH", "wrap", True),
        ("AS", "KH", "wrap", True),
        ("7S", "7H", "wrap", False),
    ],
)
def test_what_goes_on_the_waste(top, card, wrap, plays):
    seat = Seat(golf(f"4C {card}", top=top, stock="9C", wrap=wrap))
    said = seat.press("enter")
    assert (seat.game.index == 1) is plays and said.startswith("Needs") is not plays


def test_a_draw_says_what_plays_on_it_and_otherwise_only_the_card():
    seat = Seat(golf("4C 9H", "2D", top="KS", stock="6C TD 5S"), verbosity="brief")
    assert seat.press("space") == "Six"
    assert seat.press("space") == "Ten. Playable: nine"
    assert seat.press("p") == "Nine. Opens four"


def test_the_cards_opened_that_play_come_first_and_are_named_once():
    def said(stock):
        rest = "5S JS 9S 4S".replace(stock, "")
        return Seat(
            pyramid("KS", "2D 8C", "- KH -", stock=f"{stock} {rest}"), verbosity="brief"
        ).type("KH f")

    assert said("5S") == "King. Opens eight, playable; two"
    assert said("JS") == "King. Opens two, playable; eight"
    assert said("9S") == "King. Opens two, eight"


def test_the_stocks_new_card_is_called_playable_where_it_is_named():
    seat = Seat(pyramid("KS", "7H 2D", stock="6S JC"), verbosity="brief")
    assert seat.type("7 6") == "Seven. Stock: jack, playable"


def test_a_game_begins_with_the_card_to_play_on_and_what_plays():
    seat = Seat(golf("2D", "4C 9H", top="TS", stock="6C"), verbosity="brief")
    assert seat.said[0].endswith("Two, column 1. Waste: ten. Playable: nine")


def test_a_hint_tells_of_a_streak_of_three_but_not_of_two():
    assert Seat(golf("7C 8D 9H", top="TS")).press("h").startswith("9 of hearts, streak of 3")
    said = Seat(golf("8D 9H", top="TS")).press("h")
    assert said.startswith("9 of hearts") and "streak" not in said


def test_x_draws_until_something_plays():
    seat = Seat(golf("4C 9H", top="KS", stock="6C 2C TD 5S"), verbosity="brief")
    assert seat.press("x") == "Ten. Playable: nine"


def test_p_says_the_choices_and_a_rank_is_enough_where_it_means_one_move():
    seat = Seat(golf("9H", "9S", "JC", top="TS", stock="2C"), verbosity="brief")
    assert seat.press("p") == "Which? 9 hearts, 9 spades or jack"
    assert seat.type("9") == "Which? 9 hearts or 9 spades" and seat.game.index == 0
    assert seat.type("jack").startswith("Jack") and seat.game.index == 1


@pytest.mark.parametrize("line", ["7 6", "6 7", "7H 6S", "6S 7H", "seven and six", "7", "6 + 7"])
def test_a_pair_is_typed_in_any_way(line):
    seat = Seat(pyramid("KS", "7H 6S"), typed=True)
    assert "Opens king of spades" in seat.type(line)


def test_a_pile_names_its_card_as_the_partner():
    board = pyramid("KS", "7H 7D", stock="6S", waste="6C")
    assert Seat(board, typed=True).type("7H w").startswith("7 of hearts and 6 of clubs")
    assert Seat(board, typed=True).type("7H stock").startswith("7 of hearts and 6 of spades")


def test_a_card_with_two_partners_is_picked_up():
    seat = Seat(pyramid("KS", "7H 7D", stock="6S", waste="6C"))
    seat.press("enter")
    assert seat.table.hand and seat.game.index == 0
    assert seat.press("j", "enter").startswith("7 of hearts and 6 of spades")


def test_a_covered_king_stays_and_a_card_does_not_pair_with_its_cover():
    seat = Seat(pyramid("KS", "6H 7D", "7H - -", stock="6S"), typed=True)
    assert seat.type("KS f") == "Covered by 6 of hearts and 7 of diamonds"
    assert seat.type("7H 6H") == "Covered by 7 of hearts" and seat.game.index == 0


def test_the_waste_can_be_played_out_on_the_last_pass():
    seat = Seat(pyramid("7S", waste="6H KD", redeals=0))
    assert "Game over" not in seat.said[0]
    assert "cannot be turned over" in seat.press("space")
    assert "You won" in seat.press("p", "p")


def test_the_waste_is_turned_over_twice_and_no_more():
    seat = Seat(pyramid("7S", "6H -", waste="7D 6D KC"))
    seat.press("p")
    passes = [seat.press("space", "space", "space") for _ in range(2)]
    assert "Last pass" in " ".join(seat.said) and "Last pass" not in passes[0]
    assert "cannot be turned over" in seat.press("space")


def test_each_turning_over_spends_one_redeal():
    seat = Seat(pyramid("7S", "6H -", waste="7D 6D"))
    assert "Last pass" not in seat.press("space") and seat.game.position.redeals == 1
    assert "Last pass" in seat.press("space", "space", "space")


def test_a_draw_from_an_empty_stock_is_refused():
    seat = Seat(golf("4C 9H", top="TS"))
    assert "stock is empty" in seat.press("space") and seat.game.index == 0


def test_the_end_is_told_after_the_card_that_brought_it():
    seat = Seat(golf("4C 9H", top="KS", stock="2D"))
    said = seat.press("space")
    assert said.startswith("2 of diamonds") and "Game over: blocked. 2 cards left" in said


def test_a_last_card_that_plays_does_not_end_the_game():
    assert "over" not in Seat(golf("4C 9H", top="KS", stock="TD")).press("space")


def test_nothing_is_playable_after_the_win():
    assert "Playable" not in Seat(pyramid("7S", stock="6H 5D", waste="8C")).type("7")


def test_a_streak_scores_100_then_300_and_a_draw_ends_it():
    seat = Seat(tripeaks("<KC> <KD> -", "7S 8H 2S 3S", top="6D", stock="AS"), typed=True)
    scores = [seat.type(move) and seat.table.standing.score for move in ("7", "8", "draw", "2")]
    assert scores == [100, 400, 400, 500]


def test_the_peaks_add_500_then_1000_then_5000():
    seat = Seat(tripeaks("7S 8H 9D", top="6D"), typed=True)
    scores = [seat.type(move) and seat.table.standing.score for move in "789"]
    assert scores == [600, 600 + 1300, 600 + 1300 + 5500]


def test_a_pyramid_scores_5_a_move_and_more_for_each_row_cleared():
    seat = Seat(pyramid("KS", "7H 6S", "KH - -"), typed=True)
    scores = [seat.type(move) and seat.table.standing.score for move in ("KH", "7", "KS")]
    assert scores == [155, 155 + 255, 155 + 255 + 505]


def test_a_perfect_tripeaks_scores_84900():
    order = [DECK[at % 13 * 4 + at // 13] for at in range(52)]  # each is one above the last
    table = list(map(str, order[28:0:-1]))
    rows = [" ".join(table[start:end]) for start, end in ((0, 3), (3, 9), (9, 18), (18, 28))]
    stock = " ".join(map(str, order[29:]))
    seat = Seat(tripeaks(*rows, top=str(order[0]), stock=stock), typed=True)
    assert "You won" in seat.type(*table[::-1]) and seat.table.standing.score == 84_900


def test_any_win_at_golf_is_better_than_any_loss():
    won, lost = Seat(golf("9H", top="TS")), Seat(golf("4C 9H", top="TS"))
    won.press("p"), lost.press("p")
    assert won.table.standing.score == 0 < lost.table.standing.score == 1
    with_stock = Seat(golf("9H", top="TS", stock="2C 2D"))
    assert "Score minus 2" in with_stock.press("p")


def played_out(seat, greedily):
    while not seat.table.blocked:
        position = seat.game.position
        moves = card_moves(seat.game.rules, position) if greedily or not position.stock else []
        seat.type(str(moves[0].move) if moves else "draw")
        assert len(seat.said) < 200
    return seat.table.standing.score


def test_a_lost_golf_that_equals_the_record_sets_none():
    seat = Seat(variant="golf", deal=1, typed=True)
    best = played_out(seat, greedily=True)
    seat.type("restart")
    assert played_out(seat, greedily=True) == best and "record" not in seat.said[-1]


def test_a_worse_end_after_undoing_leaves_the_result():
    seat = Seat(variant="golf", deal=1, typed=True)
    best = played_out(seat, greedily=True)
    seat.type(*["undo"] * seat.game.index)
    assert played_out(seat, greedily=False) > best
    assert seat.session.saver.tally(seat.game.rules).best_score == best


def test_a_lost_golf_can_set_a_record_that_a_worse_one_leaves():
    seat = Seat(variant="golf", deal=1, typed=True)
    worst = played_out(seat, greedily=False)
    seat.type("restart")
    best = played_out(seat, greedily=True)
    assert best < worst and "New record" in seat.said[-1]
    seat.type("restart")
    assert played_out(seat, greedily=False) == worst and "record" not in seat.said[-1]
    assert seat.session.saver.tally(seat.game.rules).best_score == best


def test_the_focus_stays_on_the_nearest_card_after_a_removal():
    seat = Seat(golf("2C", "9H", "5D", "KD", top="TS", stock="2D"))
    seat.press("2", "enter")
    assert seat.table.focus.pile.number in (1, 3)
    assert [seat.press("right")[:4] for _ in range(5)].count("Empt") == 0


def test_up_and_i_tell_what_a_card_covers_and_what_else_holds_it():
    seat = Seat(pyramid("KS", "7H 6S"))
    assert seat.press("i").startswith("Covers king of spades, with 6 of spades")
    assert seat.press("up") == "King of spades, also under 6 of spades"


def test_k_tells_the_unseen_ranks():
    seat = Seat(golf("9H", top="KS", stock="2C 2D 5S"))
    assert seat.press("k") == "Unseen, 2 each: two. Unseen, one each: five"


def test_a_row_is_read_by_its_number():
    assert Seat(pyramid("KS", "7H 6S"), typed=True).type("row 2").startswith("Row 2: 7 of hearts")


@pytest.mark.parametrize(
    ("board", "fault"),
    [
        (pyramid("KS", "7H 6S").rsplit("\n", 1)[0], Fault.ROW_COUNT),
        (pyramid("KS", "7H 6S").replace("7H 6S", "7H"), Fault.ROW_LENGTH),
        (pyramid("KS", "- 6S", "7H"), Fault.HANGING_CARD),
        (pyramid("KS", "7H 7H"), Fault.DOUBLED_CARD),
        (pyramid("KS", "7H 5S"), Fault.MISSING_CARDS),
        (pyramid("KS", redeals=3), Fault.UNREADABLE_REDEALS),
        (tripeaks("KS", top="2C").replace(" AH", ""), Fault.MISSING_CARDS),
    ],
    ids=lambda value: value if isinstance(value, Fault) else "",
)
def test_a_wrong_board_is_refused_with_its_cause(board, fault):
    with pytest.raises(BoardError) as caught:
        read_board(board)
    assert caught.value.fault is fault


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_three_lessons_are_passed_as_they_are_told(language):
    seat = Seat(opening=Opening("tutorial"), variant="golf", language=language)
    for keys in ("1 enter p space p p", "enter i p p p", "enter 1 enter p space p"):
        seat.press(*keys.split())
        assert seat.game.won
    assert seat.press("enter").startswith(seat.narrator.say(f"note.{Note.TUTORIAL_DONE}")[:15])
