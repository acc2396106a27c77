import re

import pytest

from solitario.play.settings import CHOICES
from tests.tui.board.eyes import Board

pytestmark = pytest.mark.usefixtures("little_searching")


@pytest.mark.parametrize("theme", CHOICES["theme"])
@pytest.mark.parametrize("variant", CHOICES["variant"])
def test_an_arrow_key_writes_under_300_bytes(variant, theme):
    board = Board(deal=1, variant=variant, theme=theme, language="it")  # the longer words
    board.written.clear()
    board.press(*["right"] * 16, *["up"] * 2, *["down"] * 2, *["left"] * 16)
    assert len(board.written) == 36
    assert max(len(text.encode()) for text in board.written) < 300


def test_an_idle_game_writes_only_its_clock(clock):
    board = Board(deal=1)
    board.written.clear()
    clock.now = 100
    assert board.display.refresh() is None
    assert not board.written
    board.press("space")
    board.written.clear()
    clock.now, board.now = 100.25, 0.25
    assert board.display.refresh() == 0.75
    assert not board.written
    clock.now, board.now = 101, 1
    assert board.display.refresh() == 1
    assert re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", "".join(board.written)) == "1"
    board.press("escape")
    assert board.display.refresh() is None


def test_theme_and_mouse_follow_the_options():
    board, mouse = Board(deal=1), 1002 << 5  # as pyte stores a private mode
    assert mouse in board.screen.mode
    board.press("escape")
    board.choose("Options", "Look")
    board.choose("Mouse")
    assert mouse not in board.screen.mode
    board.choose("Theme")
    board.choose("Monochrome")
    assert {cell.bg for row in board.screen.buffer.values() for cell in row.values()} == {"default"}


def test_leaving_ends_a_frame_that_was_cut_short():
    board = Board(deal=1)
    write = board.terminal.write

    def interrupted(text):
        write(text[:3])
        raise KeyboardInterrupt

    board.terminal.write = interrupted
    with pytest.raises(KeyboardInterrupt):
        board.press("right")
    board.terminal.write = write
    board.display.leave()
    assert not board.text.strip()
    assert not {1000 << 5, 1002 << 5, 1006 << 5} & board.screen.mode
