"""The board answers as it looks."""

import re

import pytest

from solitario.engine.position import STOCK, WASTE, Area, column
from solitario.play.session import Opening
from solitario.play.settings import CHOICES
from tests.deals import card, klondike, spider
from tests.seat import Seat
from tests.tui.board.eyes import Board, cards_on, focused_card, under

pytestmark = pytest.mark.usefixtures("little_searching")

SMALLEST = (40, 12)


@pytest.mark.parametrize("size", [SMALLEST, (120, 40)])
def test_up_and_down_follow_the_picture(size):
    table = klondike("<2C> 7H 6S", "8S", "8H", "9D", stock="3C", waste="7C")
    board, ear = Board(table, size=size), Seat(table)
    assert board.press("up", "up", "up").startswith("Stock")
    assert board.table.focus.pile == STOCK
    board.press("down")
    assert focused_card(board.screen) == card("7H")
    board.press("2", "up")
    assert board.table.focus.pile == WASTE
    board.press("4", "up")
    assert board.table.focus.pile.area is Area.FOUNDATION
    ear.press("up", "up", "up")
    assert ear.table.focus.pile == column(1)
    board.press("1"), ear.press("1")
    keys = [*["right"] * 14, "end", "enter", *["left"] * 14]
    assert [board.press(key) for key in keys] == [ear.press(key) for key in keys]


def test_with_the_piles_beside_the_columns_up_stays_in_its_column():
    board = Board(klondike("8S", stock="3C"))
    board.press("up")
    assert board.table.focus.pile == column(1)
    board.press("9", "up")
    assert board.table.focus.pile == STOCK


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (200, 55)])
@pytest.mark.parametrize("variant", CHOICES["variant"])
def test_with_no_colour_only_the_focus_is_in_reverse(variant, size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    board = Board(deal=5, variant=variant, size=size)
    board.press("right")
    rows = board.screen.buffer
    lit = [(x, y) for y in rows for x in sorted(rows[y]) if rows[y][x].reverse]
    row = board.lines[board.screen.cursor.y]
    assert lit == [(x, board.screen.cursor.y) for x in range(row.index("►"), row.index("◄") + 1)]


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_spider_marks_the_run_that_moves(theme):
    board = Board(spider("KD", "9S 8H 7H 6H", "5S 4H", *["KD"] * 7), theme=theme)

    def marked(code):
        x, y = board.at(code)
        return "┃" in board.lines[y][x - 2 : x]

    assert [code for code in ("9S", "8H", "7H", "6H", "5S", "4H") if marked(code)] == [
        "8H",
        "7H",
        "6H",
    ]


def test_spiders_stock_deals_once_at_a_double_click_and_says_so_in_a_line(clock):
    board = Board(deal=5, variant="spider")
    board.click(*[under(board.screen, "Stock")] * 2)
    assert len(board.table.view.stock) == 40
    assert " ".join(board.lines[-3:-1]).strip() == "Dealt a card to each column"
    clock.now = 1
    board.click(under(board.screen, "Stock"))
    assert len(board.table.view.stock) == 30


def test_a_double_click_on_a_card_with_no_move_leaves_nothing_held():
    board = Board(klondike("7H", "9S"))
    board.click(*[board.at("7H")] * 2)
    assert (board.table.hand, board.game.step.moves) == ((), 0)


@pytest.mark.parametrize("colours", [256, 8])
@pytest.mark.parametrize("theme", ["dark", "contrast", "four-colour"])
def test_four_suits_have_four_colours(theme, colours):
    board = Board(klondike("2C", "7C", "7D", "7H", "7S"), theme=theme, colours=colours)
    places = [board.at(f"7{suit}") for suit in "CDHS"]
    assert len({board.screen.buffer[y][x].fg for x, y in places}) == 4


def test_the_top_row_names_the_daily_deal_and_the_unusual_options():
    assert "daily deal" in Board(opening=Opening("daily"), variant="freecell").lines[0]
    assert "Golf · wrapping · deal 5" in Board(deal=5, variant="golf", wrap=True).lines[0]
    assert "Italian cards" in Board(deal=5, pack="italian").lines[0]


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_bottom_row_has_n_p_and_g(language):
    assert {"N", "P", "G"} <= set(Board(deal=5, language=language).lines[-1].split())


@pytest.mark.parametrize("language", ["en", "it"])
def test_in_the_smallest_window_each_key_has_its_word_and_the_mouse_reaches_all(language):
    board, keys = Board(deal=5, size=SMALLEST, language=language), set()
    for _ in range(8):
        row = board.lines[-1]
        assert not re.search(r" [A-Z]  ", row)
        keys.update(re.findall(r" ([A-Z]) ", row))
        board.button("»")
    assert keys == set("UHNPGYVQ")


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", ["klondike", "freecell", "tripeaks"])
def test_vs_answer_leaves_its_card_in_sight(variant, language):
    board = Board(deal=5, variant=variant, rules="standard", size=SMALLEST, language=language)
    for _ in range(8):
        board.press("v")
        if offered := board.scene.table.offer.card:
            assert offered in cards_on(board.screen) or re.search(r"\d\*", board.text)
        board.press("enter")


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", ["klondike", "freecell", "golf", "pyramid"])
def test_the_tutorial_leaves_its_card_in_sight(variant, language):
    board = Board(opening=Opening("tutorial"), variant=variant, size=SMALLEST, language=language)
    assert board.scene.taught[0] in cards_on(board.screen)
    assert board.scene.task.split()[-1] in board.text


@pytest.mark.parametrize("theme", ["dark", "mono"])
def test_face_down_cards_can_be_counted_with_no_colour(theme):
    board = Board(klondike("<2C> <3C> <4C> 7H"), size=SMALLEST, theme=theme)
    assert board.text.count("╭┬┬╮") >= 3 and "░" not in board.text
    x, y = board.at("7H")
    assert [line[x : x + 4] for line in board.lines[y - 3 : y]] == ["╭┬┬╮"] * 3


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (200, 55)])
@pytest.mark.parametrize(
    ("theme", "colours", "unicode", "suits"),
    [
        *((theme, 256, True, "¶¤Ψ†") for theme in CHOICES["theme"]),
        ("classic", 8, True, "/$Y+"),
        ("mono", 0, False, "/$Y+"),
    ],
)
@pytest.mark.usefixtures("no_storing")
def test_the_italian_pack_has_its_own_suits_and_courts(theme, colours, unicode, suits, size):
    looks = {"theme": theme, "colours": colours, "unicode": unicode, "size": size}
    board = Board(deal=5, variant="pyramid", pack="italian", language="it", **looks)
    board.press("right")
    letters = dict(zip("CDHS", suits, strict=True))
    for cards in board.table.view.of(Area.PEAK):
        rank, suit = str(cards[0])
        assert rank.translate(str.maketrans("JQK", "FCR")) + letters[suit] in board.text
    board.press("b")
    assert not re.search("[♣♦♥♠]|cuori|donna", board.text)
    assert unicode or board.text.isascii()
