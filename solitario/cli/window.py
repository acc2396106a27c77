"""The console window that Windows opens for a program started from Explorer, and closes with it."""

import contextlib
import os
import sys

from solitario.narration.wording import Wording
from solitario.tui.modes import is_terminal

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _kernel32 = ctypes.WinDLL("kernel32")
    _MOST_PROCESSES = 64

    def name_window() -> None:
        """Screen readers read the title out, and it starts as the program's whole path."""
        if _is_ours():
            _kernel32.SetConsoleTitleW("Solitario")

    def hold_window(say: Wording) -> None:
        """Wait for Enter, if what was printed would otherwise vanish unread."""
        if not (_is_ours() and is_terminal(0) and is_terminal(1)):
            return
        keys = wintypes.HANDLE(msvcrt.get_osfhandle(0))
        _kernel32.FlushConsoleInputBuffer(keys)  # an Enter meant for something else
        with contextlib.suppress(OSError):  # the error on show may be a missing catalogue
            print(say("window.close"), end=" ", flush=True)
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input()

    def _is_ours() -> bool:
        """A shell shares its console with what it starts, and Explorer has none to share.

        Counting the processes would not do, since a screen reader may attach itself to read.
        """
        processes = (wintypes.DWORD * _MOST_PROCESSES)()
        count = _kernel32.GetConsoleProcessList(processes, _MOST_PROCESSES)
        return 0 < count <= _MOST_PROCESSES and os.getppid() not in processes[:count]

else:

    def name_window() -> None:
        """Elsewhere the window is the terminal's own."""

    def hold_window(say: Wording) -> None:
        """Elsewhere the terminal outlives the program."""
