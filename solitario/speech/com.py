"""COM objects on Windows, made without pywin32's cache of generated wrappers.

accessible-output2 makes them through that cache, and a stale one has silenced JAWS.
"""

import contextlib
import importlib
import sys
import threading
from typing import Any, TextIO

_IMPORTING = threading.Lock()  # two threads must not swap standard output at once


class NotInstalledError(Exception):
    pass


def late_bound(*names: str) -> Any:
    """The first of these classes that can be made. Call `start` first."""
    dynamic, pywintypes = map(importlib.import_module, ("win32com.client.dynamic", "pywintypes"))
    faults = []
    for name in names:
        try:
            return dynamic.Dispatch(name)
        except pywintypes.com_error as error:
            faults.append(f"{name}: {error}")
    raise NotInstalledError("; ".join(faults))


def start() -> None:
    """Each thread must start COM for itself, and pywin32 may print when it is first imported."""
    with _IMPORTING, contextlib.redirect_stdout(_OtherThreadsOnly(sys.stdout)):
        importlib.import_module("win32com.client.dynamic")
    importlib.import_module("pythoncom").CoInitialize()


class _OtherThreadsOnly:
    """A stream that ignores the thread that made it, while the game goes on printing."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._muted = threading.current_thread()

    def write(self, text: str) -> int:
        return len(text) if threading.current_thread() is self._muted else self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
