"""Contrast as WCAG computes it, from the colours that xterm gives each cell."""

import pytest

from solitario.play.session import Opening
from solitario.play.settings import CHOICES
from tests.deals import klondike
from tests.tui.board.eyes import BLOCKED, NEARLY_WON, TALLEST, Board, cards_on

LEAST = {"classic": 4.5, "four-colour": 4.5, "light": 4.5, "contrast": 7, "dark": 7}
PICTURES = " ▄░"
EVERY_SUIT = klondike("8C 7D 6S 5H", "9D", "9H", "6C", "6H", "6D", waste="AC AD AH", up="S-A")


def luminance(colour):
    shares = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def screens(**options):
    """Each suit under each mark, each kind of message, the menus and the panels."""
    plays = [
        (EVERY_SUIT, "up up up enter 4 enter escape 1 up up enter 3 escape 1 up enter escape"),
        (EVERY_SUIT, "1 enter escape 0 enter 9 escape k m m m m ? enter escape escape"),
        (klondike("2C", "2D", "2H", "2S", "AC", "AD", waste="AH AS"), "k 5 g 6 g 0 g g k"),
        (klondike("AC", "2D", "2H", "KS", stock="QS"), "enter escape 4 enter escape h space"),
        (TALLEST["freecell"], "enter b"),
        (BLOCKED, "space space"),
        (NEARLY_WON, "g"),
    ]
    for text, keys in plays:
        board = Board(text, **options)
        for key in keys.split():
            board.press(key)
            yield board.screen
    yield Board(**options).screen
    yield Board(opening=Opening("tutorial"), **options).screen


def test_the_formula_gives_the_known_values():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("767676", "ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize("theme", sorted(set(CHOICES["theme"]) - {"mono"}))
@pytest.mark.usefixtures("no_storing")
def test_text_and_marks_meet_the_themes_contrast(theme, size):
    pairs = {
        (cell.fg, cell.bg): cell.data
        for screen in screens(theme=theme, size=size)
        for row in screen.buffer.values()
        for cell in row.values()
        if cell.data not in PICTURES
    }
    assert len(pairs) > 12
    assert {pair: sign for pair, sign in pairs.items() if contrast(*pair) < LEAST[theme]} == {}


def test_the_dark_theme_has_no_bright_card():
    board = Board(deal=5, variant="freecell", theme="dark")
    cells = [board.screen.buffer[y][x] for x, y in cards_on(board.screen).values()]
    assert [luminance(cell.bg) > 0.05 for cell in cells].count(True) == 1  # the focus
