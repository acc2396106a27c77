"""Writing a game beside other copies of the program, within a transaction."""

import sqlite3
from typing import NamedTuple

from solitario.engine.game import Step
from solitario.play.records import Record
from solitario.storage import rows
from solitario.storage.rows import GameRow, StepRow
from solitario.storage.schema import LAST_SERIAL, SOUND

COLUMNS = ", ".join(GameRow._fields)


class Stored(NamedTuple):
    """What the file held of a game when this copy last read or wrote it."""

    row: GameRow
    step_rows: list[StepRow]
    steps: list[Step]


def steps_of(db: sqlite3.Connection, game_id: int) -> list[StepRow]:
    query = "SELECT number, move, automatic FROM steps WHERE game = ? ORDER BY number"
    return db.execute(query, [game_id]).fetchall()


def write(db: sqlite3.Connection, record: Record, before: Stored | None) -> Stored | None:
    """Only ever writes over what this copy itself read or wrote, and never over a win.

    None if there is nothing new to keep, and another copy has moved on from this position.
    """
    if before is None:
        stored = _insert(db, record, attempt=None)
        _drop_unplayed(db, but=stored.row.id)
        return stored
    known, row = before.row, _row(db, before.row.id)
    if row is None or (row.started, row.kind, row.start) != (
        known.started,
        known.kind,
        known.start,
    ):
        return _insert(db, record, attempt=None)  # swept away, spoilt, or the file is another one
    kept = rows.shared_steps(before.steps, record.game.steps)
    moved = known.undo_point != record.game.index or kept != len(record.game.steps)
    as_left = (row.undo_point, steps_of(db, row.id)) == (known.undo_point, before.step_rows)
    if as_left:
        return before if row.won else _update(db, record, before._replace(row=row), kept, moved)
    if not moved and row.revision > known.revision:
        return None
    # Both copies have moved on from this game. Both lines stay, as one attempt.
    return _insert(db, record, known.attempt or row.id)


def _row(db: sqlite3.Connection, game_id: int) -> GameRow | None:
    query = f"SELECT {COLUMNS} FROM games WHERE id = ? AND {SOUND}"
    return next(map(GameRow._make, db.execute(query, [game_id])), None)


def _drop_unplayed(db: sqlite3.Connection, but: int) -> None:
    """A game with no move gives way to the next. A daily one still shows the day that it came."""
    unplayed = f"WHERE NOT played AND NOT discarded AND id != ? AND {SOUND}"
    db.execute(f"UPDATE games SET discarded = 1 {unplayed} AND daily IS NOT NULL", [but])
    db.execute(f"DELETE FROM steps WHERE game IN (SELECT id FROM games {unplayed})", [but])
    db.execute(f"DELETE FROM games {unplayed}", [but])


def _insert(db: sqlite3.Connection, record: Record, attempt: int | None) -> Stored:
    row = GameRow(
        id=_next(db, "id"),
        attempt=attempt,
        revision=0,
        touched=_next(db, "touched"),
        uncounted=0,
        **rows.fixed_values(record),
        **rows.changing_values(record),
    )
    db.execute(f"INSERT INTO games ({COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
    return Stored(row, _write_steps(db, row.id, record, 1), list(record.game.steps))


def _update(
    db: sqlite3.Connection, record: Record, before: Stored, kept: int, moved: bool
) -> Stored:
    row, values = before.row, rows.changing_values(record)
    last = _next(db, "touched") - 1
    values["touched"] = last + (row.touched != last)
    values |= {"revision": row.revision + moved, "uncounted": row.uncounted and not moved}
    # Writing a value again would rewrite its indexes, and each page has to be synced.
    values = {name: value for name, value in values.items() if value != getattr(row, name)}
    if changes := ", ".join(f"{name} = ?" for name in values):
        db.execute(f"UPDATE games SET {changes} WHERE id = ?", [*values.values(), row.id])
    step_rows = before.step_rows[: kept - 1] + _write_steps(db, row.id, record, kept)
    return Stored(row._replace(**values), step_rows, list(record.game.steps))


def _write_steps(db: sqlite3.Connection, game_id: int, record: Record, first: int) -> list[StepRow]:
    new = rows.step_rows(record.game.steps, first)
    db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", [game_id, first])
    db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", [(game_id, *step) for step in new])
    return new


def _next(db: sqlite3.Connection, column: str) -> int:
    """One past the highest in use. A spoilt number must not be handed on to other games."""
    query = f"SELECT max({column}) FROM games WHERE {column} BETWEEN 0 AND {LAST_SERIAL // 2}"
    return int(db.execute(query).fetchone()[0] or 0) + 1
