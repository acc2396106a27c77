import random

import pytest

from solitario.narration.narrator import Announcement
from tests.deals import card, freecell, klondike
from tests.seat import Seat
from tests.tui.board.eyes import Board, cards_on, column_at, under, where

TABLE = klondike("<2C> 7H 6S", "8S", "8H", "AD", "7D", stock="3C 4C 5C", waste="9C TC 7C")
FELT = (0, 19)


@pytest.fixture(params=[(80, 24), (120, 40)])
def board(request):
    return Board(TABLE, size=request.param)


def test_clicks_and_drags_say_what_the_keys_say(board):
    keys, dragging = Seat(TABLE), Board(TABLE)
    said = [keys.press("up", "enter"), keys.press("right", "enter")]
    board.click(board.at("7H"), board.at("8S"))
    dragging.drag(dragging.at("7H"), FELT, column_at(dragging.screen, 2))
    assert board.said[1:] == dragging.said[1:] == said
    assert board.game.position == dragging.game.position == keys.game.position


def test_dragged_cards_follow_the_pointer(board):
    board.mouse(0, board.at("7H"))
    board.mouse(32, (30, 12))
    assert (board.at("7H"), board.at("6S")) == ((30, 12), (30, 13))
    assert card("2C") not in cards_on(board.screen)


@pytest.mark.parametrize("end", ["8H", "7H", None])
def test_a_drag_that_leads_nowhere_puts_the_cards_back(board, end):
    home = board.at("7H")
    assert "put back" in board.drag(home, FELT, board.at(end) if end else FELT).lower()
    assert (board.table.hand, board.game.step.moves, board.at("7H")) == ((), 0, home)


def test_a_shaky_click_is_still_a_click(board):
    x, y = board.at("6S")
    board.drag((x, y), (x + 1, y))
    assert board.table.hand == (card("6S"),)


def test_a_refused_click_keeps_the_cards_and_the_felt_takes_them_back(board):
    board.click(board.at("7H"), board.at("8H"))
    assert board.table.hand
    board.click(FELT)
    assert not board.table.hand


def test_a_click_higher_in_the_column_takes_the_longer_run(board):
    board.click(board.at("6S"), board.at("7H"))
    assert board.table.hand == (card("7H"), card("6S"))


def test_a_clicked_card_can_still_be_dragged(board, clock):
    board.click(board.at("6S"))
    clock.now = 1
    board.drag(board.at("6S"), board.at("7D"))
    assert board.table.view.columns[4] == (card("7D"), card("6S"))


def test_a_double_click_sends_a_card_up_and_a_slow_one_puts_it_back(board, clock):
    ace = board.at("AD")
    board.click(ace)
    clock.now = 1
    board.click(ace)
    assert (board.table.hand, board.table.view.cards_up) == ((), 0)
    board.click(ace, ace)
    assert (board.table.hand, board.table.view.cards_up) == ((), 1)


def test_two_quick_clicks_on_the_stock_are_two_draws_even_with_a_card_in_hand(board):
    board.click(board.at("6S"), *[under(board.screen, "Stock")] * 2)
    assert (board.table.hand, board.table.view.stock[1:]) == ((), ())


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_any_card_of_the_fan_takes_the_one_that_plays(size):
    board = Board(TABLE, draw=3, size=size)
    board.click(board.at("9C"))
    assert board.table.hand == (card("7C"),)


def test_a_key_during_a_drag_ends_it(board):
    board.mouse(0, board.at("7H"))
    board.mouse(32, FELT)
    said = board.press("escape")
    board.mouse(0, board.at("8S"), released=True)
    assert (board.said[-1], board.game.step.moves) == (said, 0)


def test_a_card_goes_to_a_cell_and_back():
    board = Board(freecell("8S 7H"))
    board.drag(board.at("7H"), under(board.screen, "Cells"))
    assert board.table.view.cells[0] == card("7H")
    board.drag(board.at("7H"), board.at("8S"))
    assert board.table.view.columns[0] == (card("8S"), card("7H"))


def test_the_key_bar_gives_hint_undo_new_game_and_menu():
    board = Board(deal=7)

    def button(word):
        return board.click((board.lines[-1].index(word), 23))

    button("Hint")
    button("Accept")
    assert board.game.step.moves == 1
    button("Undo")
    assert board.game.step.moves == 0
    button("New")
    button("Accept")
    assert board.table.record.deal != 7
    assert button("Menu").startswith("Paused")


def test_the_key_bar_finishes_a_certain_win():
    board = Board(klondike("KS QH", "KH QS", up="C-K D-K H-J S-J"))
    assert "You won" in board.click(where(board.screen, "Finish"))


def test_a_button_acts_only_when_released_on_it():
    board = Board(deal=1)
    board.drag(where(board.screen, "Quit"), FELT)
    assert not board.session.over
    board.click(where(board.screen, "Quit"))
    assert board.session.over


def test_menus_take_clicks_and_the_wheel():
    board = Board(deal=1)
    board.mouse(2, FELT)
    board.mouse(64, FELT)
    assert board.scene.menu.at == 0
    board.mouse(65, FELT)
    assert board.scene.menu.at == 1
    assert board.click(where(board.screen, "Options")).startswith("Options")
    board.click(where(board.screen, "Winnable deals"))
    assert board.settings.winnable
    board.click(FELT, FELT)
    assert board.scene.menu is None


def test_a_mouse_that_is_switched_off_does_nothing():
    board = Board(TABLE, mouse=False)
    board.click(board.at("7H"))
    assert len(board.said) == 1
    assert "1000h" not in "".join(board.written)


@pytest.mark.parametrize("variant", ["klondike", "freecell"])
def test_wild_mousing_is_safe(variant):
    board, chance = Board(deal=5, variant=variant, draw=3), random.Random(3)
    for _ in range(400):
        point = chance.randrange(-2, 84), chance.choice([chance.randrange(-1, 12), 30])
        board.mouse(chance.choice([0, 0, 0, 32, 32, 1, 35, 64, 65]), point, chance.random() < 0.3)
    assert len(board.said) > 50


def test_a_click_is_no_drag_when_the_piles_shift_under_it():
    board = Board(freecell("8S 7H", cells="2C 3C AD"))
    board.display.show(Announcement("word " * 110, ""))
    board.display.refresh()
    squeezed = board.at("AD")
    board.click(squeezed)
    assert board.at("AD") != squeezed
    assert board.table.hand == (card("AD"),)
