"""The modes of a POSIX terminal: echo, line editing and the keys that send signals."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Any

if sys.platform == "win32":

    def current_modes() -> list[Any]:
        return []

    @contextlib.contextmanager
    def modes_lent(usual: list[Any]) -> Iterator[None]:
        """Nothing suspends a process here."""
        yield

else:
    import termios

    def current_modes() -> list[Any]:
        """Raises EOFError after a hang-up."""
        try:
            return termios.tcgetattr(0)
        except termios.error as error:
            raise EOFError from error

    def set_modes(modes: list[Any]) -> None:
        """In the background this stops the process until `fg`."""
        with contextlib.suppress(termios.error):  # after a hang-up there is no terminal
            termios.tcsetattr(0, termios.TCSANOW, modes)

    @contextlib.contextmanager
    def modes_lent(usual: list[Any]) -> Iterator[None]:
        """The usual modes for the shell, and the present ones again afterwards."""
        ours = None
        with contextlib.suppress(OSError, EOFError):
            # A script that started the game stops at once, so the shell may have the terminal.
            if os.tcgetpgrp(0) == os.getpgrp():
                ours = current_modes()
                set_modes(usual)
        yield
        if ours:
            set_modes(ours)
