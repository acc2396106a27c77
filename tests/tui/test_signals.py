"""Stopping and continuing under a shell, and leaving in the middle of a search."""

import os
import signal
import sys
import time

import pytest

from solitario.storage.games import Games
from tests.terminal import PROGRAM

IN_A_SHELL = ("sh", "-mc", '"$@"; echo Stopped here; read line; fg', "sh", *PROGRAM)
STOPPED_SECONDS = 0.7
NEVER_FINDS_A_DEAL = """
import itertools, sys
from solitario.cli.main import main
from solitario.play import dealing

def lost_deals(rules):
    print("Searching", flush=True)
    yield from itertools.repeat(11982)

dealing.random_numbers = lost_deals
sys.exit(main())
"""
NEVER_ANSWERS = """
import itertools, sys, time
from solitario.cli.main import main
from solitario.solver.oracle import Oracle

Oracle.outlook = lambda *_: (time.sleep(0.002) for _ in itertools.count())
sys.exit(main())
"""
STOPS_WHILE_PRINTING = """
import io, signal, sys
from solitario.cli.main import main

class Screen(io.FileIO):
    def write(self, data):
        written = super().write(data)
        if b"10 of spades" in bytes(data):
            signal.raise_signal(signal.SIGTSTP)
        return written

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Screen(1, "w", closefd=False)))
sys.exit(main())
"""

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH" + "\n:" * 7


def stop(game, number=signal.SIGTSTP):
    os.killpg(group := os.tcgetpgrp(game.master), number)
    # readline misses a signal that comes just as it starts to wait, until another comes.
    game.wait_for(lambda: "Stopped here" in game.text or os.killpg(group, signal.SIGWINCH))


@pytest.mark.parametrize("display", ["board", "text", "line"])
def test_a_stopped_game_gives_back_the_terminal_and_its_clock_waits(start, home, display):
    game = start("--deal", 1, "--display", display, program=IN_A_SHELL)
    typed = display == "line"
    began = time.monotonic()
    drawn = game.press("draw\r" if typed else "space")
    game.wait_for_text(drawn)
    stop(game)
    assert game.modes() == game.modes_before
    for mode in (b"\x1b[?1049", b"\x1b[?2004", b"\x1b[?1006"):
        assert game.output.rfind(mode + b"l") >= game.output.rfind(mode + b"h")
    time.sleep(STOPPED_SECONDS)
    written = len(game.output)
    game.send("\r")
    game.wait_for(lambda: drawn.encode() in game.output[written:])
    assert game.press("quit\r" if typed else "q") == "Game saved. Goodbye"
    playing = time.monotonic() - began - STOPPED_SECONDS
    assert game.exit_status() == 0 and game.modes() == game.modes_before
    games = Games(home / "games.sqlite3")
    assert 0 < games.latest(None).seconds < playing


def test_a_stop_in_the_middle_of_a_printed_line_is_survived(start):
    program = (*IN_A_SHELL[:4], sys.executable, "-c", STOPS_WHILE_PRINTING)
    game = start("--deal", 1, "--display", "line", program=program)
    game.press("draw\r")
    game.wait_for_text("Stopped here")
    game.send("\r")
    game.wait_for(lambda: game.output.rpartition(b"Stopped here")[2].count(b"10 of spades"))
    assert game.press("quit\r") == "Game saved. Goodbye" and game.exit_status() == 0


def test_the_board_is_redrawn_after_a_stop_with_no_warning(start):
    game = start("--deal", 1, "--display", "board", program=IN_A_SHELL)
    game.wait_for_text("Esc Menu")
    stop(game, signal.SIGSTOP)
    game.send("\n")
    game.wait_for(lambda: "Stopped here" not in game.text and "Esc Menu" in game.text)
    assert game.press("s") == "Penalty 0 in 0 moves"


@pytest.mark.parametrize("display", ["text", "line"])
def test_a_signal_ends_the_search_for_the_first_deal(start, display):
    flags = ("--new", "--winnable", "--variant", "freecell", "--display", display)
    game = start(*flags, program=(sys.executable, "-c", NEVER_FINDS_A_DEAL), wait=False)
    game.wait_for_text("Searching")
    game.process.terminate()
    assert game.exit_status() == 0 and game.modes() == game.modes_before


@pytest.mark.parametrize("display", ["board", "text", "line"])
def test_a_terminal_that_closes_during_a_search_is_an_ordinary_end(start, command, display):
    game = start("--deal", 1, "--display", display, program=(sys.executable, "-c", NEVER_ANSWERS))
    keys = ("draw\r", "winnable\r") if display == "line" else ("space", "v")
    assert game.press(*keys) == "Thinking"
    game.hang_up()
    assert game.exit_status() == 0 and "Waste: TS" in command("export").stdout


@pytest.mark.parametrize("display", ["text", "line"])
def test_a_signal_finishes_a_certain_win_and_says_so(start, command, board_file, display):
    game = start("--board", board_file(ENDING), "--display", display)
    game.press(*["enter", "0"] if display == "text" else ["1 c\n"])
    game.process.terminate()
    assert game.exit_status() == 0 and "You won" in game.said[-1]
    assert "Won: " in command("history").stdout
