"""A file that gets each announcement as a line."""

import errno
import os
import select
import sys
from pathlib import Path

from solitario.speech.message import one_line

PATIENCE_SECONDS = 1.0  # for the reader of a full pipe


class Transcript:
    def __init__(self, path: Path | str, unread: str = os.strerror(errno.EAGAIN)) -> None:
        """`unread` is the cause to give when nothing takes the lines from a pipe."""
        # Unbuffered: each line is there at once, and a full disk cannot fail again on closing.
        self._file = open(path, "ab", buffering=0, opener=_without_waiting)  # noqa: SIM115
        self._unread = unread

    def say(self, text: str) -> None:
        """Raises OSError when the line cannot be written whole."""
        line = f"{one_line(text)}\n".encode()
        while line:
            if written := self._file.write(line):
                line = line[written:]
            elif not select.select([], [self._file], [], PATIENCE_SECONDS)[1]:
                raise BlockingIOError(errno.EAGAIN, self._unread)

    def close(self) -> None:
        self._file.close()


def _without_waiting(path: str, flags: int) -> int:
    if sys.platform != "win32":
        flags |= os.O_NONBLOCK
    try:
        return os.open(path, flags, 0o666)
    except OSError as error:
        if error.errno != errno.ENXIO:
            raise
        # A named pipe with no reader yet. Holding both ends keeps the lines for one that comes.
        return os.open(path, flags & ~os.O_WRONLY | os.O_RDWR)
