import random
import re
from itertools import combinations

import pyte
import pytest

from solitario.engine.cards import read_card
from solitario.engine.variants import rules_for
from solitario.narration.narrator import Announcement
from solitario.play.session import Opening
from solitario.play.settings import CHOICES
from solitario.tui.board.geometry import SMALLEST, geometry, table_rows
from solitario.tui.board.layout import lay_out
from solitario.tui.board.screen import Screen
from solitario.tui.board.themes import theme_for
from tests.deals import freecell, klondike
from tests.tui.board.eyes import NEARLY_WON, TALLEST, Board, cards_on, face_up

VARIANTS = ("klondike", "freecell")
CLASSIC = theme_for("classic", 256, True)


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (120, 40)])
@pytest.mark.parametrize("variant", VARIANTS)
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


def test_a_column_too_tall_for_the_window_folds_around_the_focus():
    board = Board(freecell("KS"), size=SMALLEST)
    board.press("8")
    cards = board.table.view.columns[7]
    for card in reversed(cards):
        shown = set(cards_on(board.screen)) & set(cards)
        assert {card, cards[-1]} <= shown
        assert len(shown) + sum(map(int, re.findall(r"\+(\d+)", board.text))) == len(cards)
        board.press("up")


def test_cards_grow_with_the_window():
    sizes = [(64, 18), (80, 24), (120, 30), (120, 40), (200, 60)]
    boards = [Board(deal=1, variant="freecell", size=size) for size in sizes]
    pitches = [board.at("2D")[0] - board.at("JD")[0] for board in boards]
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("variant", VARIANTS)
def test_piles_keep_apart_and_inside_any_window(variant):
    rules = rules_for(variant, "standard", 3)
    for width in range(SMALLEST[0], 160, 3):
        for height in range(SMALLEST[1], 50):
            for rows in {table_rows(height, message) for message in (2, 5, 99)}:
                boxes = [slot.card for slot in geometry(rules, width, height, rows).slots.values()]
                assert all(0 < x < width - w and 1 < y <= rows + 1 - h for x, y, w, h in boxes)
                assert not any(a.holds(b.x, b.y) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_size_from_1_by_1_is_safe(variant):
    board = Board(TALLEST[variant], draw=3)
    board.press("up", "enter")
    holding = board.scene
    board.press("escape", "?", "down", "enter")
    won = Board(NEARLY_WON)
    won.press("g")
    widths, heights = [*range(1, 7), *range(62, 82, 3), 119], [*range(1, 5), *range(16, 42)]
    for scene in (holding, board.scene, won.scene):
        for width in widths:
            for height in heights:
                canvas = lay_out(scene, "word " * 60, (width, height), CLASSIC, celebrated=1.0)
                assert [len(row) for row in canvas.rows] == [width] * height


@pytest.mark.parametrize("variant", VARIANTS)
def test_resizing_keeps_the_cards_in_hand(variant):
    board = Board(TALLEST[variant])
    board.press("enter")
    before = board.lines
    for size in [(1, 1), (200, 2), (3, 60), (120, 40), (40, 10)]:
        board.resize(*size)
    assert "too small" in board.words
    assert "Ace of spades, held" in board.words
    board.resize(80, 24)
    assert board.lines == before
    board.resize(40, 10)
    assert board.press("2") in board.words
    assert board.table.view.columns[1][-1] == read_card("AS")


@pytest.mark.parametrize(("theme", "colours"), [("classic", 256), ("light", 8), ("mono", 256)])
def test_the_changes_add_up_to_the_screen_that_a_fresh_start_draws(theme, colours):
    board, chance = Board(deal=3, draw=3, theme=theme, colours=colours), random.Random(2)
    for _ in range(60):
        board.press(chance.choice(["left", "right", "up", "enter", "space", "p", "b", "escape"]))
    canvas = lay_out(board.scene, board.said[-1], (80, 24), theme_for(theme, colours, True))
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
    assert board.screen.buffer[y][x].reverse
    assert not board.screen.buffer[black_y][black_x].reverse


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


@pytest.mark.parametrize("language", ["en", "it"])
def test_long_announcements_are_whole_and_hide_no_card(language):
    board = Board(deal=1, language=language, verbosity="full")
    for keys in (["b"], ["space"] * 24 + ["o"]):
        said = board.press(*keys)
        assert len(said) > 200
        assert said in board.words
        assert face_up(board.table) <= set(cards_on(board.screen))


def test_odd_text_stays_text_and_keeps_its_place():
    board = Board(deal=1)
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
    board = Board(deal=1, keymap="web")
    assert "D Draw" in board.lines[-1]
    board.press("space")
    assert "F Send up" in board.lines[-1]


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
@pytest.mark.parametrize("keys", ["? enter", "? 2 enter", "? 3 enter", "escape 6 enter"])
def test_each_menu_item_can_be_read_whole(keys, size, language):
    board = Board(deal=1, language=language, size=size)
    board.press(*keys.split())
    for label in board.scene.menu.labels:
        row = board.screen.cursor.y
        assert "►" in board.lines[row]
        panel = " ".join(board.lines[row:-3])
        assert all(word in panel for word in label.replace(": ", " ").split())
        board.press("down")


def test_a_question_over_a_menu_has_the_cursor():
    board = Board()
    board.choose("Deal by number")
    assert board.said[-1] in board.lines[board.screen.cursor.y]
    assert "Enter Confirm" in board.lines[-1]


def test_the_tutorials_task_stays_in_sight():
    board = Board(opening=Opening("tutorial"))
    board.press("right", "left", "b")
    for key in ("right", "up"):
        assert board.words.count("to pick up the 7 of hearts") == 1
        assert board.press(key) in board.words
