import random
import re

import pyte
import pytest

from solitario.engine.cards import read_card
from solitario.narration.narrator import Announcement
from solitario.play.session import Opening
from solitario.play.settings import CHOICES
from solitario.tui.board.caption import caption_of
from solitario.tui.board.geometry import SMALLEST
from solitario.tui.board.layout import Motion, lay_out
from solitario.tui.board.screen import Screen
from solitario.tui.board.themes import theme_for
from tests.deals import klondike
from tests.seat import Seat
from tests.tui.board.eyes import TALLEST, Board, cards_on, face_up

pytestmark = pytest.mark.usefixtures("little_searching")

VARIANTS = ("klondike", "freecell")


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (120, 40)])
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.usefixtures("no_storing")
def test_every_face_up_card_shows_and_no_other_through_play_and_undo(variant, size):
    board, chance = Board(deal=7, variant=variant, draw=3, size=size), random.Random(1)
    for _ in range(25):
        board.press(*chance.choice([("m", "enter"), ("m", "enter"), ("space",), ("u",)]), "t")
        assert set(cards_on(board.screen)) == face_up(board.table)
    assert board.game.step.moves


def test_a_card_that_undo_turns_back_is_hidden_again():
    board = Board(klondike("<9C> AH"))
    board.press("g")
    assert "9♣" in board.text
    board.press("u")
    assert "9♣" not in board.text


@pytest.mark.parametrize(("colours", "unicode"), [(256, True), (8, True), (0, False)])
@pytest.mark.parametrize("theme", CHOICES["theme"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_column_of_19_is_whole_at_80_by_24(variant, theme, colours, unicode):
    board = Board(TALLEST[variant], draw=3, theme=theme, colours=colours, unicode=unicode)
    assert len(board.table.view.columns[0]) == 19
    assert set(cards_on(board.screen)) == face_up(board.table)
    assert unicode or board.text.isascii()


@pytest.mark.parametrize("variant", VARIANTS)
def test_resizing_keeps_the_cards_in_hand(variant):
    board = Board(TALLEST[variant])
    board.press("enter")
    before = board.lines
    for size in [(1, 1), (200, 2), (3, 60), (120, 40), (39, 12)]:
        board.resize(*size)
    assert "too small" in board.words
    assert "Ace of spades, held" in board.words
    board.resize(80, 24)
    assert board.lines == before
    board.resize(40, 11)
    assert board.press("2") in board.words
    assert board.table.view.columns[1][-1] == read_card("AS")


@pytest.mark.parametrize(("theme", "colours"), [("classic", 256), ("light", 8), ("mono", 256)])
def test_the_changes_add_up_to_the_screen_that_a_fresh_start_draws(theme, colours):
    board, chance = Board(deal=3, draw=3, theme=theme, colours=colours), random.Random(2)
    for _ in range(60):
        board.press(chance.choice(["left", "right", "up", "enter", "space", "p", "b", "escape"]))
    message = caption_of(
        board.narrator.say, board.last, board.events, theme_for(theme, colours, True)
    )
    canvas = lay_out(board.scene, message, (80, 24), theme_for(theme, colours, True), Motion())
    fresh = pyte.Screen(80, 24)
    pyte.Stream(fresh).feed(Screen(board.terminal.codes).update(canvas))

    def seen(screen):
        cells = (screen.buffer[y][x] for y in range(24) for x in range(80))
        return [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells]

    assert seen(board.screen) == seen(fresh)


@pytest.mark.parametrize(("unicode", "marks"), [(True, "►◄↑▼*"), (False, "><^v*")])
def test_marks_need_no_colour(unicode, marks):
    left, right, held, target, offered = marks
    board = Board(klondike("<2C> 7H 6S", "8S", "8H", "8C"), theme="mono", unicode=unicode)

    def beside(code):
        x, y = board.at(code)
        return board.lines[y][x - 2 : x + 7]

    assert (beside("6S")[0], beside("6S")[-1]) == (left, right)
    board.press("up", "enter")
    assert [code for code in ("7H", "6S", "8S", "8H") if held in beside(code)] == ["7H", "6S"]
    assert [code for code in ("8S", "8H", "8C") if target in beside(code)] == ["8S", "8C"]
    board.press("m")
    assert offered in beside(str(board.session.pending.option.move.card))
    (x, y), (black_x, black_y) = board.at("8H"), board.at("8S")
    assert board.screen.buffer[y][x].underscore
    assert not board.screen.buffer[black_y][black_x].underscore


def test_only_the_foundation_that_takes_the_card_is_marked():
    board = Board(klondike("AH"))
    board.press("enter")
    assert board.text.count("▼") == 1


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_real_cursor_is_on_the_focused_card(size):
    board = Board(klondike("7H 6S", "8S", waste="2C 3C 4C"), size=size, draw=3)
    for key, code in [("up", "7H"), ("right", "8S"), ("0", "4C")]:
        board.press(key)
        x, y = board.at(code)
        assert board.screen.cursor.y == y
        assert x < board.screen.cursor.x < board.lines[y].index("◄")
    assert not board.screen.cursor.hidden


def test_odd_text_stays_text_and_keeps_its_place():
    board = Board(deal=1)
    board.press("t")
    before = board.lines
    board.display.show(Announcement("x" + "紙牌" * 30 + " e\u0301 \x1b[2J end", ""))
    board.display.refresh()
    assert board.text.count("紙") == 30
    assert "é [2J end" in board.words
    board.press("r")
    assert board.lines == before


def test_the_heading_tells_score_moves_and_time():
    board = Board(deal=12, rules="standard")
    board.press("space", "space")
    board.now = 3725
    board.press("left")
    assert re.search(r"Klondike.*deal 12.*Points 0 +Moves 2 +Time 1:02:05", board.lines[0])


def test_the_key_bar_shows_the_keys_in_force():
    assert "Space Draw" in Board(deal=1).lines[-1]
    board = Board(deal=1, keymap="web", size=(120, 40))
    assert "D Draw" in board.lines[-1]
    assert "F Send up" in board.lines[-1]


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
@pytest.mark.parametrize("keys", ["? enter", "? 2 enter", "? 3 enter", "escape 6 enter"])
def test_each_menu_item_can_be_read_whole(keys, size, language):
    board = Board(deal=1, language=language, size=size)
    board.press(*keys.split())
    for label in board.scene.menu.labels:
        row = board.screen.cursor.y
        assert "►" in board.lines[row] or label in board.words
        assert all(word in board.text for word in label.replace(": ", " ").split())
        board.press("down")


def test_a_question_over_a_menu_has_the_cursor():
    board = Board()
    board.choose("Choose", "Klondike", "Deal by number")
    assert board.said[-1] in board.lines[board.screen.cursor.y]
    assert "Enter Confirm" in board.lines[-1]


def test_the_tutorials_task_stays_in_sight():
    board = Board(opening=Opening("tutorial"))
    board.press("right", "left", "b")
    for key in ("right", "up"):
        assert board.words.count("to pick up the 7 of hearts") == 1
        assert board.press(key) in board.words


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)])
def test_the_cursor_hides_neither_the_name_nor_the_sign_of_a_card_in_hand(size):
    for code in ("TH", "9H"):
        board = Board(klondike(code), size=size)
        board.press("enter")
        cursor = board.screen.cursor
        assert "↑" in board.lines[cursor.y]
        assert board.lines[cursor.y][cursor.x] in " ►"


def test_no_key_above_a_pile_reads_as_a_count():
    text = Board(deal=1, variant="freecell", size=(120, 40)).text
    assert re.search(r"Cells +Foundations +\n", text)


def test_the_start_menu_keeps_its_logo_beside_a_saved_game():
    board = Board(deal=1)
    board.press("space")
    start = Board(store=board.store)
    assert "Resume" in start.text
    assert re.search("S +O +L +I +T +A +R +I +O", start.text)


def test_the_status_line_explains_the_item_instead_of_repeating_it():
    board = Board()
    assert "longest column first" in board.words
    for _ in board.scene.menu.labels:
        label = board.scene.menu.labels[board.scene.menu.at]
        assert label not in " ".join(board.lines[-3:-1])
        assert board.scene.menu.meaning in board.words
        board.press("down")
    board.choose("Choose", "Klondike", "Rules")
    assert "shortest column first" in board.words


def test_a_theme_shows_as_the_focus_reaches_it():
    board = Board(deal=1)
    board.press("escape")
    board.choose("Options", "Look")
    board.choose("Theme")
    felt = board.screen.buffer[20][0].bg
    board.press("down")
    assert board.screen.buffer[20][0].bg != felt
    board.press("escape")
    assert board.screen.buffer[20][0].bg == felt


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", CHOICES["variant"])
def test_each_page_of_the_help_fits_80_by_24(variant, language):
    board = Board(deal=1, variant=variant, rules="standard", draw=3, language=language)
    board.press("?")
    for _ in board.scene.menu.labels[:-1]:
        board.press("enter")
        assert not {"▲", "▼"} & set(board.text)
        assert board.scene.menu.labels[-1].split()[-1] in board.text
        board.press("escape", "down")


def test_only_the_board_puts_the_theme_first_and_has_help_on_the_mouse():
    for seat, drawn in ((Board(deal=1), True), (Seat(deal=1), False)):
        seat.press("escape")
        assert seat.choose("Options", "Look").startswith("Look. Theme") is drawn
        seat.press("escape", "?")
        assert seat.press("4").startswith("Mouse") is drawn
