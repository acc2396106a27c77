"""The copy of the file of games that is left before its format changes."""

import contextlib
import filecmp
import shutil
import sqlite3
from itertools import count
from pathlib import Path

from solitario.storage.trouble import companions


def keep_copy(source: sqlite3.Connection, path: Path, version: int) -> None:
    """The caller holds the write lock, on another connection. No earlier copy is written over."""
    partial = path.with_name(f"{path.name}.partial")
    _remove(partial)  # a kill may have left one
    try:
        with contextlib.closing(sqlite3.connect(partial)) as copy:
            shutil.copymode(path, partial)
            source.backup(copy)
        for number in count(1):
            again = f"-{number}" if number > 1 else ""
            kept = path.with_stem(f"{path.stem}-format-{version}{again}")
            if not kept.exists():
                partial.replace(kept)
                return
            if filecmp.cmp(partial, kept, shallow=False):
                return
    finally:
        _remove(partial)


def _remove(path: Path) -> None:
    for file in (*companions(path).values(), path):
        file.unlink(missing_ok=True)
