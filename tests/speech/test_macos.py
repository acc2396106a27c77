"""Shell scripts in place of `osascript` and `say`."""

import os
import sys
from types import SimpleNamespace

import pytest

from solitario.speech.detection import Reader, detect_reader
from solitario.speech.message import Manner, Message, Problem
from tests.speech.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")

SAY = """
if [ "$2" = "?" ]; then
    echo "Albert              en_US    # Hello! My name is Albert."
    echo "Eddy (Italiano (Italia)) it_IT    # Ciao! Mi chiamo Eddy."
    echo "Samantha            en_US    # Hello! My name is Samantha."
    exit
fi
text=$(cat)
touch "$0.started"
case "$text" in slow*) while [ ! -e "$0.go" ]; do sleep 0.01; done;; fail) exit 1;; esac
printf '%s|%s\\n' "$*" "$text" >> "$0.log"
"""


@pytest.fixture
def command(tmp_path, monkeypatch):
    for module in ("speaker", "detection"):
        monkeypatch.setattr(f"solitario.speech.{module}.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
        (tmp_path / name).chmod(0o755)

    return install


@pytest.fixture
def said(command, tmp_path):
    command("say", SAY)
    command("osascript", "echo de_DE")  # the language of the player's own voice
    (tmp_path / "say.log").touch()
    yield lambda: (tmp_path / "say.log").read_text("utf-8").splitlines()
    (tmp_path / "say.go").touch()


def test_voiceover_gets_the_text_as_an_argument(command, start, tmp_path):
    command("osascript", 'shift 3; printf "%s\\n" "$@" >> "$0.log"')
    speaker = start("reader")
    speaker.cut()
    speaker.say(Message('-e " & (do shell script "true")', braille="AH"))
    assert speaker.wait(10) == "VoiceOver"
    assert (tmp_path / "osascript.log").read_text() == '\n-e " & (do shell script "true")\n'


@pytest.mark.parametrize(
    ("script", "failure"),
    [
        ("echo absent", (Problem.NO_READER, "")),
        ("echo Not authorized -1743 >&2; exit 1", (Problem.NOT_ALLOWED, "Not authorized -1743")),
    ],
)
def test_voiceover_may_be_absent_or_refuse(command, start, script, failure):
    command("osascript", script)
    assert start("reader").wait(10) == failure


def test_say_takes_a_manner(said, start):
    speaker = start("voice")
    speaker.say(Message("Ace.", manner=Manner(100, "albert")))
    assert speaker.wait(10) == "say" and said() == ["-v Albert -r 525 -f -|Ace."]


def test_say_has_a_plain_voice_for_each_language_and_text_stays_text(said, start):
    speaker = start("voice")
    speaker.say(Message("-o file; $(true) [[[volm 0]]"))
    speaker.say(Message("È l'asso.", language="it"))
    speaker.close()
    eventually(lambda: len(said()) == 2)
    assert said() == [
        "-v Samantha -f -|-o file; $(true) [ [ [volm 0]]",
        "-v Eddy (Italiano (Italia)) -f -|È l'asso.",
    ]


@pytest.mark.parametrize(("urgent", "heard"), [(False, ["fresh"]), (True, ["slow", "fresh"])])
def test_a_key_stops_say_unless_urgent(said, start, tmp_path, urgent, heard):
    speaker = start("voice")
    speaker.say(Message("slow", urgent=urgent))
    speaker.say(Message("stale"))
    assert eventually((tmp_path / "say.started").exists)
    speaker.cut()
    speaker.say(Message("fresh"))
    if not urgent:
        assert eventually(said)
    (tmp_path / "say.go").touch()
    eventually(lambda: len(said()) == len(heard))
    assert [line.partition("|")[2] for line in said()] == heard


def test_a_say_that_fails_is_reported(said, start, failures):
    start("voice").say(Message("fail"))
    assert eventually(lambda: failures) == [(Problem.NO_VOICE, "say: 1")]


def test_detection(command):
    command("pgrep", f'[ "$*" = "-x -U {os.getuid()} VoiceOver" ]')
    assert detect_reader() == Reader("VoiceOver", direct=False)
    command("pgrep", "exit 1")
    assert detect_reader() is None


@pytest.mark.parametrize(
    ("script", "options"),
    [
        ("echo en_GB", ["-f -", "-v Eddy (Italiano (Italia)) -f -", "-v Albert -f -"]),
        ("echo it-IT", ["-v Samantha -f -", "-f -", "-v Albert -f -"]),
        ("exit 1", ["-v Samantha -f -", "-v Eddy (Italiano (Italia)) -f -", "-v Albert -f -"]),
    ],
)
def test_say_keeps_the_players_voice_for_its_language(command, said, start, script, options):
    command("osascript", script)
    speaker = start("voice")
    speaker.say(Message("Ace."))
    speaker.say(Message("Asso.", language="it"))
    speaker.say(Message("Ace.", manner=Manner(voice="Albert")))
    assert speaker.wait(10) == "say" and not speaker.unvoiced
    assert [line.partition("|")[0] for line in said()] == options


def test_say_tells_of_a_language_with_no_voice(command, said, start):
    command("say", SAY.replace("it_IT", "fr_FR"))
    speaker = start("voice")
    speaker.say(Message("Asso.", language="it"))
    assert speaker.wait(10) == "say" and said() == ["-f -|Asso."] and speaker.unvoiced == "it"
