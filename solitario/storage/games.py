"""Stored games: each is its start and its moves, loaded by checked replay."""

import contextlib
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

from solitario.engine.rules import Rules
from solitario.play.records import Mishap, Record, StoreError, Summary, Tally
from solitario.storage import rows, tables
from solitario.storage.database import Database
from solitario.storage.rows import GameRow, ResultRow, SpoiltError
from solitario.storage.schema import MAYBE_UNFINISHED
from solitario.storage.statistics import tallies
from solitario.storage.tables import OF_KIND, Stored

_LAST_FIRST = "ORDER BY touched DESC"


class Games:
    """A row that cannot be used is set aside: passed over, told of, and left as it is."""

    def __init__(self, path: Path | None) -> None:
        """With no path the games last only for the run."""
        self._path = path
        self._database = Database(path)
        self._stored: WeakKeyDictionary[Record, Stored] = WeakKeyDictionary()
        self._sound: set[GameRow] = set()  # those that have replayed, so that lists are quick
        self._aside: dict[int, GameRow] = {}
        self._told: set[int] = set()

    def close(self) -> None:
        self._database.close()

    def save(self, record: Record) -> bool:
        with self._database.writing() as db:
            stored = tables.write(db, record, self._stored.get(record))
        if stored:
            record.id, self._stored[record] = stored.row.id, stored
        return bool(stored and self._path)

    def load(self, game_id: int) -> Record:
        with self._database.reading() as db:
            row = tables.row_of(db, game_id)
            record = row and self._replayed(db, row)
        if not record:
            self._told.add(game_id)
            raise StoreError(Mishap.GAME_DAMAGED if row else Mishap.GAME_GONE, str(self._path))
        return record

    def unfinished(
        self, limit: int, skip: int = 0, wanted: Callable[[Summary], bool] | None = None
    ) -> list[Summary]:
        with self._database.reading() as db:
            # The choosing comes after the check, or a spoilt value would hide a game untold.
            found = tables.select(db, f"WHERE {MAYBE_UNFINISHED} {_LAST_FIRST}")
            return list(islice(self._resumable(db, found, wanted), skip, skip + limit))

    def begun(self, rules: Rules, deal: int) -> Summary | None:
        with self._database.reading() as db:
            found = tables.select(db, f"WHERE deal = ? {_LAST_FIRST}", deal)
            games = self._resumable(db, found, lambda game: game.rules == rules and game.moves > 0)
            return next(games, None)

    def played(self, limit: int, before: int | None = None) -> list[Summary]:
        clauses, values = ("WHERE id < ?", [before]) if before else ("", [])
        with self._database.reading() as db:
            found = self._checked(tables.select(db, f"{clauses} ORDER BY id DESC", *values))
            return list(islice((rows.summary(*game) for game in found if game[0].played), limit))

    def dailies(self, rules: Rules, first: date, last: date) -> list[Summary]:
        clauses = f"WHERE daily BETWEEN ? AND ? {_LAST_FIRST}"
        with self._database.reading() as db:
            found = self._checked(tables.select(db, clauses, first.isoformat(), last.isoformat()))
            return [rows.summary(row, kind) for row, kind in found if kind == rules and row.played]

    def latest(self, variant: str | None = None) -> Record | None:
        """The game played last, won or not."""
        with self._database.reading() as db:
            for row, _ in self._checked(tables.select(db, _LAST_FIRST)):
                if variant in (None, row.variant) and (record := self._replayed(db, row)):
                    return record
        return None

    def tallies(self, only: Rules | None = None) -> list[Tally]:
        """Checks only the values that it reads."""
        query = (f"WHERE {OF_KIND}", only.variant, *rows.stored_options(only)) if only else ("",)

        def checked(db: sqlite3.Connection) -> Iterator[ResultRow]:
            for row in tables.results(db, *query):
                try:
                    rows.check_result(row)
                    yield row
                except SpoiltError:
                    if whole := tables.row_of(db, row.id):
                        self._aside[row.id] = whole

        with self._database.reading() as db:
            return tallies(checked(db))

    def check_all(self) -> None:
        """Set aside each game with a spoilt value. It replays nothing."""
        with self._database.reading() as db:
            for _ in self._checked(tables.select(db, "")):
                pass

    def count_help(self, game_id: int) -> None:
        self._change("SET helped = 1 WHERE id = ? AND NOT won", game_id)

    def discard(self, game_id: int) -> None:
        self._change("SET discarded = 1 WHERE id = ? AND NOT won", game_id)

    def reset(self, rules: Rules) -> None:
        clauses = f"SET uncounted = 1 WHERE {OF_KIND} AND played AND NOT uncounted"
        self._change(clauses, rules.variant, *rows.stored_options(rules))

    def set_aside(self) -> list[StoreError]:
        """What to say of all the games passed over so far."""
        return self._counted(self._aside.values())

    def news(self) -> list[StoreError]:
        fresh = [row for game_id, row in self._aside.items() if game_id not in self._told]
        if not fresh:
            return []
        self._told.update(self._aside)
        # Nothing that the player can do ends this message, so later runs must not repeat it.
        with contextlib.suppress(StoreError), self._database.writing() as db:
            db.execute("CREATE TABLE IF NOT EXISTS told (checksum INTEGER PRIMARY KEY)")
            note = "INSERT OR IGNORE INTO told VALUES (?)"
            fresh = [r for r in fresh if db.execute(note, [zlib.crc32(b"%a" % (r,))]).rowcount]
        return self._counted(fresh)

    def _change(self, clauses: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(f"UPDATE games {clauses}", values)

    def _resumable(
        self,
        db: sqlite3.Connection,
        found: Iterable[GameRow],
        wanted: Callable[[Summary], bool] | None,
    ) -> Iterator[Summary]:
        for row, rules in self._checked(found):
            game = rows.summary(row, rules)
            if not game.unfinished or (wanted and not wanted(game)):
                continue
            if row in self._sound or self._replayed(db, row):
                yield game

    def _counted(self, aside: Iterable[GameRow]) -> list[StoreError]:
        mishaps = [
            Mishap.UNKNOWN_VARIANT if row.of_unknown_variant else Mishap.SET_ASIDE for row in aside
        ]
        return [
            StoreError(mishap, str(self._path), str(mishaps.count(mishap)))
            for mishap in sorted(set(mishaps))
        ]

    def _checked(self, found: Iterable[GameRow]) -> Iterator[tuple[GameRow, Rules]]:
        for row in found:
            try:
                yield row, rows.check(row)
            except SpoiltError:
                self._aside[row.id] = row

    def _replayed(self, db: sqlite3.Connection, row: GameRow) -> Record | None:
        step_rows = tables.steps_of(db, row.id)
        try:
            record = rows.replayed(row, step_rows)
        except SpoiltError:
            self._sound.discard(row)
            self._aside[row.id] = row
            return None
        self._sound.add(row)
        self._stored[record] = Stored(row, step_rows, list(record.game.steps))
        return record
