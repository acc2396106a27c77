"""Reading and writing rows, within a transaction."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from solitario.engine.game import Step
from solitario.play.records import Record
from solitario.storage import rows
from solitario.storage.rows import LAST_SERIAL, GameRow, ResultRow, SpoiltError, StepRow

_COLUMNS = ", ".join(GameRow._fields)
# A game is part of another's attempt only if they are of one deal.
_ATTEMPT = """CASE WHEN attempt IS NULL OR EXISTS (
    SELECT 1 FROM games AS first WHERE first.id = games.attempt AND first.start != games.start
) THEN NULL ELSE attempt END"""
_RESULT_COLUMNS = ", ".join(ResultRow._fields).replace("attempt", _ATTEMPT)
OF_KIND = "variant = ? AND rules = ? AND draw = ?"


class Stored(NamedTuple):
    """What the file held of a game when this copy last read or wrote it."""

    row: GameRow
    step_rows: list[StepRow]
    steps: list[Step]


def select(db: sqlite3.Connection, clauses: str, *values: object) -> Iterator[GameRow]:
    """Unchecked rows."""
    return map(GameRow._make, db.execute(f"SELECT {_COLUMNS} FROM games {clauses}", values))


def results(db: sqlite3.Connection, clauses: str, *values: object) -> Iterator[ResultRow]:
    """Unchecked too."""
    query = f"SELECT {_RESULT_COLUMNS} FROM games {clauses}"
    return map(ResultRow._make, db.execute(query, values))


def row_of(db: sqlite3.Connection, game_id: int) -> GameRow | None:
    found = list(select(db, "WHERE id = ?", game_id))
    return found[0] if found else None


def steps_of(db: sqlite3.Connection, game_id: int) -> list[StepRow]:
    query = "SELECT number, move, automatic FROM steps WHERE game = ? ORDER BY number"
    return db.execute(query, [game_id]).fetchall()


def write(db: sqlite3.Connection, record: Record, before: Stored | None) -> Stored | None:
    """Only ever writes over what this copy itself read or wrote.

    None if there is nothing new to keep, and another copy has moved on from this position.
    """
    if before is None:
        _drop_unplayed(db)
        return _insert(db, record, attempt=None)
    row = row_of(db, before.row.id)
    if row is None or (row.started, row.start) != (before.row.started, before.row.start):
        return _insert(db, record, attempt=None)  # swept away, or the file is another one
    kept = _shared_steps(before.steps, record.game.steps)
    moved = before.row.undo_point != record.game.index or kept != len(record.game.steps)
    step_rows = steps_of(db, row.id)
    if _is_unmoved(row, before.row) and step_rows == before.step_rows:
        return _update(db, record, before._replace(row=row), kept, moved)
    if not moved and _is_sound(row, step_rows) and row.revision > before.row.revision:
        db.execute("UPDATE games SET helped = helped OR ? WHERE id = ?", [record.helped, row.id])
        same = (row.undo_point, step_rows) == (before.row.undo_point, before.step_rows)
        return before._replace(row=row) if same else None
    # Another copy has moved on from this game, or its row is spoilt. Both stay, as one attempt.
    return _insert(db, record, before.row.attempt or row.id)


def _is_unmoved(row: GameRow, known: GameRow) -> bool:
    """Whether it differs only as it would had another copy looked at the game."""
    looking = (
        *("touched", "auto", "seconds", "hints", "helped", "score"),
        *("daily", "on_its_day", "discarded", "uncounted"),
    )
    try:
        rows.check(row)
    except SpoiltError:
        return False
    return row == known._replace(**{name: getattr(row, name) for name in looking})


def _is_sound(row: GameRow, step_rows: list[StepRow]) -> bool:
    try:
        rows.replayed(row, step_rows)
    except SpoiltError:
        return False
    return True


def _drop_unplayed(db: sqlite3.Connection) -> None:
    for row in list(select(db, "WHERE NOT played")):
        if _is_sound(row, steps_of(db, row.id)):
            db.execute("DELETE FROM steps WHERE game = ?", [row.id])
            db.execute("DELETE FROM games WHERE id = ?", [row.id])


def _insert(db: sqlite3.Connection, record: Record, attempt: int | None) -> Stored:
    last_id = max(_last(db, "seq", "sqlite_sequence"), _last(db, "id", "games"))
    row = GameRow(
        id=last_id + 1,
        attempt=attempt,
        revision=0,
        touched=_last(db, "touched", "games") + 1,
        uncounted=0,
        **rows.fixed_values(record),
        **rows.changing_values(record),
    )
    db.execute(f"INSERT INTO games ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
    return Stored(row, _write_steps(db, row.id, record, 1), list(record.game.steps))


def _update(
    db: sqlite3.Connection, record: Record, before: Stored, kept: int, moved: bool
) -> Stored:
    row, values = before.row, rows.changing_values(record)
    for name in ("seconds", "hints", "helped", "on_its_day"):  # they only grow, in any copy
        values[name] = max(values[name], getattr(row, name))
    values["score"] = record.game.score(values["seconds"])
    values |= {"daily": values["daily"] or row.daily, "uncounted": row.uncounted and not moved}
    values |= {"revision": row.revision + moved, "touched": _last(db, "touched", "games") + 1}
    changes = ", ".join(f"{name} = ?" for name in values)
    db.execute(f"UPDATE games SET {changes} WHERE id = ?", [*values.values(), row.id])
    step_rows = before.step_rows[: kept - 1] + _write_steps(db, row.id, record, kept)
    return Stored(row._replace(**values), step_rows, list(record.game.steps))


def _write_steps(db: sqlite3.Connection, game_id: int, record: Record, first: int) -> list[StepRow]:
    new = rows.step_rows(record.game, first)
    db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", [game_id, first])
    db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", [(game_id, *step) for step in new])
    return new


def _last(db: sqlite3.Connection, column: str, table: str) -> int:
    """The highest number in use. A spoilt one must not be handed on to other games."""
    query = f"SELECT max({column}) FROM {table} WHERE {column} BETWEEN 0 AND {LAST_SERIAL // 2}"
    return int(db.execute(query).fetchone()[0] or 0)


def _shared_steps(old: list[Step], new: list[Step]) -> int:
    shared = min(len(old), len(new))
    while old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return shared
