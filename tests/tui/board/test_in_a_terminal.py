"""The real program in a pseudo-terminal, which answers no queries."""

import re
import shutil
import signal
import subprocess
import sys
import tempfile

import pytest

from solitario.engine.cards import DECK
from tests.deals import card, game_of, klondike, play, solved
from tests.terminal import PATIENCE, PROGRAM, UNSYNCED, program_with
from tests.tui.board.eyes import TALLEST, cards_on, ends_of, lines

BOARD = ("--display", "board", "--speech", "off")
BROKEN = """
import sys
from solitario.cli.main import main
from solitario.tui.board import piles
marks = {"NONE": piles.Mark.NONE, "NAMED": piles.Mark.NAMED}
piles.Mark = type("Mark", (), marks)  # fails once a card is held
sys.exit(main())
"""


def report(button, point, end="M"):
    return f"\x1b[<{button};{point[0] + 1};{point[1] + 1}{end}"


def click(point):
    return report(0, point) + report(0, point, "m")


def drag(start, end):
    return report(0, start) + report(32, end) + report(0, end, "m")


def shown(running, text):
    """Waits for the text, and for the frame that holds it to end."""
    running.wait_for(lambda: text in " ".join(" ".join(lines(running.screen)).split()))
    running.poll(0.003)


def test_a_whole_game_is_won_by_mouse_alone(start, board_file):
    row = min(solved("klondike-draw3"), key=lambda row: len(row["moves"]))
    game = game_of(row["board"], draw=3)
    program = program_with({"tui.board.pointer.DOUBLE_CLICK_SECONDS": PATIENCE, **UNSYNCED})
    running = start(*BOARD, "--board", board_file(row["board"]), "--draw", 3, program=program)
    shown(running, "Esc Menu")
    for number, move in enumerate(row["moves"], 1):
        source, target = ends_of(running.screen, move)
        if target is None:
            running.send(click(source))
        elif move.endswith("f") and number % 3 == 0:
            running.send(click(source) * 2)
        else:
            running.send(drag(source, target) if number % 2 else click(source) + click(target))
        play(game, move)
        shown(running, f"Moves {number} ")
    assert game.won
    assert "You won" in running.said[-1]
    shown(running, "You won!")


@pytest.mark.parametrize(
    ("env", "colours", "ascii_only"),
    [
        ({}, 256, False),
        ({"NO_COLOR": "1"}, 0, False),
        ({"NO_COLOR": "1", "FORCE_COLOR": "1"}, 0, False),
        ({"FORCE_COLOR": "1"}, 256, False),
        ({"TERM": "linux"}, 8, False),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, 256, False),
        ({"TERM": "xterm-16color"}, 8, False),
        ({"TERM": "xterm-ghostty"}, 256, False),
        ({"TERM": "unheard-of"}, 256, False),
        ({"TERM": None}, 256, False),
        ({"TERM": "sun"}, 0, False),
        ({"TERM": "vt100", "LC_ALL": "C"}, 0, True),
        ({"LC_ALL": "C"}, 256, True),
    ],
)
def test_each_terminal_gets_what_it_can_show_and_no_query(start, env, colours, ascii_only):
    running = start("freecell", *BOARD, "--deal", 1, "--lang", "it", env=env)
    shown(running, "Esc Menu")
    assert set(cards_on(running.screen)) == set(DECK)
    output = bytes(running.output)
    assert output.isascii() == ascii_only
    assert (b"8;5;" in output) == (colours == 256)
    assert bool(re.search(rb"[\[;][34]\d[;\d]*m", output)) == bool(colours)
    # Moves, colours, modes and the saving of the title: nothing that has an answer to wait for.
    assert b"\x1b" not in re.sub(rb"\x1b\[(?:[\d;]*[HCm]|\?\d+h|22;0;0t)", b"", output)


def test_the_theme_flag_chooses_the_colours(start):
    running = start(*BOARD, "--deal", 1, "--theme", "dark")
    shown(running, "Esc Menu")
    x, y = min(cards_on(running.screen).values(), key=lambda point: point[1])
    assert running.screen.buffer[y][x].bg == "000000"


def test_the_window_is_followed_with_a_card_in_hand(start, board_file):
    running = start(*BOARD, "--board", board_file(TALLEST["klondike"]))
    running.press("enter")
    running.resize(1, 1)
    running.press("w")
    running.resize(30, 8)
    shown(running, "too small")
    running.resize(120, 40)
    shown(running, "Esc Back")
    assert running.press("2").startswith("Ace of spades to column 2")


@pytest.mark.parametrize("ending", ["q", "\x03", "SIGTERM", "error"])
def test_the_terminal_is_left_as_it_was(start, ending):
    program = (sys.executable, "-c", BROKEN) if ending == "error" else PROGRAM
    running = start(*BOARD, "--deal", 1, program=program)
    shown(running, "Esc Menu")
    if ending == "SIGTERM":
        running.process.send_signal(signal.SIGTERM)
    else:
        running.send("\r" if ending == "error" else ending)
    assert running.exit_status() == (ending == "error")
    assert running.modes() == running.modes_before
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", running.output))
    assert {b"1049", b"1002", b"1006"} <= set(modes)
    assert set(modes.values()) == {b"l"}
    cursor = running.screen.cursor
    assert (cursor.hidden, cursor.attrs) == (False, running.screen.default_char)
    after = running.output.rpartition(b"\x1b[?1049l")[2]
    assert (b"AttributeError" in after) == (ending == "error")


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
@pytest.mark.parametrize("tmux_mouse", ["on", "off"])
def test_the_mouse_works_inside_tmux(start, board_file, tmux_mouse):
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        tmux = ("tmux", "-u", "-S", f"{folder}/s", "-f", "/dev/null")
        options = ("set", "-g", "mouse", tmux_mouse, ";", "set", "-g", "status", "off", ";")
        try:
            board = board_file(klondike("7H", "8S"))
            running = start(*BOARD, "--board", board, program=(*tmux, *options, "new", *PROGRAM))
            # With its own mouse on, tmux asks for drags before the game has.
            asked = [*tmux, "display", "-p", "#{mouse_sgr_flag}"]
            running.wait_for(lambda: subprocess.check_output(asked) == b"1\n")
            # tmux has asked its own terminal for drags, as the game asked it.
            running.wait_for(lambda: b"\x1b[?1002h" in running.output)
            shown(running, "8♠")
            cards = cards_on(running.screen)
            running.send(drag(cards[card("7H")], cards[card("8S")]))
            running.wait_for(lambda: running.said[-1].startswith("7 of hearts to column 2"))
        finally:
            subprocess.run([*tmux, "kill-server"], check=False)


def test_the_key_loop_lets_the_board_steer(start, board_file):
    running = start(*BOARD, "--board", board_file(klondike("KS", up="C-K D-K H-K S-Q")))
    running.resize(120, 40)
    assert running.press("up").startswith("Stock")
    running.press("down", "g")
    assert running.press("tab") == "Review"
