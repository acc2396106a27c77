"""The tables of the file of games, in each of its formats."""

import sqlite3
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from itertools import islice

from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.play.daily import daily_numbers

APPLICATION_ID = 0x534F4C49  # "SOLI"
# A spoilt value must not hide a game untold, so this lets in all that may be unfinished. A query
# has to repeat it word for word to use its index.
MAYBE_UNFINISHED = "(won IS NOT 1 OR cards_up < 52) AND discarded IS NOT 1"


def _mark_dailies(db: sqlite3.Connection) -> None:
    """Format 1 did not say which games were daily deals, but their numbers and dates do.

    Nor did it say when a game was won, so a win is taken to have come on the day.
    """

    @cache
    def numbers(rules: Rules, day: date) -> tuple[int, ...]:
        return tuple(islice(daily_numbers(rules, day), 20))

    query = "SELECT id, variant, deal, winnable, started, won FROM games WHERE deal"
    for game_id, variant, deal, winnable, started, won in db.execute(query).fetchall():
        try:
            begun = datetime.fromisoformat(started).replace(tzinfo=UTC).astimezone()
            candidates = numbers(rules_for(variant), begun.date())
        except (ValueError, TypeError, KeyError, OverflowError, OSError):
            continue  # a spoilt row stays as it is
        if deal in (candidates if winnable else candidates[:1]):
            db.execute(
                "UPDATE games SET daily = ?, on_its_day = 1, daily_won = ? WHERE id = ?",
                [begun.date().isoformat(), begun.isoformat() if won == 1 else None, game_id],
            )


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
        f"CREATE INDEX unfinished ON games (touched) WHERE {MAYBE_UNFINISHED}",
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
