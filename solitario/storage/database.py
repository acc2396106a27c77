"""Opening the SQLite file of games without ever harming it."""

import contextlib
import errno
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from solitario.play.records import Mishap, StoreError

APPLICATION_ID = 0x534F4C49  # "SOLI"
BUSY_SECONDS = 2.0
# What reading a row raises, if it holds anything but what the game wrote.
BAD_VALUES = (ValueError, KeyError, TypeError, AttributeError, OverflowError)

# Entry N takes a file from version N to N + 1. Add new entries; never edit a released one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            attempt INTEGER,
            revision INTEGER NOT NULL,
            touched INTEGER NOT NULL,
            started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            variant TEXT NOT NULL,
            rules TEXT NOT NULL,
            draw INTEGER NOT NULL,
            auto TEXT NOT NULL,
            deal INTEGER,
            winnable INTEGER NOT NULL,
            start TEXT NOT NULL,
            undo_point INTEGER NOT NULL,
            seen TEXT NOT NULL,
            seconds REAL NOT NULL,
            hints INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            played INTEGER NOT NULL,
            won INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            score INTEGER NOT NULL,
            cards_up INTEGER NOT NULL
        )""",
        """CREATE TABLE steps (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            move TEXT,
            automatic TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE INDEX by_touched ON games (touched)",
        "CREATE INDEX unfinished ON games (touched) WHERE NOT won",
        "CREATE INDEX unfinished_by_variant ON games (variant, touched) WHERE NOT won",
        "CREATE INDEX unplayed ON games (id) WHERE NOT played",
    ),
)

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
    errno.EACCES: Mishap.READ_ONLY,
    errno.EPERM: Mishap.READ_ONLY,
    errno.EROFS: Mishap.READ_ONLY,
}


@contextlib.contextmanager
def reporting(path: Path | None) -> Iterator[None]:
    """Turn the errors of SQLite and of the system into a StoreError that names the cause."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        mishap = Mishap.FULL if code in _NO_ROOM else _MISHAPS.get(code & 0xFF, Mishap.UNUSABLE)
        raise StoreError(mishap, str(path), str(error)) from error
    except UnicodeDecodeError as error:  # SQLite quoted damaged bytes in its message
        raise StoreError(Mishap.DAMAGED, str(path)) from error
    except OSError as error:
        mishap = _SYSTEM_MISHAPS.get(error.errno or 0, Mishap.UNUSABLE)
        raise StoreError(mishap, str(path), error.strerror or "") from error


@contextlib.contextmanager
def transaction(db: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {mode}")
    with db:
        yield


def connect(path: Path | None, patience: float) -> sqlite3.Connection:
    """No path gives a database in memory. `patience` is for locks. Raises StoreError."""
    with reporting(path):
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            _refuse_stump(path)
        db = sqlite3.connect(path or ":memory:", timeout=patience, isolation_level=None)
        try:
            _prepare(db, path, patience)
        except BaseException:
            db.close()
            raise
    return db


def _refuse_stump(path: Path) -> None:
    """SQLite takes a file of one byte for a new one, and pads a cut last page with zeros."""
    if path.is_dir():
        raise StoreError(Mishap.UNUSABLE, str(path), "is a folder")
    with contextlib.suppress(FileNotFoundError):
        if path.stat().st_size % 4096:
            raise StoreError(Mishap.DAMAGED, str(path))


def _prepare(db: sqlite3.Connection, path: Path | None, patience: float) -> None:
    with transaction(db, "DEFERRED"):
        version = _version(db, path)
    db.execute("PRAGMA page_size = 4096")
    _use_write_ahead_log(db, patience)
    # A commit survives the process at once. Only a power cut can lose the last few.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA foreign_keys = ON")
    if version < len(MIGRATIONS):
        with transaction(db):
            # Read again: another copy may have migrated while this one waited for the lock.
            for statements in MIGRATIONS[_version(db, path) :]:
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: sqlite3.Connection, path: Path | None) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(Mishap.NEWER, str(path))
    ours = version > 0 and db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise StoreError(Mishap.DAMAGED, str(path))
    return version


def _use_write_ahead_log(db: sqlite3.Connection, patience: float) -> None:
    """SQLite does not wait for this lock, so two first runs at once must."""
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
