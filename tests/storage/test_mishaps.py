"""Kills, damaged files and bad disks, through the real program."""

import contextlib
import os
import random
import signal
import sqlite3
import sys
import time

import pytest

from solitario.storage.games import Games
from tests.seat import Seat
from tests.terminal import PATIENCE, PROGRAM, UNSYNCED, program_with

KILLS = int(os.environ.get("SOLITARIO_KILLS", "6"))


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_at_any_moment_loses_no_announced_move(start, home, seed):
    chance = random.Random(seed)
    keys = chance.choices(["space", "p", "u", "y", *"1234567"], [9, 9, 2, 1, *[1] * 7], k=400)
    twin, states = Seat(deal=seed + 1, auto="all"), []
    for key in ["f", *keys]:
        twin.press(key)
        states.append((list(twin.game.steps), twin.game.index))
    Seat(deal=99, store=Games(home / "games.sqlite3")).press("space")
    game = start("--deal", seed + 1, "--auto", "all", "--display", "text", wait=seed % 4 > 0)
    game.send("".join(" " if key == "space" else key for key in keys))
    if game.said:
        heard = chance.randrange(300)
        game.wait_for(lambda: len(game.said) > heard)
    time.sleep(chance.uniform(0, 0.003 if game.said else 0.4))
    if seed % 3 == 2:
        game.hang_up()
    else:
        game.process.send_signal([signal.SIGKILL, signal.SIGHUP][seed % 3])
    game.exit_status()
    games = Games(home / "games.sqlite3")
    stored = games.latest().game
    assert [summary.deal for summary in games.unfinished(9)] in ([seed + 1, 99], [99])
    # The key being handled may be stored but not yet announced.
    announced = len(game.said)
    assert not announced or (stored.steps, stored.index) in states[announced - 1 : announced + 1]
    with contextlib.closing(sqlite3.connect(home / "games.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def newer(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


HARMS = {
    "garbage": (lambda path: path.write_bytes(random.Random(1).randbytes(8192)), "is damaged"),
    "one byte": (lambda path: os.truncate(path, 1), "is damaged"),
    "cut at a page": (lambda path: os.truncate(path, 8192), "is damaged"),
    "cut in the last page": (lambda path: os.truncate(path, path.stat().st_size - 9), "is damaged"),
    "scribbled on": (
        lambda p: p.write_bytes(p.read_bytes()[:4096].ljust(p.stat().st_size, b"x")),
        "is damaged",
    ),
    "newer": (newer, "from a newer solitario"),
}


def plays_on_after_one_message(done, message):
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("not being saved") == 1 and message in done.stdout
    assert done.lines[-2:] == ["Penalty 2 in 2 moves", "Goodbye"]


@pytest.mark.parametrize("harm", HARMS)
def test_a_bad_database_is_kept_and_the_game_goes_on(command, home, harm):
    command("--deal", 1, typed="draw")
    path, (damage, message) = home / "games.sqlite3", HARMS[harm]
    damage(path)
    before = path.read_bytes()
    plays_on_after_one_message(command("--deal", 2, typed="draw\ndraw\nscore"), message)
    stats = command("stats")
    assert stats.returncode == 1 and message in stats.stderr
    assert path.read_bytes() == before


def program_after(code):
    return sys.executable, "-c", f"import sys, solitario.cli.main as m; {code}; sys.exit(m.main())"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's permissions")
@pytest.mark.parametrize("used", [False, True])
def test_a_read_only_folder(solitario, command, home, used):
    home.mkdir()
    if used:
        command("--deal", 1, typed="draw")
    for path in (*home.iterdir(), home):
        path.chmod(0o555)
    # Root writes anywhere unless it gives that power up.
    plain = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    done = solitario("--deal", 2, typed="draw\ndraw\nscore", program=(*plain, *PROGRAM))
    plays_on_after_one_message(done, "read-only")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
@pytest.mark.parametrize("room", [0, 30_000])
def test_a_full_disk_loses_nothing_stored_before(solitario, command, room):
    command("--deal", 1, typed="draw")
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    done = solitario("--deal", 2, typed="draw\ndraw\nscore", program=program_after(limit))
    plays_on_after_one_message(done, "disk is full")
    assert "draw 1, after 1 move" in command(typed="unfinished").lines[1]


def test_a_broken_settings_file_is_reported_by_line_and_kept(command, home):
    home.mkdir()
    text = 'draw = 3\nrules = "\\u001b[2J"\n[keys]\nundo = "ctrl+c"\n'
    (home / "settings.toml").write_text(text)
    opening = command("--new").lines[0]
    assert "Line 2: rules cannot be ?[2J" in opening and "draw 3" in opening
    assert "Line 4: undo cannot have ctrl+c, which belongs to quit" in opening
    assert (home / "settings.toml").read_text() == text


def test_remapped_keys_work_and_help_shows_them(start, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nundo = ["z", "backspace"]\n')
    game = start("--deal", 1, "--display", "text")
    assert game.press("space", "backspace").startswith("Draw undone")
    game.press("?", "enter")
    assert any(
        text.startswith("Z or Backspace: take a move back") for text in game.burst(["tab"] * 20)
    )


def test_two_programs_playing_one_saved_game_at_once_lose_nothing(start, command, home):
    command("--deal", 1, typed="draw")
    patient = program_with({"storage.database.BUSY_SECONDS": PATIENCE, **UNSYNCED})
    copies = [start("klondike", "--display", "text", program=patient) for _ in range(2)]
    for copy, draws in zip(copies, (150, 170), strict=True):
        copy.send(" " * draws + "q")
    assert [copy.exit_status() for copy in copies] == [0, 0]
    assert not any("locked" in text for copy in copies for text in copy.said)
    games = Games(home / "games.sqlite3")
    assert sorted(games.load(game.id).game.index for game in games.unfinished(9)) == [151, 171]
    assert games.tallies()[0].played == 1
