"""`solitario doctor`: what was detected, which route follows, and how to mend each problem."""

import contextlib
import os
import platform
import sysconfig
from collections.abc import Iterator
from itertools import chain

from solitario import __version__
from solitario.cli.context import Context
from solitario.narration.catalogue import harmless, language_for
from solitario.narration.telling import describe
from solitario.narration.wording import Wording, sentences
from solitario.play.events import StoreFailed
from solitario.play.records import StoreError
from solitario.play.settings import Settings
from solitario.speech.message import Cue, Failure, Message, Problem
from solitario.speech.sounds import open_sounds
from solitario.speech.speaker import SYSTEM, Speaker, Target
from solitario.storage.checkup import check_games
from solitario.storage.folders import games_path
from solitario.tui.announcer import manner_of
from solitario.tui.routes import Route, Surroundings, Why, choose, survey, target_of
from solitario.tui.switchboard import Switchboard

SPEECH_SECONDS = 70.0  # the speaker gives up first, unless a voice never finishes
GLANCE_SECONDS = 0.5
# Readers that swallow some keys, or add words of their own after them.
_QUIRKS = ("NVDA", "Fenrir", "Speakup", "tdsr", "VoiceOver")


def doctor(context: Context) -> None:
    say, settings, around = context.say, context.settings, survey()
    # Someone who saves this report to a file still wants to know about playing.
    route = choose(settings, around._replace(terminal=True))
    for line in chain(
        _detected(say, around, route),
        _speech_test(say, settings, around, route),
        _sounds(say, settings.sounds),
        _files(say, context),
    ):
        print(line, flush=True)


def during_play(context: Context, settings: Settings, switchboard: Switchboard) -> list[str]:
    """The same report for the menu, where the game's own speech is the test."""
    say, around = Wording(language_for(settings.language)), switchboard.around
    lines = list(_detected(say, around, choose(settings, around)))
    speaker, muted = switchboard.speaker, _is_muted(around)
    if speaker is None:
        lines.append(say("doctor.speech_not_needed"))
    elif isinstance(taker := speaker.wait(GLANCE_SECONDS), Failure):
        lines += _problem(say, taker, around)
    elif speaker.is_voice or muted is False:
        lines.append(say("doctor.speaking", name=harmless(taker)))
    elif muted is None:
        lines.append(say("doctor.sending", name=harmless(taker)))
    lines += _hindrances(say, speaker, around, muted)
    return [*lines, *_sounds(say, settings.sounds), *_files(say, context)]


def _detected(say: Wording, around: Surroundings, route: Route) -> Iterator[str]:
    python = platform.python_version()
    yield say("doctor.version", version=__version__, python=python, system=platform.system())
    if sysconfig.get_platform() == "win-arm64":
        yield say("doctor.arm64")
    yield say("doctor.terminal" if around.terminal else "doctor.no_terminal")
    if not around.terminal and os.environ.get("MSYSTEM"):
        yield say("doctor.winpty")
    reader = around.reader
    name = harmless(reader.name) if reader else ""
    yield say("doctor.reader", name=name) if reader else say("doctor.no_reader")
    if around.remote:
        yield say("doctor.ssh")
    elif reader and reader.says_blank and not reader.direct:
        yield say("doctor.orca_unreached")
    if route.why is Why.UNASKED:
        yield say("why.unasked")
    else:
        why = say(f"why.{route.why}", name=name)
        yield say("doctor.route", display=route.display, speech=route.speech, why=why)
    if name in _QUIRKS:
        yield say(f"quirk.{name.lower()}")


def _speech_test(
    say: Wording, settings: Settings, around: Surroundings, route: Route
) -> Iterator[str]:
    """Running the doctor is asking to be spoken to, so with no route the voice is tried."""
    target = target_of(route, around) or Target("voice")
    with contextlib.closing(Speaker(target, lambda: None)) as speaker:
        test = say("doctor.test")
        speaker.say(Message(test, urgent=True, language=say.language, manner=manner_of(settings)))
        taker = speaker.wait(SPEECH_SECONDS)
    muted = _is_muted(around)
    if isinstance(taker, Failure):
        yield from _problem(say, taker, around)
        if route.speech == "off":
            yield say("doctor.speech_not_needed")
    elif speaker.is_voice or muted is False:
        yield say("doctor.spoken", name=harmless(taker), test=test)
    elif muted is None:
        yield say("doctor.sent", name=harmless(taker), test=test)
    yield from _hindrances(say, speaker, around, muted)
    if not isinstance(taker, Failure) and not muted:
        yield say(f"mend.unheard.{SYSTEM}")


def _is_muted(around: Surroundings) -> bool | None:
    """None if the reader does not tell. Only Orca does."""
    if around.reader is None or around.reader.name != "Orca" or around.remote:
        return None
    from solitario.speech import orca

    return orca.is_muted()


def _hindrances(
    say: Wording, speaker: Speaker | None, around: Surroundings, muted: bool | None
) -> Iterator[str]:
    """What can spoil speech although every call succeeds."""
    if speaker and speaker.unvoiced:
        yield say(f"unvoiced.{SYSTEM}")
    name = around.reader.name if around.reader else ""
    if speaker and speaker.name and not speaker.is_voice:  # it may answer without being detected
        name = speaker.name
    if muted:
        yield say("muted.orca")
    elif muted is None and name in ("NVDA", "Orca"):
        yield say(f"maybe_muted.{name.lower()}")
    elif muted is None and name:
        yield say("maybe_muted.other", name=harmless(name))


def _sounds(say: Wording, wanted: bool) -> Iterator[str]:
    if not wanted:
        yield say("doctor.sounds_off")
    elif isinstance(sounds := open_sounds(), Failure):
        yield from _problem(say, sounds)
    else:
        sounds.play(Cue.WIN)
        sounds.close()
        yield say("doctor.sounds_on")


def _problem(say: Wording, failure: Failure, around: Surroundings | None = None) -> Iterator[str]:
    name = around.reader.name if around and around.reader else ""
    yield sentences([say(f"problem.{failure.problem}", name=name), harmless(failure.detail)])
    if failure.problem in (Problem.NOT_ANSWERING, Problem.LOST, Problem.NO_VOICE):
        yield say(f"mend.unheard.{SYSTEM}")
    else:
        yield say(f"mend.{failure.problem}")


def _files(say: Wording, context: Context) -> Iterator[str]:
    yield say("doctor.settings", path=harmless(context.settings_file.path))
    yield from (describe(say, complaint) for complaint in context.complaints)
    try:
        context.settings_file.check_writable()
    except StoreError as error:
        if StoreFailed.of(error) not in context.complaints:
            yield describe(say, StoreFailed.of(error))
    yield say("doctor.games", path=harmless(games_path()))
    try:
        checkup = check_games(games_path())
    except StoreError as error:
        yield describe(say, StoreFailed.of(error))
        return
    if checkup is None:
        yield say("doctor.no_games")
        return
    yield say("doctor.games_checked", stored=checkup.stored, opened=checkup.opened)
    yield from (describe(say, StoreFailed.of(error)) for error in checkup.set_aside)
