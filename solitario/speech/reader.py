"""A running screen reader, through one of accessible-output2's outputs."""

import time
from typing import Any

from solitario.speech.channel import SpeechError
from solitario.speech.message import Message, Problem

CHARACTERS_PER_SECOND = 15  # a reader at its default rate


class ScreenReader:
    """Readers do not tell when they have finished, so an urgent message is spared by the clock."""

    def __init__(self, name: str, output: Any) -> None:
        self.name = name
        self._output = output
        self._urgent_until = 0.0

    def is_running(self) -> bool:
        return bool(self._output.is_active())

    def say(self, message: Message) -> None:
        if message.urgent:
            start = max(time.monotonic(), self._urgent_until)
            self._urgent_until = start + len(message.text) / CHARACTERS_PER_SECOND
        # The output's own `output()` speaks and then raises.
        if message.text:
            self._output.speak(message.text, interrupt=False)
        self._braille(message.braille)

    def silence(self) -> None:
        if time.monotonic() >= self._urgent_until:
            self._stop()

    def ready(self) -> bool:
        if not self.is_running():
            raise SpeechError(Problem.LOST, self.name)
        return True

    def close(self) -> None:
        """The reader goes on speaking without us."""

    def _braille(self, text: str) -> None:
        self._output.braille(text)

    def _stop(self) -> None:
        self._output.silence()
