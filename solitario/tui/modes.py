"""Whether there is a terminal, and its modes: echo, line editing and the keys for signals."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Any

if sys.platform == "win32":
    import ctypes
    import msvcrt

    def is_terminal(descriptor: int) -> bool:
        """Windows calls NUL a terminal too."""
        if not os.isatty(descriptor):
            return False
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))

    def current_modes() -> list[Any]:
        return []

    @contextlib.contextmanager
    def modes_lent(usual: list[Any]) -> Iterator[None]:
        """Nothing suspends a process here."""
        yield

    @contextlib.contextmanager
    def keys_held_back() -> Iterator[None]:
        """The console does so whenever nothing is reading."""
        yield

else:
    import termios

    is_terminal = os.isatty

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

    @contextlib.contextmanager
    def keys_held_back() -> Iterator[None]:
        """Each key counts as waiting at once, and is left unechoed for whatever reads it next."""
        before, held = current_modes(), current_modes()
        held[3] &= ~(termios.ECHO | termios.ICANON)
        held[6][termios.VMIN], held[6][termios.VTIME] = 1, 0
        set_modes(held)
        try:
            yield
        finally:
            set_modes(before)
