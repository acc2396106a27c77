"""Naming what is wrong with the file of games, and with which file."""

import contextlib
import errno
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from solitario.play.records import Mishap, StoreError

_MISHAPS = {
    sqlite3.SQLITE_CORRUPT: Mishap.DAMAGED,
    sqlite3.SQLITE_NOTADB: Mishap.DAMAGED,
    sqlite3.SQLITE_ERROR: Mishap.DAMAGED,  # a table or column is missing
    sqlite3.SQLITE_FULL: Mishap.FULL,
    sqlite3.SQLITE_READONLY: Mishap.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Mishap.READ_ONLY,
    sqlite3.SQLITE_PERM: Mishap.READ_ONLY,
    sqlite3.SQLITE_BUSY: Mishap.BUSY,
    sqlite3.SQLITE_LOCKED: Mishap.BUSY,
}
_NO_ROOM = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE, sqlite3.SQLITE_IOERR_WRITE)
_SYSTEM_MISHAPS = {
    errno.ENOSPC: Mishap.FULL,
    errno.EDQUOT: Mishap.FULL,
    errno.EFBIG: Mishap.FULL,
    errno.EACCES: Mishap.READ_ONLY,
    errno.EPERM: Mishap.READ_ONLY,
    errno.EROFS: Mishap.READ_ONLY,
}


def companions(path: Path) -> dict[str, Path]:
    """SQLite's own files beside the database, if there are any, by their endings."""
    real = os.path.realpath(path)
    endings = ("-journal", "-wal", "-shm")
    return {end: Path(real + end) for end in endings if os.path.lexists(real + end)}


@contextlib.contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and of the system into a StoreError that names the cause."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        mishap = Mishap.FULL if code in _NO_ROOM else _MISHAPS.get(code & 0xFF, Mishap.UNUSABLE)
        raise _named(mishap, path, str(error)) from error
    except UnicodeDecodeError as error:  # SQLite quoted damaged bytes in its message
        raise _named(Mishap.DAMAGED, path, "") from error
    except OSError as error:
        mishap = _SYSTEM_MISHAPS.get(error.errno or 0, Mishap.UNUSABLE)
        raise _named(mishap, path, error.strerror or "") from error


def _named(mishap: Mishap, path: Path, detail: str) -> StoreError:
    if mishap is Mishap.READ_ONLY:
        folder = next(filter(os.path.exists, Path(os.path.realpath(path)).parents))
        needed = filter(os.path.exists, (path, *companions(path).values(), folder))
        path = next((file for file in needed if not os.access(file, os.R_OK | os.W_OK)), path)
    return StoreError(mishap, str(path), detail)
