"""What the speaker asks of a screen reader or a voice."""

from collections.abc import Sequence
from typing import Protocol

from solitario.speech.message import Failure, Message, Problem, Voice, one_line

LAST_WORDS_SECONDS = 4.0


class SpeechError(Exception):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem, detail)
        self.failure = Failure(problem, one_line(detail))


class Channel(Protocol):
    """Made and used by one thread. Any call may block or raise."""

    name: str
    # A voice takes a manner, and can finish an urgent message. A reader stops at any key.
    is_voice: bool

    @property
    def voices(self) -> Sequence[Voice]:
        """Those to choose from. A screen reader has none to offer."""

    def say(self, message: Message) -> None: ...

    def silence(self) -> None:
        """Stop speaking, unless it is an urgent message that can be spared."""

    def ready(self) -> bool:
        """Whether it can take a message now. Raises if it has gone."""

    def close(self) -> None:
        """Leave, without cutting the last words."""
