"""What the speaker asks of a screen reader or a voice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from solitario.speech.message import Failure, Message, Problem, Voice, one_line

LAST_WORDS_SECONDS = 4.0


class SpeechError(Exception):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem, detail)
        self.failure = Failure(problem, one_line(detail))


class Channel(ABC):
    """Made and used by one thread. Any call may block or raise."""

    name: str
    # A voice takes a manner, and can finish an urgent message. A reader stops at any key.
    is_voice = False
    voices: Sequence[Voice] = ()  # to choose from; a screen reader has none to offer

    @abstractmethod
    def say(self, message: Message) -> None: ...

    @abstractmethod
    def silence(self) -> None:
        """Stop speaking, unless it is an urgent message that can be spared."""

    def ready(self) -> bool:
        """Whether it can take a message now. Raises if it has gone."""
        return True

    def close(self) -> None:  # noqa: B027
        """Leave, without cutting the last words. A reader or a process goes on by itself."""
