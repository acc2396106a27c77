"""What is sent to the player's ears and fingers, and what can keep it from arriving."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple


class Cue(StrEnum):
    PICK_UP = auto()
    PUT_DOWN = auto()
    TURN = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    EDGE = auto()
    WIN = auto()
    PLAYABLE = auto()
    TURNED_OVER = auto()
    BLOCKED = auto()


class Manner(NamedTuple):
    """How the system's voice speaks. None leaves a thing as the system has it."""

    rate: int | None = None  # up to 100; 50 is the synthesiser's normal speed
    voice: str | None = None


class Voice(NamedTuple):
    name: str
    language: str  # as a bare code, such as "it"
    listed: bool = True  # eSpeak has a hundred variants of each voice: too many for a menu


def bare_language(locale: str) -> str:
    """The "it" of "it-IT" or "it_IT"."""
    return re.split("[-_]", locale.strip().lower())[0]


def voice_named(name: str | None, language: str, voices: Iterable[Voice]) -> Voice | None:
    """A voice of another language would make the words unintelligible, so it does not count."""
    wanted = name and name.casefold()
    return next((v for v in voices if v.name.casefold() == wanted and v.language == language), None)


class Message(NamedTuple):
    text: str
    braille: str = ""  # a shorter form; the text itself when empty
    urgent: bool = False  # a voice lets it finish
    language: str = "en"
    manner: Manner = Manner()
    written: str = ""  # the text before it was respelt for a voice


class Problem(StrEnum):
    """One value for each remedy."""

    NO_READER = auto()  # none that takes speech from a program is running
    WOULD_NOT_OPEN = auto()  # the reader is running, but its library failed
    ASLEEP = auto()  # NVDA sleeps in this program, and refuses even our speech
    ONLY_DISPLAYED = auto()  # Orca is set to speak only what is on the screen
    NO_DISPATCHER = auto()  # Speech Dispatcher is not installed
    NO_VOICE = auto()  # the system has no synthesiser
    NOT_ALLOWED = auto()  # VoiceOver refuses AppleScript
    NOT_ANSWERING = auto()  # frozen, or would not start
    LOST = auto()  # it worked, then went away
    NO_SOUND_EXTRA = auto()
    NO_SOUND_DEVICE = auto()


class Failure(NamedTuple):
    problem: Problem
    detail: str = ""  # technical, and not translated


_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202A)], " ")


def one_line(text: str) -> str:
    """Without line breaks, control characters or what UTF-8 cannot hold."""
    return text.translate(_CONTROLS).encode(errors="replace").decode().strip()
