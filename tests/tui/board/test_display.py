import re
from statistics import median

import pytest

from solitario.tui.board.celebration import SECONDS
from tests.tui.board.eyes import NEARLY_WON, Board


@pytest.mark.parametrize("theme", ["classic", "contrast", "four-colour", "light", "mono"])
@pytest.mark.parametrize("variant", ["klondike", "freecell"])
def test_an_arrow_key_writes_under_300_bytes(variant, theme):
    board = Board(deal=1, variant=variant, theme=theme)
    board.written.clear()
    board.press(*["right"] * 16, *["up"] * 2, *["down"] * 2, *["left"] * 16)
    assert len(board.written) == 36
    assert median(len(text.encode()) for text in board.written) < 300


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


def test_the_celebration_moves_and_then_ends_by_itself(clock):
    board, frames = Board(NEARLY_WON), set()
    board.press("g")
    for tenth in range(1, 20):
        clock.now = tenth / 10
        assert board.display.refresh() < 0.1
        frames.add(board.text)
    assert len(frames) == 19
    clock.now = SECONDS
    assert board.display.refresh() is None
    assert "You won!" in board.text
    assert "Q♥" not in board.text


@pytest.mark.parametrize(
    "skip", [lambda board: board.press("t"), lambda board: board.click((1, 19))]
)
def test_a_key_or_a_click_skips_the_celebration(skip, clock):
    board = Board(NEARLY_WON)
    board.press("g")
    clock.now = 1
    assert board.display.refresh() is not None
    assert skip(board) in board.words
    assert board.display.refresh() is None


def test_theme_and_mouse_follow_the_options():
    board, mouse = Board(deal=1), 1002 << 5  # as pyte stores a private mode
    assert mouse in board.screen.mode
    board.press("escape")
    board.choose("Options")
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
