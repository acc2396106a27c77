"""What reaches the stand-ins for NVDA and JAWS."""

import json
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.windows.installation import run
from tests.windows.player import GAME, WON, winning_keys
from tests.windows.waiting import until


@pytest.mark.parametrize(("name", "spoken"), [("nvda", "it"), ("jaws", "en")])
def test_a_whole_game_is_heard_and_brailled(request, installed, play, name, spoken):
    reader = request.getfixturevalue(name)
    keys = winning_keys(installed)
    player = play(reader, *installed, *GAME, "--lang", spoken)
    for key in keys:
        player.press(key)
    said = player.said
    assert [n for n, text in enumerate(said) if WON[spoken] in text] == [len(keys)]
    assert reader.speech == said
    until(lambda: len(reader.braille) >= len(said), "the last braille message")
    assert len(reader.braille) == len(said) and all(reader.braille)
    assert reader.braille != said  # it has a short form of its own
    player.quit()


def test_the_menus_lead_to_a_game_whose_hint_is_heard_and_played(installed, nvda, play):
    player = play(nvda, *installed)
    # Choose a game, Pyramid, Play.
    for key in ["c", "enter", "p", "enter", "enter"]:
        player.press(key)
    player.press("h")
    until(lambda: player.said[-1] != "Thinking", "the hint")
    player.press("enter")
    assert nvda.speech == player.said
    player.quit()
    (game,) = json.loads(run([*installed, "history", "--json"]).stdout)
    assert (game["variant"], game["moves"]) == ("pyramid", 1)


def generated_wrappers():
    """pywin32 keeps them in either place, each named after its type library."""
    places = [Path(tempfile.gettempdir()), Path(sys.prefix, "Lib", "site-packages", "win32com")]
    return [path for place in places for path in place.glob("gen_py/**/*-*-*-*")]


@pytest.mark.parametrize("kind", ["installed", "unfrozen"])
def test_jaws_is_reached_with_no_generated_wrapper(request, jaws, play, kind):
    assert not generated_wrappers()
    player = play(jaws, *request.getfixturevalue(kind), *GAME)
    player.press("right")
    assert jaws.speech == player.said and jaws.braille
    player.quit()
    assert not generated_wrappers()


@pytest.mark.parametrize("trouble", ["dead", "frozen"])
def test_speech_returns_by_itself_and_says_so_once_each_way(installed, nvda, play, trouble):
    player = play(nvda, *installed, *GAME)
    score = player.press("s")
    start = len(player.said)

    def notices():
        """Whatever has been said besides the score, which is all that is asked for."""
        return [text for text in player.said[start:] if text != score]

    nvda.become(trouble)
    player.press("s", heard=False)
    until(notices, "the game to say that speech is lost")
    for _ in range(3):
        time.sleep(1)
        player.press("s", heard=False)
    (lost,) = notices()
    assert player.console.shows(lost)

    nvda.become("alive")
    until(lambda: len(notices()) > 1, "the game to say that speech is back")
    back = notices()[1]
    until(lambda: back in nvda.speech, "NVDA to hear that speech is back")
    for _ in range(3):
        time.sleep(1)
        heard = len(nvda.speech)
        player.press("s")
        until(lambda heard=heard: len(nvda.speech) > heard, "NVDA to hear the score")
    assert notices() == [lost, back] and lost != back
    assert nvda.speech.count(back) == 1
    player.quit()


def test_doctor_finds_the_same_speech_and_sound_as_without_freezing(installed, unfrozen, nvda):
    frozen = run([*installed, "doctor", "--sounds"])
    assert nvda.speech and "NVDA" in frozen.stdout
    assert frozen.stdout == run([*unfrozen, "doctor", "--sounds"]).stdout


def test_the_libraries_left_out_are_not_missed(installed, nvda):
    """With no reader running, each reader's library is tried in turn."""
    nvda.become("dead")  # under Wine, NVDA's client reports success when there is no NVDA at all
    done = run([*installed, "doctor", "--speech", "reader", "--lang", "en"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "no screen reader answers" in done.stdout and "Games:" in done.stdout
