"""Choosing the display and the speech, so that each announcement is heard once."""

import os
from enum import StrEnum, auto
from typing import NamedTuple

from solitario.play.settings import Settings
from solitario.speech.detection import Reader, detect_reader
from solitario.speech.speaker import Target
from solitario.tui.modes import is_terminal


class Surroundings(NamedTuple):
    terminal: bool  # one that takes single keys
    reader: Reader | None
    accessible: bool
    remote: bool = False  # over SSH, where the player's reader cannot be seen


class Why(StrEnum):
    NO_TERMINAL = auto()
    CHOSEN = auto()
    DIRECT_READER = auto()
    READER = auto()
    BRLTTY = auto()
    ACCESSIBLE = auto()
    ANSWERED = auto()
    SPEECH_ASKED = auto()
    NO_READER = auto()
    UNASKED = auto()  # the first run has to ask
    MUTE = auto()  # `still` was chosen, but nothing would speak


class Route(NamedTuple):
    display: str
    speech: str
    why: Why


def survey() -> Surroundings:
    terminal = is_terminal(0) and is_terminal(1) and os.environ.get("TERM") != "dumb"
    accessible = os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false", "no", "off")
    return Surroundings(terminal, detect_reader(), accessible, "SSH_CONNECTION" in os.environ)


def choose(settings: Settings, around: Surroundings, speech_failed: bool = False) -> Route:
    speech = "off" if speech_failed else settings.speech
    display, why = _display(settings._replace(speech=speech), around)
    if speech == "auto":
        # Where the reader reads the terminal for itself, speaking too would say it all twice.
        direct = around.reader is not None and around.reader.direct
        better = (display == "still" and around.reader) or (display == "board" and direct)
        speech = "reader" if better else "off"
    if display == "still" and speech == "off":
        return Route("text", speech, Why.MUTE)
    return Route(display, speech, why)


def target_of(route: Route, around: Surroundings) -> Target | None:
    if route.speech == "off":
        return None
    reader = around.reader
    direct = route.speech == "reader" and reader and reader.direct
    return Target(route.speech, reader.name if reader and direct else "")


def may_say_blank(settings: Settings, around: Surroundings) -> bool:
    """Whether the reader of the `text` display may miss what Left and Right print."""
    if choose(settings, around).display != "text" or settings.cursor != "end":
        return False
    if around.reader:
        unreached_orca = around.reader.says_blank and not around.reader.direct
        return unreached_orca or around.reader.name in ("Speakup", "tdsr")
    return around.remote and settings.verbosity != "brief"


def _display(settings: Settings, around: Surroundings) -> tuple[str, Why]:
    if not around.terminal:
        return "line", Why.NO_TERMINAL
    if settings.display != "auto":
        return settings.display, Why.CHOSEN
    if around.reader and around.reader.direct and settings.speech != "off":
        # These settings serve only a braille display that reads the terminal.
        for_braille = around.reader.says_blank and (settings.braille or settings.cursor == "start")
        if (around.reader.beside_brltty or for_braille) and settings.speech == "auto":
            return "text", Why.BRLTTY
        return "still", Why.DIRECT_READER
    signs = {
        Why.READER: around.reader is not None,
        Why.ACCESSIBLE: around.accessible,
        Why.ANSWERED: settings.screen_reader == "yes",
    }
    sign = next((why for why, shown in signs.items() if shown), None)
    if settings.speech == "reader" or (settings.speech == "voice" and sign):
        return "still", Why.SPEECH_ASKED
    if sign:
        return "text", sign
    if settings.screen_reader == "ask" and settings.speech != "voice":
        return "text", Why.UNASKED
    return "board", Why.NO_READER
