"""From each released format to the present one."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from solitario.engine.variants import rules_for
from solitario.play.daily import daily_numbers
from solitario.play.session import Opening
from solitario.storage import database, schema
from solitario.storage.games import Games
from tests.seat import Seat
from tests.terminal import PROGRAM, environment

RELEASED = Path(__file__).parent / "released"

# Forks a migration for each moment in turn, and kills it there. A moment comes with each line of
# the storage package that runs, and with every twentieth instruction within SQLite.
KILLER = """
import itertools, os, shutil, signal, sys
from pathlib import Path
from solitario.storage import database

def die_at(moment, path):
    ticks, connect = itertools.count(), database._connect
    def tick(*_):
        if next(ticks) == moment:
            os.kill(os.getpid(), signal.SIGKILL)
    def trace(frame, *_):
        return (tick() or trace) if "storage" in frame.f_code.co_filename else None
    def watched(uri):
        db = connect(uri)
        db.execute("PRAGMA cache_size = 1")  # so that the file is written before the commit
        db.set_progress_handler(tick, 20)
        return db
    database._connect = watched
    sys.settrace(trace)
    with database.Database(path).writing():
        pass
    os._exit(0)

moment, every = 0, int(sys.argv[3])
while True:
    (folder := Path(sys.argv[2], str(moment))).mkdir()
    path = Path(shutil.copy(sys.argv[1], folder / "games.sqlite3"))
    if not os.fork():
        die_at(moment, path)
    if os.wait()[1] == 0:
        break
    # Making the copy takes only a few moments, which a long stride could step over.
    moment += every if any(folder.glob("games-format-*")) else min(every, 5)
"""
KILL_EVERY = int(os.environ.get("SOLITARIO_KILL_EVERY", "23"))


@pytest.fixture
def path(home):
    home.mkdir()
    return Path(shutil.copy(RELEASED / "games-1.sqlite3", home / "games.sqlite3"))


def execute(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


KEPT = """id, attempt, revision, touched, started, auto, deal, winnable, start, undo_point, seen,
    seconds, helped, played, won, moves, score, cards_up"""
NOW = len(schema.MIGRATIONS)


def contents(path):
    """The format, and the columns that every format has."""
    games = execute(path, f"SELECT {KEPT} FROM games")
    return execute(path, "PRAGMA user_version")[0][0], games, execute(path, "SELECT * FROM steps")


def copies(path):
    return sorted(path.parent.glob("games-format-*"))


def test_every_value_is_kept_and_so_is_a_copy_of_the_old_file(path):
    _, *before = old = contents(path)
    Games(path).tallies(), Games(path).tallies()
    assert contents(path) == (NOW, *before)
    assert sorted(path.parent.iterdir()) == [path.with_name("games-format-1.sqlite3"), path]
    assert contents(copies(path)[0]) == old


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_kill_at_any_moment_loses_nothing(path, tmp_path):
    (killed := tmp_path / "killed").mkdir()
    subprocess.run([sys.executable, "-c", KILLER, path, killed, str(KILL_EVERY)], check=True)
    _, *before = old = contents(path)
    left = set()
    for folder in killed.iterdir():
        path = folder / "games.sqlite3"
        left.add((len(copies(path)), path.with_name(f"{path.name}.partial").exists()))
        assert all(contents(copy) == old for copy in copies(path))
        assert sum(tally.played for tally in Games(path).tallies()) == 4
        assert contents(path) == (NOW, *before)
        assert execute(path, "PRAGMA integrity_check") == [("ok",)]
        assert sorted(folder.iterdir()) == [path.with_name("games-format-1.sqlite3"), path]
        assert contents(copies(path)[0]) == old
    assert left >= {(0, False), (0, True), (1, False)}


def test_an_earlier_copy_is_never_written_over(path):
    Games(path).tallies()
    shutil.copy(RELEASED / "games-1.sqlite3", path)
    execute(path, "UPDATE games SET hints = 2")
    Games(path).tallies()
    assert sorted(execute(copy, "SELECT min(hints) FROM games") for copy in copies(path)) == [
        [(0,)],
        [(2,)],
    ]


def test_copies_that_start_together_migrate_it_once(path, home):
    env = environment(home)
    runs = [subprocess.Popen([*PROGRAM, "stats"], env=env, stdout=subprocess.PIPE) for _ in "123"]
    printed = {run.communicate()[0] for run in runs}
    assert len(printed) == 1 and b"FreeCell: 2 played" in printed.pop() and len(copies(path)) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_with_no_room_to_migrate_the_games_still_open_and_the_file_is_untouched(solitario, path):
    before = path.read_bytes()
    # Without -B, Python would leave bytecode that the limit had cut short.
    program = ("prlimit", "--fsize=9000", sys.executable, "-B", *PROGRAM[1:])
    assert "FreeCell: 2 played" in solitario("stats", program=program).stdout
    first = solitario("--variant", "freecell", program=program).lines[0]
    assert first.startswith("Resuming FreeCell") and "disk is full" in first
    assert path.read_bytes() == before and not copies(path)


def test_a_locked_file_is_read_and_migrated_later(path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert len(Games(path).played(9)) == 4 and contents(path)[0] == 1
    assert len(Games(path).played(9)) == 4 and contents(path)[0] == NOW


def test_a_daily_deal_of_format_1_is_known_by_its_number_and_date(path):
    noon = datetime(2030, 1, 2, 12).astimezone()
    deal = next(daily_numbers(rules_for("freecell"), noon.date()))
    started = f"{noon.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    execute(path, f"UPDATE games SET started = '{started}'")
    execute(path, f"UPDATE games SET deal = {deal} WHERE won AND variant = 'freecell'")
    seat = Seat(store=Games(path), opening=Opening("daily"), when=str(noon), variant="freecell")
    assert seat.said[0].startswith("Today's daily deal, already won")
    assert [tally.as_of(noon).daily_streak for tally in seat.store.tallies()] == [0, 0, 1]


def test_a_penalty_that_two_copies_left_behind_its_time_is_brought_up_to_it(path):
    execute(path, "UPDATE games SET seconds = seconds + 50 WHERE deal = 617")
    store = Games(path)
    assert store.unfinished(9)[1].deal == 617 and not store.set_aside()


def test_the_games_of_format_3_open_whole(path):
    shutil.copy(RELEASED / "games-3.sqlite3", path)
    store = Games(path)
    assert [(str(g.rules), g.moves, g.won, g.blocked, g.helped) for g in store.played(9)] == [
        ("pyramid italian", 2, False, False, True),
        ("golf False", 33, False, True, False),
        ("tripeaks", 50, True, False, False),
    ]
    assert {t.rules.variant: t.best_score for t in store.tallies()} == {
        "golf": 18,
        "tripeaks": 16300,
        "pyramid": None,
    }
    assert all(store.load(game.id).played for game in store.played(9)) and not copies(path)


def test_the_games_of_format_2_open_whole(path):
    shutil.copy(RELEASED / "games-2.sqlite3", path)
    store, now = Games(path), datetime.fromisoformat("2030-01-03 12:00+01:00")
    assert [
        (str(game.rules), game.moves, game.won, game.discarded, game.daily and game.daily.day)
        for game in store.played(9)
    ] == [
        ("spider 2", 1, False, False, date(2030, 1, 2)),
        ("klondike traditional 3 french", 1, False, True, None),
        ("klondike traditional 1 french", 2, False, False, None),
        ("freecell", 51, True, False, date(2030, 1, 2)),
        ("freecell", 49, True, False, date(2030, 1, 1)),
    ]
    assert [
        (str(t.rules), t.played, t.won, t.as_of(now).daily_streak) for t in store.tallies()
    ] == [("klondike traditional 3 french", 1, 0, 0), ("freecell", 2, 2, 2), ("spider 2", 1, 0, 0)]
    assert all(store.load(game.id).played for game in store.played(9))
    assert [copy.name for copy in copies(path)] == ["games-format-2.sqlite3"]


@pytest.mark.parametrize("harm", ["seconds = 'x'", "draw = 2", "started = ''", "played = 5"])
def test_a_spoilt_row_comes_along_and_costs_only_itself(path, harm):
    execute(path, f"UPDATE games SET {harm} WHERE deal = 2")
    store = Games(path)
    assert [game.deal for game in store.played(9)] == [617, None, 1] and store.set_aside()
    assert len(execute(path, "SELECT * FROM games")) == 4


@pytest.mark.parametrize("help_given", ["helped = 1", "hints = 4"])
def test_the_help_of_an_old_attempt_goes_to_its_deal(path, help_given):
    execute(path, f"UPDATE games SET {help_given} WHERE deal = 2")
    kinds = [{"rules": "standard", "draw": draw} for draw in (3, 1)]
    said = [Seat(deal=2, store=Games(path), **kind).said[0] for kind in kinds]
    assert ["no records" in text for text in said] == [True, False]


def test_a_deal_keeps_the_hints_of_its_most_helped_attempt(path):
    columns = ", ".join(row[1] for row in execute(path, "PRAGMA table_info(games)")[1:])
    execute(path, f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE deal = 2")
    execute(path, "UPDATE games SET hints = 1, helped = 0 WHERE deal = 2")
    execute(path, "UPDATE games SET hints = 4 WHERE id = (SELECT max(id) FROM games)")
    assert "no records" in Seat(deal=2, store=Games(path), rules="standard", draw=3).said[0]


def test_an_old_win_of_a_few_cards_leaves_the_statistics_and_stays_in_the_history(path):
    ending = "Foundations: H-Q C-K D-K S-K\n: KH" + "\n:" * 7
    execute(path, f"UPDATE games SET start = '{ending}', deal = NULL WHERE id = 1")
    store = Games(path)
    assert store.tallies()[-1][1:3] == (1, 0) and len(store.played(9)) == 4


def test_a_new_file_has_the_very_tables_of_a_migrated_one(tmp_path):
    """So that no change to the code can alter a format that is fixed."""

    def tables(path):
        with database.Database(Path(path)).writing() as db:
            return set(db.execute("SELECT sql FROM sqlite_master"))

    for fixture in RELEASED.glob("games-*.sqlite3"):
        assert tables(shutil.copy(fixture, tmp_path)) == tables(tmp_path / "new"), fixture.name
