"""Stored games: each is its start and its moves, loaded by checked replay."""

import contextlib
import math
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solitario.engine.automatic import Auto
from solitario.engine.board_text import read_board, write_board
from solitario.engine.cards import read_card
from solitario.engine.game import Game, Step
from solitario.engine.moves import read_move
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.play.records import Mishap, Record, StoreError, Summary, Tally
from solitario.storage import database
from solitario.storage.database import BAD_VALUES, reporting, transaction
from solitario.storage.statistics import tallies


class _Stored(NamedTuple):
    """What the file held when this copy last read or wrote a game."""

    attempt: int
    revision: int
    steps: list[Step]
    undo_point: int


class Games:
    def __init__(self, path: Path | None) -> None:
        """With no path the games last only for the run."""
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._stored: WeakKeyDictionary[Record, _Stored] = WeakKeyDictionary()
        self._damaged = False
        self._patience = database.BUSY_SECONDS

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @property
    def _db(self) -> sqlite3.Connection:
        """Opened when needed, and so tried again until a full disk or a lock has passed."""
        if self._connection is None:
            self._connection = database.connect(self._path, self._patience)
            self._connection.row_factory = sqlite3.Row
        return self._connection

    def save(self, record: Record) -> bool:
        if self._damaged:
            raise StoreError(Mishap.DAMAGED, str(self._path))
        with self._guarded(), transaction(self._db):
            game_id, stored = self._write(record)
        record.id, self._stored[record] = game_id, stored
        return self._path is not None

    def load(self, game_id: int) -> Record:
        with self._guarded(), transaction(self._db, "DEFERRED"):
            row = self._db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
            steps = self._db.execute(
                "SELECT move, automatic FROM steps WHERE game = ? ORDER BY number", [game_id]
            ).fetchall()
        if row is None:
            raise StoreError(Mishap.GAME_GONE, str(self._path))
        try:
            record = _replayed(row, steps)
        except BAD_VALUES as error:
            raise StoreError(Mishap.GAME_DAMAGED, str(self._path), str(error)) from error
        game, attempt = record.game, row["attempt"] or game_id
        self._stored[record] = _Stored(attempt, row["revision"], list(game.steps), game.index)
        return record

    def unfinished(
        self, limit: int, variant: str | None = None, skip: int = 0, but: int | None = None
    ) -> list[Summary]:
        with self._guarded():
            rows = self._db.execute(
                f"""SELECT * FROM games
                WHERE NOT won AND id IS NOT :but {"AND variant = :variant" if variant else ""}
                ORDER BY touched DESC LIMIT :limit OFFSET :skip""",
                {"but": but, "variant": variant, "limit": limit, "skip": skip},
            ).fetchall()
        return [summary for row in rows if (summary := _summary(row))]

    def latest(self, variant: str | None = None) -> Record | None:
        """The game played last, won or not."""
        with self._guarded():
            row = self._db.execute(
                """SELECT id FROM games WHERE :variant IS NULL OR variant = :variant
                ORDER BY touched DESC LIMIT 1""",
                {"variant": variant},
            ).fetchone()
        return self.load(row["id"]) if row else None

    def tallies(self) -> list[Tally]:
        with self._guarded():
            return tallies(self._db)

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Once damage has shown, nothing more is written over it."""
        try:
            with reporting(self._path):
                yield
        except StoreError as error:
            self._damaged |= error.mishap is Mishap.DAMAGED
            if error.mishap is Mishap.BUSY:  # a lock that stays must not hold up every key
                self._patience = min(self._patience, 0.05)
                self.close()
            raise

    def _write(self, record: Record) -> tuple[int, _Stored]:
        db, game, before = self._db, record.game, self._stored.get(record)
        values = _changing(record)
        values["touched"] = db.execute("SELECT ifnull(max(touched), 0) + 1 FROM games").fetchone()[
            0
        ]
        if before and record.id:
            kept = _shared_steps(before.steps, game.steps)
            moved = before.undo_point != game.index or kept != len(game.steps)
            if self._update(record.id, before.revision, values, moved):
                self._write_steps(record.id, game, kept)
                revision = before.revision + moved
                return record.id, _Stored(before.attempt, revision, list(game.steps), game.index)
            only_help = "UPDATE games SET helped = helped OR ? WHERE id = ?"
            if not moved and db.execute(only_help, [record.helped, record.id]).rowcount:
                return record.id, before
            # Another copy has moved on from this game. Both lines are kept, as one attempt.
            values["attempt"] = before.attempt
        else:
            db.execute("DELETE FROM games WHERE NOT played")
        values |= _fixed(record)
        names = ", ".join(values)
        game_id = db.execute(
            f"INSERT INTO games ({names}) VALUES ({', '.join('?' * len(values))})",
            [*values.values()],
        ).lastrowid
        assert game_id
        self._write_steps(game_id, game, 1)
        attempt = before.attempt if before else game_id
        return game_id, _Stored(attempt, 0, list(game.steps), game.index)

    def _update(self, game_id: int, revision: int, values: dict[str, object], moved: bool) -> bool:
        """False if the row is no longer as this copy left it."""
        # Time and help only grow, whichever copy writes last.
        growing = ("seconds", "hints", "helped")
        changes = (
            f"{name} = max({name}, :{name})" if name in growing else f"{name} = :{name}"
            for name in values
        )
        cursor = self._db.execute(
            f"""UPDATE games SET {", ".join(changes)}, revision = revision + :moved
            WHERE id = :id AND revision = :revision""",
            values | {"id": game_id, "revision": revision, "moved": moved},
        )
        return cursor.rowcount == 1

    def _write_steps(self, game_id: int, game: Game, first: int) -> None:
        self._db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", [game_id, first])
        self._db.executemany(
            "INSERT INTO steps VALUES (?, ?, ?, ?)",
            [
                (
                    game_id,
                    number,
                    str(step.played.move) if step.played else None,
                    ",".join(str(change.move) for change in step.automatic),
                )
                for number, step in enumerate(game.steps[first:], first)
            ],
        )


def _shared_steps(old: list[Step], new: list[Step]) -> int:
    shared = min(len(old), len(new))
    while old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return shared


def _fixed(record: Record) -> dict[str, object]:
    rules = record.game.rules
    return {
        "revision": 0,
        "variant": rules.variant,
        "rules": rules.options.get("rules", ""),
        "draw": rules.draw,
        "deal": record.deal,
        "winnable": record.winnable,
        "start": write_board(record.game.steps[0].position),
    }


def _changing(record: Record) -> dict[str, object]:
    game = record.game
    return {
        "auto": record.auto.value,
        "undo_point": game.index,
        "seen": " ".join(map(str, sorted(game.seen))),
        "seconds": record.seconds,
        "hints": record.hints,
        "helped": record.helped,
        "played": record.played,
        # These follow from the moves. Lists and statistics read them without a replay.
        "won": game.won,
        "moves": game.step.moves,
        "score": game.score(record.seconds),
        "cards_up": game.position.cards_up,
    }


def _rules(row: sqlite3.Row) -> Rules:
    return rules_for(row["variant"], rules=row["rules"], draw=row["draw"])


def _summary(row: sqlite3.Row) -> Summary | None:
    try:
        rules = _rules(row)
        deal = row["deal"] and int(row["deal"])
        moves, cards_up = int(row["moves"]), int(row["cards_up"])
    except BAD_VALUES:
        return None
    return Summary(row["id"], rules, deal, moves, cards_up, bool(row["winnable"]))


def _replayed(row: sqlite3.Row, steps: list[sqlite3.Row]) -> Record:
    board, rules = read_board(row["start"], row["variant"]), _rules(row)
    if board.variant != rules.variant or not 0 <= row["undo_point"] <= len(steps):
        raise ValueError(row["variant"], row["undo_point"])
    if not 0 <= row["seconds"] < math.inf:
        raise ValueError(row["seconds"])
    game = Game(rules, board.position)
    for move, automatic in steps:
        if not (move or automatic):
            raise ValueError(len(game.steps))
        game.replay(move and read_move(move), [read_move(m) for m in automatic.split(",") if m])
    game.index = int(row["undo_point"])
    game.seen.update(filter(None, map(read_card, row["seen"].split())))
    record = Record(
        game, row["deal"] and int(row["deal"]), Auto(row["auto"]), bool(row["winnable"])
    )
    record.id, record.seconds, record.hints = row["id"], float(row["seconds"]), int(row["hints"])
    record.played, record.helped = bool(row["played"]), bool(row["helped"])
    return record
