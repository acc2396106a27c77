"""Reading a line from a terminal or a pipe."""

import contextlib
import io
import os
import select
import signal
import sys
from typing import cast

from solitario.tui.typed.lines import LONGEST_LINE

REMEMBERED_LINES = 100
_LONGEST_BYTES = 4 * LONGEST_LINE + 8
_ENCODINGS = ("utf-8", "utf-8-sig", "cp1252")  # not UTF-16, whose lines do not end at a byte


def is_waiting(at_terminal: bool) -> bool:
    """Whether there is input to read, or its end. Of a pipe, Windows cannot tell."""
    if sys.platform == "win32":
        import msvcrt

        return not at_terminal or msvcrt.kbhit()
    if not sys.stdin or select.select([sys.stdin], [], [], 0)[0]:
        return True
    if at_terminal:
        return False
    # Python may have read ahead.
    os.set_blocking(sys.stdin.fileno(), False)
    try:
        return bool(cast(io.BufferedReader, sys.stdin.buffer).peek(1))
    finally:
        os.set_blocking(sys.stdin.fileno(), True)


def typed_so_far() -> str:
    readline = sys.modules.get("readline")
    return readline.get_line_buffer() if readline else ""


def edited_line() -> str:
    if sys.platform == "win32":  # its console edits lines by itself
        return input()
    with contextlib.suppress(ImportError):
        import readline

        if readline.get_current_history_length() > REMEMBERED_LINES:
            readline.remove_history_item(0)
    # The editor misses a signal that comes just as it starts to wait, until another one wakes it.
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        return input()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def plain_line() -> str:
    import chardet  # slow to import, and a terminal does without it

    data = rest = sys.stdin.buffer.readline(_LONGEST_BYTES) if sys.stdin else b""
    while len(rest) == _LONGEST_BYTES and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_LONGEST_BYTES)  # an endless line costs no memory
    if not data:
        raise EOFError
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding, "replace").rstrip("\r\n") if encoding else "\ufffd"
