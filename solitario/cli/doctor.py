"""`solitario doctor`: what was detected, which route follows, and how to mend each problem."""

import contextlib
import os
import platform
import sys
from collections.abc import Iterator

from solitario import __version__
from solitario.cli.context import Context
from solitario.narration.catalogue import harmless
from solitario.narration.narrator import describe
from solitario.narration.wording import Wording, sentences
from solitario.play.events import StoreFailed
from solitario.play.records import StoreError
from solitario.speech.message import Cue, Failure, Message, Problem
from solitario.speech.sounds import open_sounds
from solitario.speech.speaker import Speaker
from solitario.storage.folders import games_path
from solitario.storage.games import Games
from solitario.tui.routes import Route, Surroundings, Why, choose, survey

SPEECH_SECONDS = 6.0
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
# Readers that swallow some keys, or add words of their own after them.
_QUIRKS = ("NVDA", "Fenrir", "Speakup", "tdsr", "VoiceOver")


def doctor(context: Context) -> None:
    say, around = context.say, survey()
    # Someone who saves this report to a file still wants to know about playing.
    route = choose(context.settings, around._replace(terminal=True))
    for lines in (
        _detected(say, around, route),
        _speech(say, route),
        _sounds(say, context.settings.sounds),
        _files(context),
    ):
        for line in lines:
            print(line, flush=True)


def _detected(say: Wording, around: Surroundings, route: Route) -> Iterator[str]:
    python = platform.python_version()
    yield say("doctor.version", version=__version__, python=python, system=platform.system())
    yield say("doctor.terminal" if around.terminal else "doctor.no_terminal")
    reader = harmless(around.reader.name) if around.reader else ""
    yield say("doctor.reader", name=reader) if reader else say("doctor.no_reader")
    if not reader and "SSH_CONNECTION" in os.environ:
        yield say("doctor.ssh")
    if route.why is Why.UNASKED:
        yield say("why.unasked")
    else:
        why = say(f"why.{route.why}", name=reader)
        yield say("doctor.route", display=route.display, speech=route.speech, why=why)
    if reader in _QUIRKS:
        yield say(f"quirk.{reader.lower()}")


def _speech(say: Wording, route: Route) -> Iterator[str]:
    """Running the doctor is asking to be spoken to, so with no route the voice is tried."""
    needed = route.speech != "off"
    speaker = Speaker("reader" if route.speech == "reader" else "voice", lambda failure: None)
    ready = speaker.wait_ready(SPEECH_SECONDS)
    if not isinstance(ready, Failure):
        speaker.say(Message(say("doctor.test"), urgent=True, language=say.language))
    speaker.close()
    ready = speaker.wait_ready(0)
    if isinstance(ready, Failure):
        yield from _problem(say, ready)
        if not needed:
            yield say("doctor.speech_not_needed")
    else:
        yield say("doctor.spoken", name=harmless(ready), test=say("doctor.test"))
        yield say(f"mend.unheard.{_SYSTEM}")


def _sounds(say: Wording, wanted: bool) -> Iterator[str]:
    if not wanted:
        yield say("doctor.sounds_off")
    elif isinstance(sounds := open_sounds(), Failure):
        yield from _problem(say, sounds)
    else:
        sounds.play(Cue.WIN)
        sounds.close()
        yield say("doctor.sounds_on")


def _problem(say: Wording, failure: Failure) -> Iterator[str]:
    yield sentences([say(f"problem.{failure.problem}"), harmless(failure.detail)])
    if failure.problem in (Problem.NOT_ANSWERING, Problem.LOST, Problem.NO_VOICE):
        yield say(f"mend.unheard.{_SYSTEM}")
    else:
        yield say(f"mend.{failure.problem}")


def _files(context: Context) -> Iterator[str]:
    say, path = context.say, games_path()
    yield say("doctor.settings", path=harmless(context.settings_file.path))
    yield from (describe(say, complaint) for complaint in context.complaints)
    try:
        with contextlib.closing(Games(path)) as games:
            games.tallies()
        yield say("doctor.games", path=harmless(path))
    except StoreError as error:
        yield describe(say, StoreFailed.of(error))
