"""The tables of the file of games, in each of its formats."""

import sqlite3

APPLICATION_ID = 0x534F4C49  # "SOLI"

# Entry N takes a file from version N to N + 1. Add new entries; never edit a released one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a file of that version up to date, within the caller's transaction."""
    for number, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")
