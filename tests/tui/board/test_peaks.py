"""Golf, TriPeaks and Pyramid, where a card can only leave."""

import pytest

from solitario.engine.board_text import Board as BoardText
from solitario.engine.board_text import parse_board
from solitario.engine.moves import read_move
from solitario.engine.position import STOCK, WASTE
from solitario.engine.variants import rules_for
from solitario.play.session import Opening
from tests.deals import card
from tests.tui.board.eyes import Board, cards_on, face_up, focused_card, where

pytestmark = pytest.mark.usefixtures("little_searching")

SIZES = [(40, 12), (80, 24), (200, 55)]
WINS = {
    ("golf", 4, "french"): """
        4C w, 5H w, draw, 8D w, 7S w, 6D w, 7C w, 8H w, draw, AC w, 2S w, 3D w, 4H w, 3C w,
        draw, QH w, draw, 9S w, TS w, 9D w, TC w, draw, TH w, draw, KH w, AS w, draw, draw,
        draw, draw, 5C w, 6C w, 5S w, 4D w, 3S w, 2C w, AH w, KS w, QC w, JS w, QS w, KD w,
        draw, 8C w, draw, draw, draw, 6S w, 5D w""",
    ("tripeaks", 1, "french"): """
        9D w, 8D w, 7C w, 6H w, draw, draw, JS w, draw, JD w, draw, 6D w, 5S w, 4C w, draw,
        2C w, AS w, 2H w, 3S w, 2D w, draw, 4H w, 5D w, 4S w, draw, KD w, draw, draw, draw,
        9S w, 8H w, draw, draw, 5C w, draw, draw, 9C w, TC w, JC w, draw, draw, 9H w, draw,
        7S w, draw, draw, draw, draw, KC w, QC w""",
    ("pyramid", 3, "french"): """
        5S 8H, draw, AD QH, draw, draw, draw, draw, JS 2S, TD 3S, 2C JH, draw, 3D TH, draw,
        draw, AS QD, draw, draw, draw, draw, 5D 8S, 5C 8D, 4C 9S, AH QC, 6D 7S, draw, draw,
        5H 8C, 7H 6S, draw, draw, draw, draw, 9D 4S, draw, JC 2H, 9H 4D, draw, 7C 6H, JD 2D,
        4H 9C, TS 3C, KH f, draw, 6C 7D, KC f, draw, draw, QS AC, 3H TC""",
    ("pyramid", 6, "italian"): """
        QH AD, 2D JH, 4D 6S, 4H 6H, draw, draw, draw, draw, 7C 3D, KC f, draw, draw, AH QC,
        5C 5H, JD 2C, draw, draw, 3C 7S, draw, draw, draw, draw, draw, draw, draw, draw,
        draw, QS AS, 4C 6D, JS 2H, KS f, draw, draw, draw, 6C 4S""",
}
TWO_PARTNERS = """
Talon: 6C 5H AS 8H 7S
Waste: 6D
QH
KS 7D
- - -
- - - -
- - - - -
- - - - - -
- - - - - - -"""


def two_partners(**options):
    position = parse_board(rules_for("pyramid"), TWO_PARTNERS)
    return Board(opening=Opening("board", board=BoardText("pyramid", position)), **options)


def draw(board):
    x, y = where(board.screen, "Stock") if "Stock" in board.text else (4, -1)  # no room for names
    arrow = next((sign for sign in ("[ → ]", "[ ↻ ]") if sign in board.text), None)
    board.click(where(board.screen, arrow) if arrow else (x, y + 1))


@pytest.mark.parametrize("dragging", [False, True], ids=["clicks", "drags"])
@pytest.mark.parametrize(("variant", "deal", "pack"), WINS)
@pytest.mark.usefixtures("no_storing")
def test_each_is_won_by_mouse(variant, deal, pack, dragging, clock):
    size = (40, 12) if dragging else (80, 24)
    board = Board(deal=deal, variant=variant, size=size, animation=False, pack=pack, wrap=True)
    for move in (read_move(text.strip()) for text in WINS[variant, deal, pack].split(",")):
        clock.now += 1
        board.click((0, size[1] - 2))  # puts a long announcement away
        assert set(cards_on(board.screen)) == face_up(board.table)
        if move.card is None:
            draw(board)
        elif dragging and move.partner:
            board.drag(board.at(str(move.card)), board.at(str(move.partner)))
        elif dragging and move.target == WASTE:
            board.drag(board.at(str(move.card)), board.at(str(board.table.view.last(WASTE))))
        elif board.click(board.at(str(move.card))) and board.table.hand:
            board.click(board.at(str(move.partner)))
    assert "You won" in board.text


@pytest.mark.parametrize("size", SIZES)
def test_the_stocks_card_pairs_at_a_click_and_the_arrow_draws_it(size, clock):
    board = two_partners(size=size)
    board.click(board.at("6C"))
    assert board.table.view.cards_left == 2 and "Stock 4" in board.text
    board.press("u")
    clock.now += 1
    draw(board)
    assert board.table.view.last(WASTE) == card("6C") and board.table.view.cards_left == 3
    clock.now += 1
    board.click(board.at("5H"))  # it has no partner
    assert board.table.view.last(WASTE) == card("5H")


def test_the_redeals_count_down_and_then_the_arrow_goes():
    board, shown = Board(deal=5, variant="pyramid"), []
    for _ in range(2 * 25 + 24):
        shown.append(board.words.partition("Redeals ")[2][0])
        draw(board)
    assert "".join(shown) == "2" * 25 + "1" * 25 + "0" * 24
    assert not {"→", "↻"} & set(board.text)


def test_a_dragged_card_marks_its_partners_and_a_wrong_drop_plays_nothing():
    board = two_partners()
    board.mouse(0, board.at("7D"))
    board.mouse(32, (60, 12))
    assert board.at("7D") == (60, 12) and board.text.count("▼") == 2
    board.mouse(0, (60, 12), released=True)
    board.drag(board.at("7D"), board.at("KS"))
    assert (board.game.step.moves, board.table.hand, board.lines[-3][1]) == (0, (), "✗")


def test_a_double_click_does_not_play_the_card_beneath():
    board = Board(opening=Opening("tutorial"), variant="pyramid")
    said = len(board.said)
    board.click(*[board.at("KS")] * 2)
    assert (board.game.step.moves, len(board.said)) == (1, said + 1)


def test_the_focus_is_drawn_on_the_covered_card_that_up_reaches():
    board = two_partners()
    board.press("up")
    assert focused_card(board.screen) == card("QH")


def test_down_reaches_a_stock_that_lies_under_the_peaks_and_up_comes_back():
    board = Board(deal=5, variant="tripeaks")
    board.press("down")
    assert board.table.focus.pile == STOCK
    board.press("up")
    assert focused_card(board.screen) in face_up(board.table) - {board.table.view.last(WASTE)}


@pytest.mark.parametrize("size", SIZES)
def test_a_game_with_no_move_left_has_a_panel_with_its_result(size):
    board = Board(deal=5, variant="golf", size=size)
    while not board.table.over:
        board.press(*["m", "enter"] if board.scene.table.ways else ["space"])
    assert "Game over" in board.text and f"Left {board.table.view.cards_left} " in board.words
    assert "↻" not in board.text
    board.press("enter")
    assert board.table.record.deal != 5


def test_the_tutorial_can_be_finished_by_mouse(clock):
    board = Board(opening=Opening("tutorial"), variant="golf", animation=False)
    for clock.now in range(40):
        if not board.session.tutorial:
            break
        task, table = board.scene.mouse_task, board.scene.table
        assert task in board.words or (board.click((0, 22)) and task in board.words)
        named = [one for one in cards_on(board.screen) if board.narrator.say.card(one) in task]
        if "Continue" in task:
            board.button("Continue]")
        elif named or ("each card" in task and table.ways):
            board.click(board.at(str(named[0] if named else table.view.last(table.ways[0][0]))))
        else:
            draw(board)
    assert "That was the tutorial" in board.said[-1]


@pytest.mark.parametrize("variant", ["golf", "pyramid"])
def test_a_double_click_on_the_stock_counts_once(variant):
    board = Board(deal=7, variant=variant)
    x, y = where(board.screen, "Stock")
    board.click(*[(x, y + 1)] * 2)
    assert board.game.step.moves == 1


def test_esc_on_the_panel_of_a_lost_game_opens_the_menu():
    board = Board(deal=4, variant="golf")
    board.press(*["space"] * 16)
    assert board.table.over and board.press("escape") and board.scene.menu
