"""The signals that end or suspend a run. They act between commands, never during a save."""

import contextlib
import signal
import sys
from collections.abc import Iterator

from solitario.tui.suspension import Suspension

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Endings:
    def __init__(self) -> None:
        self.suspension = Suspension()
        self.asked = False
        self._stop_asked = False
        self._waiting = False

    @contextlib.contextmanager
    def caught(self) -> Iterator[None]:
        numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
        before = {number: signal.signal(number, self._note) for number in numbers}
        if sys.platform != "win32" and signal.getsignal(signal.SIGTSTP) is signal.SIG_DFL:
            before[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, self._note_stop)
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def check(self) -> None:
        """Stop here until continued, or raise KeyboardInterrupt, if a signal has asked for it."""
        if self._stop_asked and not self.asked:
            waiting, self._waiting = self._waiting, False  # the pauses must run undisturbed
            with self.suspension.stopped():
                self._stop_asked = False
                self._end_if_asked()
            self._waiting = waiting
        self._end_if_asked()

    @contextlib.contextmanager
    def waiting(self) -> Iterator[None]:
        """Around anything that may block and changes nothing. Raises KeyboardInterrupt."""
        self._waiting = True
        try:
            self.check()
            yield
        finally:
            self._waiting = False

    def _end_if_asked(self) -> None:
        if self.asked:
            self._waiting = False  # a second signal must not break the clearing up
            raise KeyboardInterrupt

    def _note(self, *_: object) -> None:
        self.asked = True
        if self._waiting:
            self.check()

    def _note_stop(self, *_: object) -> None:
        self._stop_asked = True
        if self._waiting:
            self.check()
