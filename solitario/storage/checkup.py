"""Checking the file of games for real, for `doctor`."""

import contextlib
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from solitario.play.records import Mishap, StoreError
from solitario.storage import database
from solitario.storage.games import Games

OPENED = 50  # of the unfinished games: replaying thousands would take minutes


class Checkup(NamedTuple):
    stored: int
    opened: int
    damaged: int


def check_games(path: Path) -> Checkup | None:
    """None if there is no file yet, but one could be made. Raises StoreError."""
    with database.reporting(path):
        if not os.path.lexists(path):
            folder = next(parent for parent in path.parents if os.path.lexists(parent))
            with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
                trial.write(bytes(4096))
            return None
    for file in (path, *(path.with_name(path.name + end) for end in ("-wal", "-shm"))):
        if file.exists() and not os.access(file, os.W_OK):
            raise StoreError(Mishap.READ_ONLY, str(file))
    db = database.connect(path, database.BUSY_SECONDS)
    with contextlib.closing(db), database.reporting(path):
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise StoreError(Mishap.DAMAGED, str(path))
        # A real write, of the value that is there already.
        db.execute(f"PRAGMA application_id = {database.APPLICATION_ID}")
        stored = db.execute("SELECT count(*) FROM games").fetchone()[0]
        newest = "SELECT id FROM games WHERE NOT won ORDER BY touched DESC LIMIT ?"
        unfinished = [row[0] for row in db.execute(newest, [OPENED])]
    with contextlib.closing(Games(path)) as games:
        opened = sum(_opens(games, game_id) for game_id in unfinished)
    return Checkup(stored, opened, len(unfinished) - opened)


def _opens(games: Games, game_id: int) -> bool:
    try:
        games.load(game_id)
    except StoreError:
        return False
    return True
