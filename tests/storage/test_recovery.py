"""Saving recovers from a bad disk, and claims only what a new run can resume."""

import contextlib
import os
import shutil
import sqlite3
import subprocess
import sys

import pytest

from solitario.storage.games import Games
from tests.seat import Seat
from tests.terminal import PROGRAM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
if sys.platform == "linux":
    import resource

    # Root writes anywhere unless it gives that power up.
    POWERLESS = ("setpriv", "--bounding-set=-all", "--inh-caps=-all") * (os.geteuid() == 0)
    ORDINARY = (*POWERLESS, *PROGRAM)

SAVED = "Game saved. Goodbye"


@pytest.fixture
def path(home):
    return home / "games.sqlite3"


def play(path, deal, draws):
    seat = Seat(deal=deal, store=Games(path))
    seat.press(*["space"] * draws)
    return seat


def stored(path):
    return [(game.deal, game.moves) for game in Games(path).unfinished(999)]


@pytest.fixture
def resumes(command):
    """Whether a new run takes up this seat's very position."""

    def resumes(seat):
        count, board = seat.game.step.moves, seat.type("board")
        lines = command("--variant", "klondike", typed="board").lines
        return f", {count} move" in lines[0].replace(". ", ", ") and lines[1] == board

    return resumes


@contextlib.contextmanager
def size_limit(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def as_first_released(path, then="db.close()"):
    """In write-ahead mode, with the last move of deal 5 and a new table in the log."""
    code = f"""if True:
        import os, resource, sqlite3, sys
        db = sqlite3.connect(sys.argv[1], isolation_level=None)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO steps SELECT id, 3, 'draw', '' FROM games WHERE deal = 5")
        db.execute("UPDATE games SET undo_point = 3, moves = 3, score = 3 WHERE deal = 5")
        db.execute("CREATE TABLE padding AS SELECT zeroblob(20000)")
        {then}
    """
    play(path, 5, 2)
    subprocess.run([sys.executable, "-c", code, path], check=True)


KILLED = "os._exit(0)"
PASTS = {
    "current": lambda path: play(path, 5, 3),
    "logged": as_first_released,
    "logged and killed": lambda path: as_first_released(path, KILLED),
    "log without index": lambda path: as_first_released(
        path, f"os.unlink(sys.argv[1] + '-shm'); {KILLED}"
    ),
}


@pytest.mark.parametrize("past", ["current", "logged"])
def test_a_file_that_was_read_only_for_one_run_is_saved_to_in_the_next(solitario, path, past):
    PASTS[past](path)
    path.chmod(0o444)
    done = solitario("--variant", "klondike", typed="draw", program=ORDINARY)
    assert f"{path} is read-only" in done.stdout and done.lines[-1] == "Goodbye"
    path.chmod(0o644)
    assert solitario("--deal", 6, typed="draw", program=ORDINARY).lines[-1] == SAVED
    assert stored(path) == [(6, 1), (5, 3)]
    assert list(path.parent.glob("games*")) == [path]


def test_a_read_only_folder_is_named_and_not_the_file(solitario, home, path):
    play(path, 5, 1)
    home.chmod(0o555)
    for arguments in (["doctor"], ["--deal", 2]):
        assert f"{home} is read-only" in solitario(*arguments, program=ORDINARY).stdout


def test_saving_catches_up_once_the_file_is_writable_again(start, path):
    play(path, 5, 1)
    path.chmod(0o444)
    game = start("--variant", "klondike", "--display", "text", program=ORDINARY)
    assert "read-only" in game.said[0] and "read-only" not in game.press("space", "space")
    path.chmod(0o644)
    game.press("space")
    assert stored(path) == [(5, 4)]
    path.chmod(0o444)
    assert "read-only" in game.press("space")
    assert game.press("q") == "Goodbye"


@pytest.mark.parametrize("disk", ["full", "read-only"])
@pytest.mark.parametrize("past", PASTS)
def test_stored_games_are_read_from_a_disk_that_takes_nothing(solitario, home, path, past, disk):
    PASTS[past](path)
    program = ("prlimit", "--fsize=0", *PROGRAM)
    if disk == "read-only":
        program = ORDINARY
        for file in (*home.iterdir(), home):
            file.chmod(0o555)
    if past == "log without index":  # the hardest, for a command that only reads
        assert "1 played" in solitario("stats", program=program).stdout
    lines = solitario("klondike", typed="statistics\ndraw\nscore", program=program).lines
    assert lines[0].startswith("Resuming") and disk in lines[0] and "1 played" in lines[1]
    assert lines[-2:] == ["Penalty 4 in 4 moves", "Goodbye"]


def test_a_log_cut_short_on_its_way_into_the_file_is_recovered(command, path):
    cut = "resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]) + 999,) * 2)"
    as_first_released(path, f"{cut}; db.close()")
    assert path.stat().st_size % 4096 == 999
    done = command("--variant", "klondike", typed="draw")
    assert done.lines[-1] == SAVED and stored(path) == [(5, 4)]


def test_a_write_cut_short_anywhere_loses_nothing(tmp_path):
    play(original := tmp_path / "original", 5, 2)
    with contextlib.closing(sqlite3.connect(original)) as db:
        db.executescript(
            "CREATE TABLE padding AS SELECT zeroblob(30000); DROP TABLE padding; VACUUM"
        )
    for deal in range(10, 40):
        play(original, deal, 1)
    before, outcomes = stored(original), set()
    for limit in range(1, original.stat().st_size + 9000, 2477):
        path = shutil.copy(original, tmp_path / str(limit))
        with size_limit(limit):
            seats = [play(path, deal, 1) for deal in range(50, 58)]
        assert stored(path)[-len(before) :] == before
        outcomes |= {"disk is full" in " ".join(seat.said) for seat in seats}
        assert seats[-1].press("q") == SAVED and stored(path)[0] == (57, 1)
    assert outcomes == {False, True}


def test_no_played_game_drops_out_while_the_disk_is_full(path, resumes):
    seat = play(path, 1, 1)
    with size_limit(0):
        for deal in range(2, 32):
            seat.type("draw", "restart", "restart", f"deal {deal}")
        seat.type("draw")
    assert seat.press("q") == SAVED and resumes(seat)
    assert stored(path) == [*((deal, 1) for deal in range(31, 1, -1)), (1, 2)]


def test_a_game_that_waits_to_be_stored_resumes_as_it_was_left(path):
    seat = play(path, 1, 1)
    with size_limit(0):
        seat.type("draw", "draw", "deal 2")
        seat.press("escape"), seat.choose("Your games", "Unfinished"), seat.press("enter")
        assert seat.game.step.moves == 3
    assert seat.press("q") == SAVED and stored(path) == [(1, 3)]


def other_file(path):
    """It has another game under the same id, as often revised."""
    play(other := path.with_name("other"), 8, 3)
    return other


def change(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        db.execute(sql)


MEDDLING = {
    "folder deleted": (lambda path: shutil.rmtree(path.parent), []),
    "file deleted": (os.unlink, []),
    "file emptied": (lambda path: path.write_bytes(b""), []),
    "file replaced": (lambda path: other_file(path).replace(path), [(8, 3)]),
    "file copied over": (lambda path: shutil.copy(other_file(path), path), [(8, 3)]),
    "backup put back": (lambda path: shutil.copy(path.with_name("backup"), path), [(7, 1)]),
    "row spoilt": (lambda path: change(path, "UPDATE games SET seconds = 'x'"), []),
    "move spoilt": (lambda path: change(path, "UPDATE steps SET move = 'KS f'"), []),
}


@pytest.mark.parametrize("more", [0, 1])
@pytest.mark.parametrize("meddling", MEDDLING)
def test_game_saved_is_true_whatever_became_of_the_file(path, resumes, meddling, more):
    seat = play(path, 7, 1)
    shutil.copy(path, path.with_name("backup"))
    seat.press("space", "space")
    meddle, others = MEDDLING[meddling]
    meddle(path)
    assert seat.press(*["space"] * more, "q") == SAVED
    assert stored(path) == [(7, 3 + more), *others] and resumes(seat)


def test_game_saved_is_not_said_of_a_position_that_another_copy_has_left(path):
    one = play(path, 7, 1)
    two = Seat(store=Games(path))
    two.press("enter", "space")
    assert (one.press("q"), two.press("q")) == ("Goodbye", SAVED)


def test_a_damaged_file_moved_away_during_play_makes_room(path, resumes):
    seat = play(path, 7, 1)
    path.write_bytes(b"junk" * 1024)
    assert "Move it away" in seat.press("space")
    path.rename(path.with_name("damaged"))
    assert seat.press("q") == SAVED and resumes(seat)


def test_the_log_is_given_up_once_the_copy_that_uses_it_has_left(solitario, path):
    play(path, 5, 1)
    with contextlib.closing(sqlite3.connect(path)) as older:
        older.execute("PRAGMA journal_mode = WAL")
        assert older.execute("SELECT count(*) FROM games").fetchall() == [(1,)]
        assert solitario("--deal", 6, typed="draw").lines[-1] == SAVED
        assert older.execute("SELECT count(*) FROM games").fetchall() == [(2,)]
    play(path, 7, 1)
    with contextlib.closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchall() == [("delete",)]


def test_a_home_that_does_not_exist_is_named(solitario):
    done = solitario("stats", home="~no-such-player/cards")
    assert done.returncode == 2 and "SOLITARIO_HOME starts with ~no-such-player," in done.stderr
    assert solitario("--help", home="~no-such-player/cards").returncode == 0


def test_a_folder_may_have_any_name(tmp_path):
    play(path := tmp_path / os.fsdecode(b"50% ?mode=memory #\xff") / "games.sqlite3", 5, 1)
    assert path.exists() and stored(path) == [(5, 1)]
