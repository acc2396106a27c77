"""What the speaker asks of a screen reader or a voice."""

from typing import Protocol

from solitario.speech.message import Failure, Message, Problem, one_line

LAST_WORDS_SECONDS = 4.0


class SpeechError(Exception):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem, detail)
        self.failure = Failure(problem, one_line(detail))


class Channel(Protocol):
    """Made and used by one thread. Any call may block or raise."""

    name: str

    def say(self, message: Message) -> None: ...

    def silence(self) -> None:
        """Stop speaking, but let an urgent message finish."""

    def ready(self) -> bool:
        """Whether it can take a message now. Raises if it has gone."""

    def close(self) -> None:
        """Leave, without cutting the last words."""
