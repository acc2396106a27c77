"""Stored games: each is its start and its moves, loaded by checked replay."""

import contextlib
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

from solitario.engine.board_text import write_board
from solitario.engine.game import Deal
from solitario.engine.rules import Rules
from solitario.play.records import Help, Mishap, Record, StoreError, Summary, Tally
from solitario.storage import rows
from solitario.storage.database import Database
from solitario.storage.kinds import kind_of, rules_of
from solitario.storage.rows import GameRow
from solitario.storage.schema import SOUND, UNFINISHED
from solitario.storage.statistics import tallies
from solitario.storage.writing import COLUMNS, Stored, steps_of, write

_LAST_FIRST = "ORDER BY touched DESC"


class Games:
    """A row that cannot be used is set aside: passed over, told of, and left as it is."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = Database(path)
        self._stored: WeakKeyDictionary[Record, Stored] = WeakKeyDictionary()
        self._sound: set[GameRow] = set()  # those that have replayed, so that lists are quick
        self._aside: dict[int, Mishap] = {}
        self._told: set[int] = set()

    def save(self, record: Record) -> bool:
        with self._database.writing() as db:
            stored = write(db, record, self._stored.get(record))
        if stored:
            record.id, self._stored[record] = stored.row.id, stored
        return bool(stored)

    def load(self, game_id: int) -> Record:
        with self._database.reading() as db:
            for row in self._rows(db, "WHERE id = ?", game_id):
                if record := self._replayed(db, row):
                    return record
        self._told.add(game_id)
        mishap = Mishap.GAME_DAMAGED if game_id in self._aside else Mishap.GAME_GONE
        raise StoreError(mishap, str(self._path))

    def unfinished(
        self, limit: int, skip: int = 0, wanted: Callable[[Summary], bool] | None = None
    ) -> list[Summary]:
        with self._database.reading() as db:
            found = self._rows(db, f"WHERE {UNFINISHED} {_LAST_FIRST}")
            return list(islice(self._resumable(db, found, wanted), skip, skip + limit))

    def begun(self, rules: Rules, deals: Sequence[int]) -> Summary | None:
        clauses = f"WHERE deal IN ({', '.join('?' * len(deals))}) AND kind = ? AND moves"
        with self._database.reading() as db:
            found = self._rows(
                db, f"{clauses} AND NOT practice {_LAST_FIRST}", *deals, kind_of(rules)
            )
            return next(self._resumable(db, found, None), None)

    def played(self, limit: int, before: int | None = None) -> list[Summary]:
        clauses, values = ("AND id < ?", [before]) if before else ("", [])
        with self._database.reading() as db:
            found = self._rows(db, f"WHERE played IS NOT 0 {clauses} ORDER BY id DESC", *values)
            return [_with_help(db, row) for row in islice(found, limit)]

    def dailies(self, rules: Rules, day: date) -> list[Summary]:
        clauses = f"WHERE daily = ? AND kind = ? {_LAST_FIRST}"
        with self._database.reading() as db:
            return list(map(rows.summary, self._rows(db, clauses, day.isoformat(), kind_of(rules))))

    def latest(self, variant: str | None = None) -> Record | None:
        """The game played last, won or not."""
        with self._database.reading() as db:
            for row in self._rows(db, _LAST_FIRST):
                wanted = variant in (None, rules_of(row.kind).variant)
                if wanted and (record := self._replayed(db, row)):
                    return record
        return None

    def last_game(self) -> Summary | None:
        with self._database.reading() as db:
            return next(map(rows.summary, self._rows(db, _LAST_FIRST)), None)

    def tallies(self, only: Rules | None = None) -> list[Tally]:
        with self._database.reading() as db:
            return tallies(db, only)

    def check_all(self) -> None:
        """Set aside each game with a spoilt value, or of an unknown kind. It replays nothing."""
        with self._database.reading() as db:
            for game_id, kind, sound in db.execute(f"SELECT id, kind, {SOUND} FROM games"):
                self._is_usable(game_id, kind, sound)

    def help_with(self, deal: Deal) -> Help:
        with self._database.reading() as db:
            return _help(db, kind_of(deal.rules), write_board(deal.start))

    def count_help(self, deal: Deal, more: Help) -> None:
        key = kind_of(deal.rules), write_board(deal.start)
        with self._database.writing() as db:
            db.execute("REPLACE INTO help VALUES (?, ?, ?, ?)", [*key, *_help(db, *key).plus(more)])

    def discard(self, game_id: int) -> None:
        self._change("SET discarded = 1 WHERE id = ? AND NOT won", game_id)

    def reset(self, rules: Rules) -> None:
        self._change("SET uncounted = 1, result = NULL WHERE kind = ? AND played", kind_of(rules))

    def set_aside(self) -> list[StoreError]:
        """What to say of all the games passed over so far."""
        return self._counted(self._aside)

    def news(self) -> list[StoreError]:
        fresh = self._aside.keys() - self._told
        self._told |= fresh
        if fresh:  # nothing that the player does can end this message, so no later run repeats it
            with contextlib.suppress(StoreError), self._database.writing() as db:
                note = "UPDATE games SET told = 1 WHERE id = ? AND NOT told"
                fresh = {game_id for game_id in fresh if db.execute(note, [game_id]).rowcount}
        return self._counted(fresh)

    def _change(self, clauses: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(f"UPDATE games {clauses} AND {SOUND}", values)

    def _rows(self, db: sqlite3.Connection, clauses: str, *values: object) -> Iterator[GameRow]:
        for sound, *columns in db.execute(
            f"SELECT {SOUND}, {COLUMNS} FROM games {clauses}", values
        ):
            row = GameRow._make(columns)
            if self._is_usable(row.id, row.kind, sound):
                yield row

    def _is_usable(self, game_id: int, kind: str, sound: int | None) -> bool:
        try:
            rules_of(kind)
        except KeyError:
            self._aside[game_id] = Mishap.UNKNOWN_VARIANT
            return False
        if not sound:
            self._aside[game_id] = Mishap.SET_ASIDE
        return bool(sound)

    def _resumable(
        self,
        db: sqlite3.Connection,
        found: Iterable[GameRow],
        wanted: Callable[[Summary], bool] | None,
    ) -> Iterator[Summary]:
        for row in found:
            game = rows.summary(row)
            if (
                game.unfinished
                and (not wanted or wanted(game))
                and (row in self._sound or self._replayed(db, row))
            ):
                yield game

    def _counted(self, aside: Iterable[int]) -> list[StoreError]:
        counts = sorted(Counter(self._aside[game_id] for game_id in aside).items())
        return [StoreError(mishap, str(self._path), str(count)) for mishap, count in counts]

    def _replayed(self, db: sqlite3.Connection, row: GameRow) -> Record | None:
        step_rows = steps_of(db, row.id)
        if record := rows.replayed(row, step_rows):
            self._sound.add(row)
            self._stored[record] = Stored(row, step_rows, list(record.game.steps))
        else:
            self._sound.discard(row)
            self._aside[row.id] = Mishap.SET_ASIDE
        return record


def _help(db: sqlite3.Connection, kind: str, start: str) -> Help:
    query = "SELECT CAST(total(hints) AS INTEGER), total(peeked) > 0 FROM help"
    hints, peeked = db.execute(f"{query} WHERE kind = ? AND start = ?", [kind, start]).fetchone()
    return Help(hints, bool(peeked))


def _with_help(db: sqlite3.Connection, row: GameRow) -> Summary:
    """A win keeps the help that it had. Any other game has all that its deal has had since."""
    helped = row.helped or (not row.won and _help(db, row.kind, row.start).bars_records)
    return rows.summary(row._replace(helped=helped))
