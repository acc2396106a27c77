import random

import pytest

from solitario.engine.position import Area
from solitario.play.commands import Action, Command
from solitario.play.session import Opening
from tests.deals import card, freecell, klondike, spider
from tests.seat import Seat
from tests.tui.board.eyes import Board, cards_on, column_at, under, where

pytestmark = pytest.mark.usefixtures("little_searching")

TABLE = klondike("<2C> 7H 6S", "8S", "8H", "AD", "7D", stock="3C 4C 5C", waste="9C TC 7C")
FELT = (0, 19)
SIZES = [(40, 12), (80, 24), (120, 40)]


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


def test_a_click_on_a_card_that_cannot_take_the_held_one_selects_it(board):
    board.click(board.at("7H"), board.at("8H"))
    assert (board.table.hand, board.game.step.moves) == ((card("8H"),), 0)
    board.drag(board.at("6S"), board.at("7D"))
    assert board.table.view.columns[4] == (card("7D"), card("6S"))


def test_a_click_on_an_empty_pile_that_refuses_says_why_and_keeps_the_cards(board):
    assert "king" in board.click(board.at("7H"), column_at(board.screen, 6))
    assert board.table.hand


@pytest.mark.parametrize("size", SIZES)
def test_bare_felt_puts_cards_back_and_neither_plays_nor_picks_up(size):
    board = Board(TABLE, size=size)
    x, y = board.at("8S")
    below = x, y + {12: 3, 24: 6, 40: 10}[size[1]]
    board.click(below)
    assert len(board.said) == 1
    board.click(board.at("7H"), below)
    assert (board.table.hand, board.game.step.moves) == ((), 0)


@pytest.mark.parametrize("size", SIZES)
def test_a_double_click_plays_to_the_best_place_when_the_foundation_will_not_do(size):
    board = Board(TABLE, size=size)
    board.click(*[board.at("7H")] * 2)
    assert board.table.view.columns[1] == (card("8S"), card("7H"), card("6S"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("third", "landing"), [("8H", 1), ("8C", 2)])
def test_a_drop_goes_to_the_legal_pile_that_the_card_overlaps_most(size, third, landing):
    board = Board(klondike("2D", "8S", third, "3D", "7H"), size=size)
    x, y = board.at(third)
    pitch = x - board.at("8S")[0]
    board.drag(board.at("7H"), (x - max(pitch // 3, 2), y + 1))
    assert board.table.view.columns[landing][-1] == card("7H")


def test_a_drop_counts_even_when_the_pointer_is_on_another_pile(board):
    x, y = board.at("7H")
    pitch = board.at("8S")[0] - x
    board.drag((x + 5, y), (x + 2 * pitch, y))
    assert board.table.view.columns[1][-1] == card("6S")


def test_a_card_that_comes_back_to_its_own_pile_is_not_played_on_the_next(board):
    x, y = board.at("7H")
    board.drag((x, y), FELT, (x + 3, y))
    assert (board.table.hand, board.game.step.moves) == ((), 0)


def test_a_drop_on_any_foundation_sends_the_card_up():
    board = Board(TABLE, size=(120, 40))
    x, y = under(board.screen, "Foundations")
    board.drag(board.at("AD"), (x + 40, y))
    assert board.table.view.cards_up == 1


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
    assert board.table.view.of(Area.CELL)[0] == (card("7H"),)
    board.drag(board.at("7H"), board.at("8S"))
    assert board.table.view.columns[0] == (card("8S"), card("7H"))


def test_the_key_bar_gives_hint_undo_redo_winnable_new_game_and_menu():
    board = Board(deal=7)

    def button(word):
        if word != "Accept" and word not in board.lines[-1]:
            board.button("»")
        return board.button(word)

    button("Hint")
    button("Accept")
    assert board.game.step.moves == 1
    button("Undo")
    assert board.game.step.moves == 0
    button("Redo")
    assert board.game.step.moves == 1
    assert "innable" in button("Winnable?")
    board.resize(120, 40)
    button("New")
    button("Accept")
    assert board.table.record.deal != 7
    assert button("Menu").startswith("Paused")


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", SIZES)
def test_buttons_keep_their_places(size, language):
    board = Board(deal=7, size=size, language=language)

    def places():
        return [board.lines[-1].index(f" {key} ") for key in ("U", "H", "?", "Esc")]

    before = places()
    hint = before[1] + 1, size[1] - 1
    first, plan = board.click(hint), board.click(hint)
    assert first.partition(",")[0] in plan
    assert board.scene.table.offering and places() == before
    board.press("escape", "enter")
    assert board.table.hand and places() == before
    menu = before[-1] + 1, size[1] - 1
    board.click(menu, menu)
    assert board.scene.menu
    board.click(menu)
    assert not (board.scene.menu or board.session.over)


def test_the_key_bar_finishes_a_certain_win():
    board = Board(klondike("KS QH", "KH QS", up="C-K D-K H-J S-J"))
    assert "You won" in board.click(where(board.screen, "Finish"))


def test_a_button_acts_only_when_released_on_it():
    board = Board(deal=1, size=(120, 40))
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
    board.press("enter")
    board.click(where(board.screen, "Winnable deals"))
    assert board.settings.winnable
    board.click(FELT, FELT, FELT)
    assert board.scene.menu is None


def test_a_mouse_that_is_switched_off_does_nothing():
    board = Board(TABLE, mouse=False)
    board.click(board.at("7H"))
    assert len(board.said) == 1
    assert "1000h" not in "".join(board.written)


@pytest.mark.parametrize(
    "variant", ["klondike", "freecell", "spider", "golf", "tripeaks", "pyramid"]
)
def test_wild_mousing_is_safe(variant):
    board, chance = Board(deal=5, variant=variant, draw=3), random.Random(3)
    for _ in range(400):
        point = chance.randrange(-2, 84), chance.choice([chance.randrange(-1, 12), 30])
        board.mouse(chance.choice([0, 0, 0, 32, 32, 1, 35, 64, 65]), point, chance.random() < 0.3)
    assert len(board.said) > 50


def test_a_long_column_scrolls_by_the_wheel_and_by_a_click_on_its_count():
    board = Board(freecell("KS"), size=(40, 12))
    hidden = set(board.table.view.columns[7]) - set(cards_on(board.screen))
    board.click(where(board.screen, "+"))
    assert len(hidden & set(cards_on(board.screen))) == 1 and not board.table.hand
    board.press("1")
    for _ in board.table.view.columns[7]:
        board.mouse(64, (37, 5))
    assert board.table.view.columns[7][0] in cards_on(board.screen)


@pytest.mark.parametrize("size", SIZES)
def test_spider_is_played_by_mouse_and_tells_doubles_apart(size):
    board = Board(spider("7S", "7S", *["2H"] * 7, "8H", stock="3C " * 10), size=size)
    board.drag(column_at(board.screen, 2), board.at("8H"))
    assert [len(cards) for cards in board.table.view.columns] == [1, 0, *[1] * 7, 2]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("variant", ["klondike", "spider"])
def test_the_tutorial_can_be_finished_by_doing_what_it_says_of_the_mouse(variant, size):
    board = Board(opening=Opening("tutorial"), variant=variant, size=size, animation=False)
    for _ in range(40):
        if not board.session.tutorial:
            break
        assert board.scene.mouse_task in board.words
        _obey(board, board.scene.mouse_task)
    assert "That was the tutorial" in board.said[-1]


def _obey(board, task):
    named = [each for each in cards_on(board.screen) if board.narrator.say.card(each) in task]
    if task.startswith("drag"):
        number = task.rpartition(" ")[2]
        end = column_at(board.screen, number) if "column" in task else under(board.screen, "Cells")
        board.drag(board.at(str(named[0])), end)
    elif named:
        board.click(*[board.at(str(named[0]))] * (2 if task.startswith("double") else 1))
    elif task.startswith("play on"):
        board.button("Finish]" if "Finish]" in board.text else "Draw")
    elif "Continue" in task:
        board.button("Continue]")
    else:
        board.button("Draw" if "stock" in task else task.removeprefix("click "))


@pytest.mark.parametrize("modifier", [4, 8, 16], ids=["shift", "alt", "ctrl"])
def test_a_click_counts_with_a_modifier_key_down(modifier):
    board = Board(TABLE)
    board.mouse(modifier, board.at("6S"))
    assert board.table.hand == (card("6S"),)


@pytest.mark.parametrize("size", SIZES)
def test_a_double_click_does_not_reach_what_its_first_click_has_put_there(size, clock):
    board = Board(deal=5, size=size)
    board.press("g", "escape")
    board.choose("Your games")
    for word, title in [("History", "History"), ("Unfinished", "Klondike"), ("Discard", "Discard")]:
        while not board.scene.menu.labels[board.scene.menu.at].startswith(word):
            board.press("down")
        clock.now += 1
        board.click(*[(board.screen.cursor.x + 4, board.screen.cursor.y)] * 2)
        assert board.scene.menu.title.startswith(title)
    assert not board.store.played(1)[0].discarded


def test_a_button_that_stays_takes_quick_clicks():
    board = Board(deal=5)
    board.press("space", "space")
    board.button("Undo"), board.button("Undo")
    assert board.game.index == 0


def test_a_click_during_a_search_stops_it_and_takes_the_card():
    board = Board(deal=1, variant="freecell")
    board.give(Command(Action.WINNABLE), wait=False)
    assert board.session.searching
    assert board.click(board.at("6S")) == "Search stopped. 6 of spades, held"
