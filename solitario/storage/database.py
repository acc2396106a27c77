"""Opening the SQLite file of games without ever harming it."""

import contextlib
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from functools import cache
from operator import methodcaller
from pathlib import Path
from urllib.parse import quote

from solitario.play.records import Mishap, StoreError
from solitario.storage import schema
from solitario.storage.old_copy import keep_copy
from solitario.storage.trouble import companions, reporting

BUSY_SECONDS = 2.0
# Each takes its lock, and with that SQLite recovers from any crash.
_READ = ("BEGIN", "SELECT count(*) FROM sqlite_master")
# With a rollback journal, less than FULL lets a power cut corrupt the file, and FULL itself lets it
# take the last move. On macOS only `fullfsync` reaches the disk.
_WRITE = ("PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON", "BEGIN IMMEDIATE")
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


class Database:
    """Gives transactions, which raise StoreError.

    Each opens the file afresh by its name, and leaves nothing beside it. So it does not matter what
    became of the file since the last one: deleted, replaced, made read-only or writable again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._patience = BUSY_SECONDS
        self._damaged: tuple[int, ...] | None = None  # the file as it was when damage showed

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Works on a full or read-only disk too, and writes only to migrate."""
        with self._guarded():
            if _stamp(self.path):
                with contextlib.closing(self._open_to_read(self.path)) as db:
                    version = _version(db, self.path)
                    if version == len(schema.MIGRATIONS):
                        yield db
                        return
                if version:
                    with contextlib.closing(self._open_migrated(self.path)) as db:
                        yield db
                    return
            yield _no_games()

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._guarded():
            if self._damaged and self._damaged == _stamp(self.path):
                raise StoreError(Mishap.DAMAGED, str(self.path))
            _clear_the_way(self.path)
            with contextlib.closing(self._open(self.path, "mode=rwc", *_WRITE)) as db:
                with db:
                    version = _version(db, self.path)
                    if 0 < version < len(schema.MIGRATIONS):
                        with contextlib.closing(self._open_to_read(self.path)) as old:
                            keep_copy(old, self.path, version)
                    schema.migrate(db, version)
                    yield db
                self._patience = BUSY_SECONDS
                # The first release uses a write-ahead log, which is unsafe on a network disk and
                # needs room even to be read. While such a copy runs, this is refused at once.
                with contextlib.suppress(sqlite3.OperationalError):
                    db.execute("PRAGMA busy_timeout = 0")
                    db.execute("PRAGMA journal_mode = DELETE")

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with reporting(self.path):
                yield
        except StoreError as error:
            if error.mishap is Mishap.DAMAGED:  # nothing more is written over it
                self._damaged = _stamp(self.path)
            if error.mishap is Mishap.BUSY:  # a lock that stays must not hold up every key
                self._patience = min(self._patience, 0.05)
            raise

    def _open(self, path: Path, options: str, *statements: str) -> sqlite3.Connection:
        # Path.as_uri would make a Windows share's server the URI's host, which SQLite refuses.
        name = quote(os.fsencode(path.absolute()), safe="")
        db = _connect(f"file:{name}?{options}")
        try:
            deadline = time.monotonic() + self._patience
            for statement in statements:
                _insist(db, statement, deadline)
            db.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")  # for the commit
        except BaseException:
            db.close()
            raise
        return db

    def _open_migrated(self, path: Path) -> sqlite3.Connection:
        """To read a file of an older format. If it cannot be written, a copy in memory serves."""
        try:
            with self.writing():  # which migrates it
                pass
        except StoreError as error:
            if error.mishap not in (Mishap.FULL, Mishap.READ_ONLY, Mishap.BUSY):
                raise
        else:
            return self._open_to_read(path)
        with contextlib.closing(self._open_to_read(path)) as old:
            version = _version(old, path)
            old.backup(db := _connect(":memory:"))
        schema.migrate(db, version)
        return db

    def _open_to_read(self, path: Path) -> sqlite3.Connection:
        try:
            with reporting(path):
                return self._open(path, "mode=rw", *_READ)
        except StoreError as error:
            beside = companions(path)
            if error.mishap not in (Mishap.FULL, Mishap.READ_ONLY) or "-journal" in beside:
                raise
        # A write-ahead log wants an index on the disk. These two ways do without one.
        if "-wal" in beside:
            alone = "PRAGMA locking_mode = EXCLUSIVE"
            return self._open(path, f"mode=ro&vfs={_NO_LOCKS}", alone, *_READ)
        return self._open(path, "immutable=1", *_READ)


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True)
    # Bad bytes spoil a row, not the whole query.
    db.text_factory = methodcaller("decode", "utf-8", "replace")
    return db


@cache
def _no_games() -> sqlite3.Connection:
    """To read from until there is a file."""
    schema.migrate(db := _connect(":memory:"), 0)
    return db


def _insist(db: sqlite3.Connection, statement: str, deadline: float) -> None:
    """SQLite's own waiting tries too seldom to get a turn beside a copy whose key is held down."""
    while True:
        try:
            db.execute(statement).fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.001)


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Changes whenever the file does. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if path.is_dir():
        raise StoreError(Mishap.UNUSABLE, str(path), "is a folder")
    return status.st_ino, status.st_size, status.st_mtime_ns


def _clear_the_way(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not _stamp(path):
        return
    if not os.access(path, os.W_OK):
        raise StoreError(Mishap.READ_ONLY, str(path))
    # SQLite gives its own files the database's permissions, but only when it makes them.
    for file in companions(path).values():
        if not os.access(file, os.W_OK):
            with contextlib.suppress(OSError):
                shutil.copymode(path, file)


def _version(db: sqlite3.Connection, path: Path) -> int:
    """The format, of a file that is ours, whole and not newer. Call it within a transaction."""
    version, application, pages, page_size = (
        int(db.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("user_version", "application_id", "page_count", "page_size")
    )
    if version > len(schema.MIGRATIONS):
        raise StoreError(Mishap.NEWER, str(path))
    ours = version > 0 and application == schema.APPLICATION_ID
    foreign = not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone())
    # SQLite takes a file of one byte for a new one, and pads a cut last page with zeros. That is
    # right only if it has the page in a log.
    size, log = path.stat().st_size, companions(path).get("-wal")
    cut = size % page_size and size < max(pages, 1) * page_size
    if foreign or (cut and not (log and log.stat().st_size)):
        raise StoreError(Mishap.DAMAGED, str(path))
    return version
