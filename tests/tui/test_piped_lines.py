import subprocess
import sys
import threading

import pytest

from tests.terminal import PATIENCE, PROGRAM, environment

ITALIAN = ("--deal", "1", "--lang", "it")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_short_lines_are_read_in_any_usual_encoding(command, encoding, ending):
    lines = ["sì", "sì!", "?", "no", "però"]
    typed = b"".join((line + ending).encode(encoding) for line in lines)
    plain = command(*ITALIAN, typed="si\nsi\naiuto\nno\n").lines
    said = command(*ITALIAN, typed=typed).lines
    assert said[1:5] == plain[1:5] and said[5].startswith("Non conosco pero.")


def test_a_line_in_no_encoding_is_a_mistake_and_not_an_enter(solitario):
    assert solitario("--deal", 1, typed=b"\x81\n").lines[1].startswith("Not a move")


def test_a_line_is_answered_before_the_next_is_sent(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*PROGRAM, "--deal", "1"], env=environment(home), **pipes) as game:
        game.stdout.readline()
        game.stdin.write(b"score\n")
        game.stdin.flush()
        assert game.stdout.readline().strip() == b"Penalty 0 in 0 moves"


ENDLESS = """
import itertools, sys
from solitario.solver.oracle import Oracle
from solitario.cli.main import main
verdict = Oracle.verdict
def slow(self, position):
    yield from itertools.repeat(None) if sys.argv[1] == "endless" else range(1000)
    return (yield from verdict(self, position))
Oracle.verdict = slow
sys.exit(main(sys.argv[2:]))
"""
WARNED = ("--variant", "freecell", "--deal", 1, "--display", "line")


@pytest.fixture
def warning_on(home):
    home.mkdir()
    (home / "settings.toml").write_text("warn = true")


def test_at_a_terminal_no_move_waits_for_the_warning(start, warning_on):
    game = start(*WARNED, program=(sys.executable, "-c", ENDLESS, "endless"))
    assert "to cell 1" in game.press("1 c\r") and "to cell 2" in game.press("2 c\r")


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot tell whether a pipe has input")
def test_a_program_that_waits_for_each_answer_does_not_wait_for_the_warning(home, warning_on):
    command = [sys.executable, "-c", ENDLESS, "endless", *map(str, WARNED)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, env=environment(home), **pipes) as game:
        watchdog = threading.Timer(PATIENCE, game.kill)
        watchdog.start()
        answers = [game.stdout.readline()]
        for line in ("1 c", "2 c", "quit"):
            print(line, file=game.stdin)
            answers.append(game.stdout.readline())
        watchdog.cancel()
    assert "to cell 2" in answers[2] and "Goodbye" in answers[3]


def test_a_repeat_typed_ahead_does_not_swallow_the_warning(start, warning_on):
    game = start(*WARNED, program=(sys.executable, "-c", ENDLESS, "slow"))
    game.send("1 c\r2 c\r3 c\r4 c\r" + "repeat\r" * 80)
    game.wait_for(lambda: any(text.startswith("No win") for text in game.said))


def test_a_script_gets_each_move_and_then_its_late_warning(solitario, warning_on):
    program = (sys.executable, "-c", ENDLESS, "slow")
    lines = solitario(*WARNED, typed="1 c\n2 c\n3 c\n4 c\nscore\n", program=program).lines
    [at] = [n for n, line in enumerate(lines) if "No win" in line]
    assert lines[at].startswith("No win") and " to cell " in lines[at - 1] and len(lines) == 8
