"""What is sent to the player's ears and fingers, and what can keep it from arriving."""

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


class Message(NamedTuple):
    text: str
    braille: str = ""  # a shorter form; the text itself when empty
    urgent: bool = False  # never dropped or cut
    cue: Cue | None = None
    pan: float = 0.0  # from -1, left, to 1, right
    language: str = "en"


class Problem(StrEnum):
    """One value for each remedy."""

    NO_READER = auto()  # none that takes speech from a program is running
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
