"""The standard streams, any of which may be closed, full, or no longer read."""

import io
import os
import sys
from pathlib import Path


def prepare_streams() -> None:
    if sys.stderr is None:  # `print` would send its messages to standard output instead
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its old code page.
            utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")


def drop_unwritable() -> None:
    """Python would try again on its way out, complain, and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
