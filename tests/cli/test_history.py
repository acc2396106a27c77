import json
import shlex
import sys
from datetime import UTC, datetime

import pytest

from solitario.storage.games import Games
from tests.seat import Seat


def test_history_as_json_is_newest_first(command, board_file):
    assert command("history").stdout == "No games played yet\n"
    assert json.loads(command("history", "--json").stdout) == []
    command("--board", board_file("Foundations: H-Q C-K D-K S-K\nKH" + "\n:" * 7), typed="1")
    command("--daily", "--date", "2030-01-02", typed="draw")
    command("--deal", 7)
    daily, won = json.loads(command("history", "--json").stdout)
    since = (datetime.now(UTC) - datetime.fromisoformat(daily.pop("started"))).total_seconds()
    assert 0 <= (seconds := daily.pop("seconds")) <= since < 600
    assert daily == {
        "variant": "klondike", "rules": "traditional", "draw": 1, "deal": 970095461, "won": False,
        "moves": 1, "score": 1 + seconds // 10, "helped": False, "discarded": False,
        "daily": "2030-01-02", "blocked": False, "practice": False, "pack": "french",
    }  # fmt: skip
    assert (won["won"], won["deal"], won["daily"]) == (True, None, None)


@pytest.mark.parametrize("kind", ["--rules standard --draw 3", "--variant spider --suits 4"])
def test_the_command_in_a_result_deals_the_same_game_to_a_friend(
    command, solitario, tmp_path, kind
):
    mine = command(*kind.split(), "--new", typed="draw").lines[0]
    noon = {"TZ": f"UTC{datetime.now(UTC).hour - 12:+}"}  # far from any midnight
    (line,) = solitario("history", env=noon).lines
    program, *arguments = shlex.split(line.partition("Same deal: ")[2])
    assert line.startswith("Today: ") and program == "solitario"
    theirs = command(*arguments, home=tmp_path / "friend").lines[0]
    assert theirs.replace(f", deal {arguments[-1]}", "") == mine


def test_a_terminal_gets_a_screenful_and_a_pipe_gets_all(solitario, start, home):
    for deal in range(1, 23):
        Seat(deal=deal, store=Games(home / "games.sqlite3")).press("space")
    assert len(solitario("history").lines) == 22
    # The terminal adds a transcript's flag, which this subcommand does not take.
    history = "import sys, solitario.cli.main as m; sys.exit(m.main(['history']))"
    shown = start(program=(sys.executable, "-c", history), wait=False)
    assert shown.exit_status() == 0
    assert b"--deal 3\r" in shown.output and b"--deal 2\r" not in shown.output
    assert b"There are older games" in shown.output


@pytest.mark.parametrize("text", ["2026-02-30", "3/4/2026", "", "0000-01-01", "yesterday"])
def test_a_doubtful_date_is_refused(command, text):
    done = command("--daily", "--date", text)
    assert done.returncode == 2 and "is not a date" in done.stderr


@pytest.mark.parametrize("text", ["0001-01-01", "9999-12-31", "2026-3-1"])
def test_any_date_can_be_played_and_listed(command, text):
    assert "Daily deal of" in command("--date", text, typed="draw\nhistory\n1").lines[0]
    assert "daily deal of" in command("history").stdout


def test_a_date_does_not_go_with_a_number(command):
    assert command("--deal", 1, "--date", "2026-03-01").returncode == 2


@pytest.mark.parametrize(
    ("display", "language", "heard"),
    [("text", "en", "Move 1 of 2"), ("board", "it", "Mossa 1 di 2")],
)
def test_a_review_from_the_history_in_a_terminal(start, command, display, language, heard):
    command("--deal", 2, typed="draw\ndraw")
    game = start("--display", display, "--lang", language)
    game.press("5", "enter", "2", "enter", "enter", "down", "enter")
    game.wait_for(lambda: game.said[-1].startswith("Revi"))
    assert game.press("u").endswith(heard)


def test_a_game_with_no_move_is_not_reviewed(command):
    command("--deal", 1)
    assert "No game to review" in command("review").stderr
