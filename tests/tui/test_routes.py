"""A sighted player is never spoken to unasked, and a blind one hears each announcement once."""

import signal

import pytest

from solitario.play.settings import Settings
from solitario.speech.detection import Reader, detect_reader
from solitario.tui.routes import Surroundings, choose
from tests.speech.private_speechd import speechd  # noqa: F401
from tests.speech.waiting import eventually
from tests.terminal import program_with

NVDA, ORCA = Reader("NVDA", True), Reader("Orca", False)
NEW_ORCA = Reader("Orca", True, says_blank=True)
no_reader = pytest.mark.skipif(detect_reader() is not None, reason="a screen reader is running")


@pytest.fixture
def server(request):
    return request.getfixturevalue("speechd")


@pytest.mark.parametrize(
    ("reader", "settings", "route"),
    [
        (NVDA, {}, "still reader"),
        (NVDA, {"speech": "off"}, "text off"),
        (NVDA, {"display": "text"}, "text off"),
        (NVDA, {"display": "line"}, "line off"),
        (NVDA, {"display": "board"}, "board reader"),
        (ORCA, {}, "text off"),
        (ORCA, {"screen_reader": "no"}, "text off"),
        (ORCA, {"speech": "reader"}, "still reader"),
        (ORCA, {"display": "still"}, "still reader"),
        (NEW_ORCA, {}, "still reader"),
        (NEW_ORCA, {"braille": True}, "text off"),
        (NEW_ORCA._replace(beside_brltty=True), {}, "text off"),
        (NEW_ORCA._replace(beside_brltty=True), {"display": "still"}, "still reader"),
        (None, {"screen_reader": "yes"}, "text off"),
        (None, {"screen_reader": "no"}, "board off"),
        (None, {"speech": "voice"}, "board voice"),
        (None, {"display": "still"}, "text off"),
        (None, {"display": "still", "speech": "voice"}, "still voice"),
    ],
)
def test_the_route(reader, settings, route):
    assert " ".join(choose(Settings(**settings), Surroundings(True, reader, False))[:2]) == route


@no_reader
@pytest.mark.parametrize(("answer", "full_screen"), [("y\r", False), ("N", True)])
def test_the_first_run_asks_once_and_nothing_speaks(start, server, answer, full_screen):
    game = start(env=server.env)
    assert game.said == [game.press("x")] * 2 and "screen reader" in game.said[0]
    assert game.press(answer).startswith("Solitario. New game")
    game.press("q")
    assert game.exit_status() == 0 and len(game.said) == 4
    again = start(env=server.env)
    again.press("enter", "space", "q")
    again.exit_status()
    assert again.said[0].startswith("Solitario") and (b"\x1b[?1049h" in again.output) is full_screen
    assert server.received() == []


def test_accessible_gives_text_without_asking(start):
    game = start("--variant", "freecell", env={"ACCESSIBLE": "1"})
    game.wait_for_text("FreeCell. ")
    assert b"\x1b[?1049h" not in game.output


@pytest.mark.parametrize("language", ["en", "it"])
def test_still_sends_everything_to_speech_and_nothing_to_the_screen(start, server, language):
    game = start(
        "--deal", 1, "--display", "still", "--speech", "reader", "--lang", language, env=server.env
    )
    game.press("right", "space", "s", "b", "escape", "down", "escape", "enter", "enter", "q")
    assert game.exit_status() == 0
    game.poll(0)
    respelt = "Clòndaic" if language == "it" else "Klondike"
    assert server.received() == [text.replace("Klondike", respelt) for text in game.said]
    assert "Klondike" in game.said[0]
    assert eventually(server.spoken) and {code[:2] for code, _ in server.spoken()} == {language}
    assert not game.text.strip()


@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL])
def test_when_speech_fails_the_keys_go_on_and_still_falls_back_to_text(start, server, fate):
    eager = program_with({"speech.speaker.RETRY_SECONDS": 0.05})
    flags = "--deal", 1, "--display", "still", "--speech", "voice"
    game = start(*flags, env=server.env, program=eager)
    game.wait_for(server.received)
    server.process.send_signal(fate)
    game.burst(["right"] * 13)
    game.wait_for_text("Speech is off")
    game.wait_for_text(game.press("space"))
    assert sum("Speech is off" in text for text in game.said) == 1
    if fate == signal.SIGSTOP:
        server.process.send_signal(signal.SIGCONT)
        game.wait_for(lambda: server.received()[-1].startswith("Speech is back"))
        game.wait_for(lambda: not game.text.strip())


def test_with_no_speech_server_the_opening_is_printed_after_all(start):
    game = start("--deal", 1, "--display", "still", "--speech", "reader")
    game.wait_for_text("Speech is off")
    assert "deal 1" in " ".join(game.text.split())


@no_reader
def test_f2_and_the_options_change_the_display_during_play(start):
    game = start("--deal", 1, "--display", "board")
    assert [game.press("f2").partition(".")[0] for _ in range(3)] == [
        "Text display",
        "Board display",
        "Text display",
    ]
    game.press("space", "escape", "o", "enter", "l", "enter", "d", "enter", "end")
    assert game.press("enter").startswith("Display: line, typed commands")
    assert game.press("score\r").endswith("1 move")
    game.press("menu\r", "options\r", "display\r", "text\r")
    assert game.press("escape", "escape", "u").startswith("Draw undone")


def test_sounds_that_cannot_play_cost_one_line(start, tmp_path):
    (tmp_path / "miniaudio.py").write_text("raise ImportError('not installed')")
    game = start("--deal", 1, "--display", "text", "--sounds", env={"PYTHONPATH": str(tmp_path)})
    game.press("enter", "space")
    assert ["No sounds" in text for text in game.said] == [True, False, False]


def test_a_reader_that_misses_left_and_right_is_told_of_tab_once(start):
    game = start("--deal", 1, env={"TDSR_ACTIVE": "1"})
    game.press("right", "tab")
    assert ["move with Tab" in text for text in game.said] == [True, False, False]
