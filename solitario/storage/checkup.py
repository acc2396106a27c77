"""Checking the file of games for real, for `doctor`."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from solitario.play.records import Mishap, StoreError
from solitario.storage.database import Database
from solitario.storage.games import Games
from solitario.storage.schema import APPLICATION_ID
from solitario.storage.trouble import reporting

OPENED = 50  # of the unfinished games: replaying thousands would take minutes


class Checkup(NamedTuple):
    stored: int
    opened: int
    set_aside: list[StoreError]


def check_games(path: Path) -> Checkup | None:
    """None if there is no file yet, but one could be made. Raises StoreError."""
    with reporting(path):
        if not os.path.lexists(path):
            folder = next(parent for parent in path.parents if os.path.lexists(parent))
            with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
                trial.write(bytes(4096))
            return None
    with Database(path).writing() as db:
        faults = (row[0] for row in db.execute("PRAGMA integrity_check").fetchall())
        # A bad value spoils only its own game.
        if not all(fault.startswith(("ok", "NULL value", "CHECK constraint")) for fault in faults):
            raise StoreError(Mishap.DAMAGED, str(path))
        # A real write, of the value that is there already.
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        stored = db.execute("SELECT count(*) FROM games").fetchone()[0]
    games = Games(path)
    games.check_all()
    return Checkup(stored, len(games.unfinished(OPENED)), games.set_aside())
