"""Ctrl+Z and `fg`: what is put away before the process stops, and taken up again after."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator

# Puts something away, yields, and takes it up again. If the run ends meanwhile, it stays put away.
Pause = Callable[[], contextlib.AbstractContextManager[None]]


class Suspension:
    def __init__(self) -> None:
        self._pauses: list[Pause] = []

    @contextlib.contextmanager
    def including(self, pause: Pause) -> Iterator[None]:
        self._pauses.append(pause)
        try:
            yield
        finally:
            self._pauses.pop()

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        """The body runs once the process is continued, before anything is taken up again."""
        with contextlib.ExitStack() as stack:
            for pause in self._pauses:
                stack.enter_context(pause())
            if sys.platform != "win32":
                # Not SIGSTOP: the system ignores this one where no shell could continue us.
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                signal.raise_signal(signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)
            yield
