"""The board in any window. SOLITARIO_SIZES=1000 walks the table in that many more of them."""

import os
import random
import re
from itertools import combinations, product

import pytest

from solitario.engine.position import column
from solitario.engine.variants import rules_for
from solitario.play.settings import CHOICES
from solitario.play.table.focus import Focus, open_cards
from solitario.tui.board.canvas import Box
from solitario.tui.board.caption import Caption
from solitario.tui.board.geometry import SMALLEST, geometry, table_box
from solitario.tui.board.layout import Motion, lay_out
from solitario.tui.board.pieces import pieces_of
from solitario.tui.board.themes import theme_for
from tests.deals import freecell
from tests.tui.board.eyes import NEARLY_WON, TALLEST, Board, cards_on, face_up, focused_card

pytestmark = pytest.mark.usefixtures("little_searching")

VARIANTS = list(TALLEST)  # those whose columns grow
SMALL_FIRST = sorted(product(range(40, 221), range(12, 61)), key=lambda size: size[0] * size[1])
WALKED = [
    *[SMALLEST, (44, 12), (60, 16), (80, 24), (200, 58)],
    *random.Random(1).sample(SMALL_FIRST[:3000], 3),
    *SMALL_FIRST[: int(os.environ.get("SOLITARIO_SIZES", 0))],
]


@pytest.mark.parametrize("size", WALKED, ids=str)
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.usefixtures("no_storing")
def test_every_face_up_card_can_be_focused_and_is_then_on_the_screen(variant, size):
    board = Board(TALLEST[variant], draw=3, size=size, theme=CHOICES["theme"][sum(size) % 6])
    for pile in board.table.rules.piles:
        for at, card in enumerate(reversed(open_cards(board.table.view, pile))):
            if at:
                board.press("up")
            assert focused_card(board.screen) == card.face
        board.press("right")


@pytest.mark.parametrize("variant", VARIANTS)
def test_piles_keep_apart_and_inside_any_window(variant):
    rules = rules_for(variant, rules="standard", draw=3)
    for (width, height), tutorial in product(SMALL_FIRST[:600] + SMALL_FIRST[600::29], (0, 2)):
        table = table_box(width, height, tutorial)
        boxes = [slot.reach for slot in geometry(rules, table).values()]
        assert all(table.overlap(box) == box.width * box.height > 0 for box in boxes)
        margins = [Box(x - 1, y, wide + 1, high) for x, y, wide, high in boxes]
        assert min(box.x for box in margins) >= 0
        assert not any(a.overlap(b) for a, b in combinations(margins, 2))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_column_of_any_shape_keeps_the_focused_card_inside_it(variant):
    table, pile = Board(TALLEST[variant]).scene.table, column(1)
    sizes = product((*range(40, 80, 4), *range(80, 221, 10)), range(12, 61))
    slots = (geometry(table.standing.rules, table_box(*size))[pile] for size in sizes)
    for slot in {(slot.card[2:], slot.reach.height): slot for slot in slots}.values():
        for depth, card in enumerate(reversed(open_cards(table.view, pile))):
            pieces = pieces_of(table._replace(focus=Focus(pile, depth)), pile, slot)
            assert card in [piece.card for piece in pieces]
            assert all(slot.reach.holds(piece.box.x, piece.box.y) for piece in pieces)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_size_from_1_by_1_is_safe(variant):
    board = Board(TALLEST[variant], draw=3)
    board.press("up", "enter")
    holding = board.scene
    board.press("escape", "?", "down", "enter")
    won = Board(NEARLY_WON)
    won.press("g")
    sizes = [*product((1, 2, 39, 200), (1, 2, 11, 58)), *SMALL_FIRST[:3000:37]]
    message, theme = Caption("word " * 99, blocks=True), theme_for("classic", 256, True)
    for scene, (width, height) in product((holding, board.scene, won.scene), sizes):
        motion = Motion(celebrated=1.0 if scene.table.view.won else None)
        canvas = lay_out(scene, message, (width, height), theme, motion)
        assert [len(row) for row in canvas.rows] == [width] * height


def test_a_column_too_tall_for_the_window_counts_the_cards_out_of_sight():
    board = Board(freecell("KS"), size=SMALLEST)
    board.press("8")
    cards = board.table.view.columns[7]
    for _ in cards:
        shown = set(cards_on(board.screen)) & set(cards)
        assert len(shown) + sum(map(int, re.findall(r"\+(\d+)", board.text))) == len(cards)
        board.press("up")


@pytest.mark.parametrize("variant", CHOICES["variant"])
def test_a_deal_is_whole_in_the_smallest_window(variant):
    board = Board(deal=5, variant=variant, size=SMALLEST)
    assert set(cards_on(board.screen)) == face_up(board.table)


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_a_spider_column_of_38_is_whole_at_80_by_24(theme):
    board = Board(TALLEST["spider"], theme=theme)
    assert len(board.table.view.columns[0]) == 38
    assert set(cards_on(board.screen)) >= face_up(board.table)
    assert "Runs 2" in board.text and "+" not in board.text


@pytest.mark.parametrize("variant", VARIANTS)
def test_cards_grow_with_the_window_and_fill_its_width(variant):
    rules, widths = rules_for(variant), []
    for size in [SMALLEST, (80, 24), (120, 40), (200, 58)]:
        boxes = [slot.card for slot in geometry(rules, table_box(*size)).values()]
        assert max(x + wide for x, _, wide, _ in boxes) - min(b.x for b in boxes) > 0.8 * size[0]
        widths.append(boxes[0].width)
    assert widths == sorted(set(widths))


def test_for_low_vision_in_a_large_window_even_a_covered_card_has_its_rank_as_large_as_its_suit():
    board = Board(freecell("7H 2S"), size=(200, 58), theme="dark")
    x, y = board.at("7H")
    cells = [[board.screen.buffer[y + down][x + at] for at in range(1, 11)] for down in (1, 2, 3)]
    ink = board.screen.buffer[y][x].fg
    halves = [[(c.bg == ink, (c.bg if c.data == " " else c.fg) == ink) for c in r] for r in cells]
    assert ["".join(" ▄▀█"[2 * upper + lower] for upper, lower in row) for row in halves] == [
        "▀▀▀█ ██▄██",
        " ▄▀  ▀███▀",
        " ▀     ▀  ",
    ]


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_a_big_window_has_whole_cards_and_no_giant_ranks(theme):
    board = Board(deal=5, variant="freecell", size=(200, 55), theme=theme)
    for cards in board.table.view.columns:
        x, y = board.at(str(cards[-1]))
        name = board.lines[y][x : x + 2]
        assert any(name in line[x : x + 19] for line in board.lines[y + 8 : -3])  # at its foot
        assert (
            cards[-1].rank > 10 or cards[-1].rank == 1 or "▄" not in board.lines[y + 4][x : x + 17]
        )
        x, y = board.at(str(cards[0]))
        assert board.at(str(cards[1])) == (x, y + 2)
