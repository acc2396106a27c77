"""The console window that Windows opens for a program started from Explorer, and closes with it."""

import contextlib
import os
import sys

from solitario.narration.wording import Wording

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
        if not (_is_ours() and _is_console(0) and _is_console(1)):
            return
        _kernel32.FlushConsoleInputBuffer(_handle(0))  # an Enter meant for something else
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

    def _is_console(descriptor: int) -> bool:
        """Windows calls NUL a terminal too."""
        mode = ctypes.byref(wintypes.DWORD())
        return os.isatty(descriptor) and bool(_kernel32.GetConsoleMode(_handle(descriptor), mode))

    def _handle(descriptor: int) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))

else:

    def name_window() -> None:
        """Elsewhere the window is the terminal's own."""

    def hold_window(say: Wording) -> None:
        """Elsewhere the terminal outlives the program."""
