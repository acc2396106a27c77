"""The signals that end or suspend a run. They act between commands, never during a save."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")

# Puts something away before Ctrl+Z stops the process, yields, and takes it up again after `fg`.
# If the run ends meanwhile, it stays put away.
Pause = Callable[[], contextlib.AbstractContextManager[None]]


class Endings:
    def __init__(self) -> None:
        self.asked = False
        self._pauses: list[Pause] = []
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

    @contextlib.contextmanager
    def pausing(self, pause: Pause) -> Iterator[None]:
        self._pauses.append(pause)
        try:
            yield
        finally:
            self._pauses.pop()

    def check(self) -> None:
        """Stop here until continued, or raise KeyboardInterrupt, if a signal has asked for it."""
        if self._stop_asked and not self.asked:
            waiting, self._waiting = self._waiting, False  # the pauses must run undisturbed
            with contextlib.ExitStack() as stack:
                for pause in self._pauses:
                    stack.enter_context(pause())
                _stop_until_continued()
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


def _stop_until_continued() -> None:
    if sys.platform != "win32":
        # Not SIGSTOP: the system ignores this one where no shell could continue us.
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
