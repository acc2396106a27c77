"""The tables of the file of games, in each of its formats."""

import contextlib
import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime

from solitario.engine.board_text import parse_board
from solitario.engine.game import Deal
from solitario.engine.variants import rules_for
from solitario.play.daily import likely_dailies
from solitario.storage.kinds import rules_of

APPLICATION_ID = 0x534F4C49  # "SOLI"
LAST_SERIAL = 10**15  # of ids and the like: one more can always be added


def _whole(least: int, most: int, *columns: str) -> str:
    return " AND ".join(
        f"typeof({name}) = 'integer' AND {name} BETWEEN {least} AND {most}" for name in columns
    )


# The constraint on a game's row. Reading tests it again, since a damaged page or an older format
# can hold anything. It and the next are part of format 3, so a later format needs its own.
SOUND = f"""{_whole(1, LAST_SERIAL, "id")} AND {_whole(0, LAST_SERIAL, "revision", "touched")}
    AND {_whole(0, 10**9, "undo_point", "moves", "cards_up")}
    AND {_whole(-(10**9), 10**9, "score")}
    AND winnable IN (0, 1) AND helped IN (0, 1) AND practice IN (0, 1) AND blocked IN (0, 1)
    AND played IN (0, 1) AND won IN (0, 1) AND on_its_day IN (0, 1)
    AND discarded IN (0, 1) AND uncounted IN (0, 1)
    AND (attempt IS NULL OR {_whole(1, LAST_SERIAL, "attempt")} AND attempt < id)
    AND (result IS NULL OR {_whole(1, 10**9, "result")})
    AND (deal IS NULL OR {_whole(1, LAST_SERIAL, "deal")})
    AND seconds BETWEEN 0 AND 1e9 AND moves <= undo_point AND (played OR NOT moves)
    AND auto IN ('off', 'all', 'safe')
    AND started = datetime(started, '+0 days') AND started BETWEEN '1970' AND '9998-'
    AND (daily IS NULL OR daily = date(daily, '+0 days'))
    AND (daily_won IS NULL OR daily_won GLOB '*T*[+-]??:??' AND datetime(daily_won) IS NOT NULL)"""
# A query has to repeat this word for word to use its index.
UNFINISHED = "won IS NOT 1 AND discarded IS NOT 1"


def _mark_dailies(db: sqlite3.Connection) -> None:
    """Format 1 did not say which games were daily deals, but their numbers and dates do.

    Nor did it say when a game was won, so a win is taken to have come on the day.
    """
    query = "SELECT id, variant, deal, winnable, started, won FROM games WHERE deal"
    for game_id, variant, deal, winnable, started, won in db.execute(query).fetchall():
        try:
            begun = datetime.fromisoformat(started).replace(tzinfo=UTC).astimezone()
            candidates = likely_dailies(rules_for(variant), begun.date())
        except (ValueError, TypeError, KeyError, OverflowError, OSError):
            continue  # a spoilt row stays as it is
        if deal in (candidates if winnable else candidates[:1]):
            db.execute(
                "UPDATE games SET daily = ?, on_its_day = 1, daily_won = ? WHERE id = ?",
                [begun.date().isoformat(), begun.isoformat() if won == 1 else None, game_id],
            )


def _mark_practice(db: sqlite3.Connection) -> None:
    """Until format 3, a board file that was no full deal counted in the statistics."""
    query = "SELECT id, kind, start FROM games WHERE deal IS NULL"
    for game_id, kind, start in db.execute(query).fetchall():
        with contextlib.suppress(ValueError, TypeError, LookupError):  # a spoilt row stays as it is
            rules = rules_of(kind)
            if not Deal(rules, parse_board(rules, start)).is_full:
                db.execute("UPDATE games SET practice = 1 WHERE id = ?", [game_id])


_KEPT_IN_3 = """id, attempt, revision, touched, started, auto, deal, winnable, start, undo_point,
    seen, seconds, helped, played, won, moves, score, cards_up, daily, on_its_day, daily_won,
    discarded, uncounted"""
_KIND_IN_2 = """variant
    || CASE WHEN rules IN ('', 'traditional', 'suits=1') THEN ''
        WHEN rules = 'standard' THEN ' rules=standard' ELSE ' ' || rules END
    || CASE WHEN draw IN (0, 1) THEN '' ELSE ' draw=' || draw END"""

# Entry N takes a file from version N to N + 1. Add new entries; never edit a released one.
MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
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
    (
        "ALTER TABLE games ADD COLUMN daily TEXT",
        "ALTER TABLE games ADD COLUMN on_its_day INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN daily_won TEXT",
        "ALTER TABLE games ADD COLUMN discarded INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0",
        _mark_dailies,
        # With two copies running, format 1 could keep one's time beside the other's penalty.
        """UPDATE games SET score = moves + CAST(seconds / 10 AS INTEGER)
            WHERE (variant = 'freecell' OR rules = 'traditional') AND seconds < 1e9
            AND score >= moves AND score < moves + CAST(seconds / 10 AS INTEGER)""",
        "DROP INDEX unfinished",
        "DROP INDEX unfinished_by_variant",
        """CREATE INDEX unfinished ON games (touched)
            WHERE (won IS NOT 1 OR cards_up < 52) AND discarded IS NOT 1""",
        "CREATE INDEX by_deal ON games (deal)",
        "CREATE INDEX by_daily ON games (daily)",
    ),
    (
        """CREATE TABLE help (
            kind TEXT NOT NULL,
            start TEXT NOT NULL,
            hints INTEGER NOT NULL CHECK (typeof(hints) = 'integer' AND hints >= 0),
            peeked INTEGER NOT NULL CHECK (peeked IN (0, 1)),
            PRIMARY KEY (kind, start)
        ) WITHOUT ROWID""",
        # A restart used to inherit its hints, so the most is the sum.
        f"""INSERT OR IGNORE INTO help SELECT {_KIND_IN_2}, start, max(hints), max(helped)
            FROM games WHERE hints OR helped GROUP BY 1, 2""",
        f"""CREATE TABLE games_3 (
            id INTEGER PRIMARY KEY,
            attempt INTEGER,
            revision INTEGER NOT NULL,
            touched INTEGER NOT NULL,
            started TEXT NOT NULL,
            kind TEXT NOT NULL,
            deal INTEGER,
            winnable INTEGER NOT NULL,
            start TEXT NOT NULL,
            practice INTEGER NOT NULL DEFAULT 0,
            auto TEXT NOT NULL,
            undo_point INTEGER NOT NULL,
            mark TEXT,
            seen TEXT NOT NULL,
            seconds REAL NOT NULL,
            helped INTEGER NOT NULL,
            played INTEGER NOT NULL,
            won INTEGER NOT NULL,
            blocked INTEGER NOT NULL DEFAULT 0,
            result INTEGER,
            moves INTEGER NOT NULL,
            score INTEGER NOT NULL,
            cards_up INTEGER NOT NULL,
            daily TEXT,
            on_its_day INTEGER NOT NULL,
            daily_won TEXT,
            discarded INTEGER NOT NULL,
            uncounted INTEGER NOT NULL,
            told INTEGER NOT NULL DEFAULT 0,
            CHECK (({SOUND}) IS 1)
        )""",
        "PRAGMA ignore_check_constraints = ON",  # a spoilt row comes along, to be set aside
        f"""INSERT OR IGNORE INTO games_3 (kind, {_KEPT_IN_3})
            SELECT {_KIND_IN_2}, {_KEPT_IN_3} FROM games""",
        "DROP TABLE games",
        "DROP TABLE IF EXISTS told",
        "ALTER TABLE games_3 RENAME TO games",
        _mark_practice,
        "PRAGMA ignore_check_constraints = OFF",
        "CREATE INDEX by_touched ON games (touched)",
        f"CREATE INDEX unfinished ON games (touched) WHERE {UNFINISHED}",
        "CREATE INDEX unplayed ON games (id) WHERE NOT played AND NOT discarded",
        "CREATE INDEX by_deal ON games (deal)",
        "CREATE INDEX by_daily ON games (daily)",
    ),
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a file of that version up to date, within the caller's transaction."""
    for number, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            if callable(statement):
                statement(db)
            else:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")
