import subprocess

import pytest

from tests.terminal import PROGRAM, environment

ITALIAN = ("--deal", "1", "--lang", "it")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_short_lines_are_read_in_any_usual_encoding(solitario, encoding, ending):
    lines = ["sì", "sì!", "?", "no", "però"]
    typed = b"".join((line + ending).encode(encoding) for line in lines)
    plain = solitario(*ITALIAN, typed="si\nsi\naiuto\nno\n").lines
    said = solitario(*ITALIAN, typed=typed).lines
    assert said[1:5] == plain[1:5] and said[5].startswith("Non conosco pero.")


def test_a_line_in_no_encoding_is_a_mistake_and_not_an_enter(solitario):
    assert solitario("--deal", 1, typed=b"\x81\n").lines[1].startswith("Not a move")


def test_a_line_is_answered_before_the_next_is_sent(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*PROGRAM, "--deal", "1"], env=environment(home), **pipes) as game:
        game.stdout.readline()
        game.stdin.write(b"score\n")
        game.stdin.flush()
        assert game.stdout.readline().strip() == b"Penalty 0, 0 moves"
