import re
import signal
import time
from types import SimpleNamespace

import pytest

from solitario.tui.keyboard import SEQUENCE_SECONDS, Keyboard, Paste

TEXT = ("--deal", 1, "--display", "text")


def test_ctrl_z_undoes_and_ctrl_y_redoes_without_suspending(start):
    game = start(*TEXT)
    drawn = game.press("space")
    assert game.press("ctrl+z") == "Draw undone. Waste empty"
    assert game.press("ctrl+y") == drawn
    assert game.press("\x13", "\x1c", "s").endswith("1 move")  # nor do Ctrl+S and Ctrl+\ stop it


@pytest.mark.parametrize(
    "term", ["xterm-256color", "linux", "vt100", "screen", "rxvt", "unheard-of"]
)
def test_each_spelling_of_a_key_is_understood(start, term):
    game = start(*TEXT, env={"TERM": term})
    for end in ("\x1b[F", "\x1b[4~", "\x1b[8~", "\x1bOF"):
        assert game.press("\x1b[A") == "6 face down"
        assert game.press(end) == "8 of diamonds"
    assert game.press("\x1bOC").endswith("column 2, 5 face down")
    assert game.press("\x1b[Z").endswith("column 1, 6 face down")
    assert game.press("\x1b[25~").startswith("Unused key")  # blessed has no name for it
    for f1 in ("\x1bOP", "\x1b[11~", "\x1b[[A"):
        assert game.press(f1).startswith("Help")


JUNK = [
    b"\x1b[99;99z",
    b"\x1b[?62;4c",
    b"\x1b]11;rgb:0/0/0\x07",
    b"\xff",
    b"\0",
    b"\x1b[9999999u",
    b"\x1b[1;",
    b"\x1bP1+r6\x1b\\",
    b"\x1b[48;1;1;0;0t",
]


def test_an_unknown_sequence_is_one_unused_key(start):
    game = start(*TEXT)
    for number, junk in enumerate(JUNK, 1):
        assert game.press(junk).startswith("Unused key"), junk
        assert game.press("s") == "Penalty 0 in 0 moves" and len(game.said) == 1 + 2 * number, junk


def test_a_function_key_works_under_no_color(start, home):
    home.mkdir()
    (home / "settings.toml").write_text('keys.score = "f5"')
    assert start(*TEXT, env={"NO_COLOR": "1"}).press("\x1b[15~") == "Penalty 0 in 0 moves"


def test_escape_does_not_swallow_the_next_key(start):
    game = start(*TEXT)
    assert game.press("enter", "escape") == "8 of diamonds put back"
    assert game.press("f") == "Foundations empty"


def read_in_pieces(*pieces):
    """Each piece comes in one read, and the next before any time-out."""
    left = list(pieces)
    terminal = SimpleNamespace(
        kind="xterm", key_name=lambda _: "", read=lambda _: left.pop(0) if left else ""
    )
    keyboard = Keyboard(terminal)
    return [getattr(key, "name", key) for key in iter(lambda: keyboard.read(0), None)]


@pytest.mark.parametrize(
    ("pieces", "keys"),
    [
        (["\x1b", "n"], ["escape", "n"]),
        (["\x1b", "\x1bOB"], ["escape", "down"]),
        (["\x1b", "OB"], ["down"]),
        (["\x1b\x1b"], ["escape", "escape"]),
        (["\x1bnq"], ["unknown", "q"]),
        (["\x1b\x1bO", "Bq"], ["unknown", "q"]),
        (["\x1b\x03"], ["escape", "ctrl+c"]),
        (["\x1b\x1b[200~n\x1b[201~"], ["escape", Paste("n")]),
    ],
)
def test_escape_is_alt_only_when_it_comes_with_its_key(pieces, keys):
    assert read_in_pieces(*pieces) == keys


def test_a_key_under_alt_is_one_unused_key_and_the_card_stays_in_hand(start):
    game = start(*TEXT)
    game.press("enter")
    under_alt = ["b", "Q", "7", "è", "\r", " ", "\x7f", "\x1b[D", "\x1bOB", "\x1b[5~", "\x1bOs"]
    for key in under_alt:
        assert game.press("\x1b" + key).startswith("Unused key"), key
    assert game.press("escape") == "8 of diamonds put back"
    assert len(game.said) == len(under_alt) + 3


def test_a_keypad_left_in_application_mode_gives_its_own_keys(start):
    keypad = "".join(f"\x1bO{final}" for final in "pqrstuvwxyMnk")
    assert read_in_pieces(keypad) == [*"0123456789", "enter", ".", "+"]
    assert "column 5" in start(*TEXT, env={"TERM": "vt100"}).press("\x1bOu").lower()


def test_pasted_text_is_not_played_but_can_answer_a_question(start):
    game = start(*TEXT)
    game.send("\x1b[200~" + "n\rq A" * 2500)
    time.sleep(SEQUENCE_SECONDS + 0.1)  # as over a slow line
    assert game.press("n\rq A" * 2500 + "\x1b[201~") == "Pasted text ignored"
    assert len(game.said) == 2
    game.press("l", "\x1b[200~8d\x1b]0;x\x07\x1b[201~")
    assert game.said[-1] == "Find 8d?]0;x?"
    assert game.press(*["backspace"] * 6, "enter") == "8 of diamonds, column 1"


def test_a_question_takes_any_letter_and_escape_leaves_it(start):
    game = start(*TEXT, "--lang", "it")
    assert game.press("l", "q", "enter").startswith("Donna di fiori, colonna 6")
    assert game.press("l", "z", "enter").startswith("Non è una carta: z")
    assert game.press("l", "escape") == "Come non detto"
    assert (
        game.press("escape", "s", "enter", "enter", "end", "enter", "6", "1", "7", "enter").count(
            "partita 617"
        )
        == 1
    )


@pytest.mark.parametrize("ending", ["q", "ctrl+c", signal.SIGTERM, signal.SIGINT])
def test_the_terminal_is_left_as_it_was(start, ending):
    game = start(*TEXT)
    assert game.modes() != game.modes_before
    game.press(ending) if isinstance(ending, str) else game.process.send_signal(ending)
    assert game.exit_status() == 0
    assert game.modes() == game.modes_before and game.output.endswith(b"\x1b[?2004l")


@pytest.mark.parametrize(
    "env",
    [
        {},
        {"NO_COLOR": "1", "TERM": "xterm"},
        {"FORCE_COLOR": "1", "TERM": "linux"},
        {"CLICOLOR_FORCE": "1", "TERM_PROGRAM": "unheard-of"},
        *({"TERM": term} for term in ("vt100", "sun", "unheard-of", "", None)),
    ],
    ids=str,
)
def test_the_terminal_is_never_asked_a_question(start, env):
    game = start(*TEXT, env=env)
    game.press("right", "q")
    game.exit_status()
    assert set(re.findall(rb"\x1b(?:\[[^a-zA-Z]*)?.", game.output)) == {
        *(b"\x1b[?2004h", b"\x1b[H", b"\x1b[J", b"\x1b[?2004l")
    }
