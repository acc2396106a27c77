"""The signals that end a run. They take effect between commands, never halfway through a save."""

import contextlib
import signal
from collections.abc import Iterator

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Endings:
    def __init__(self) -> None:
        self._asked = False
        self._waiting = False

    @contextlib.contextmanager
    def caught(self) -> Iterator[None]:
        numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
        before = {number: signal.signal(number, self._note) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def check(self) -> None:
        if self._asked:
            raise KeyboardInterrupt

    @contextlib.contextmanager
    def waiting(self) -> Iterator[None]:
        """Around anything that may block and changes nothing. Raises KeyboardInterrupt."""
        self._waiting = True
        try:
            self.check()
            yield
        finally:
            self._waiting = False

    def _note(self, *_: object) -> None:
        self._asked = True
        if self._waiting:
            self._waiting = False  # a second signal must not break the clearing up
            raise KeyboardInterrupt
