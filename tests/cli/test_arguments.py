import ctypes
import gettext
import json
import os
import sys
from types import SimpleNamespace

import pytest

from solitario import __version__
from solitario.cli.arguments import parse
from solitario.languages import LANGUAGES
from solitario.narration import catalogue
from solitario.narration.wording import Wording
from tests.deals import rows
from tests.terminal import PATIENCE, program_with


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--frob", "--frob"),
        ("--var freecell", "unknown flag --var; did you mean --variant?"),
        ("dance", "dance"),
        ("--draw 2", "--draw cannot be 2: choose 1 or 3"),
        ("--lang xx", "choose " + Wording("en").either(LANGUAGES)),
        ("--deal", "--deal needs a value"),
        ("--new=1", "--new takes no value"),
        ("--deal 0", "0 is not a deal number"),
        ("--deal 1000000000", "from 1 to 999999999"),
        ("--deal 1x --variant freecell", "from 1 to 2147483647"),
        ("--deal 1 --daily", "--deal and --daily"),
        ("--deal 1 --winnable", "--deal and --winnable"),
        ("--deal 1 --difficulty easy", "--deal and --difficulty"),
        ("--board nowhere --difficulty hard", "--board and --difficulty"),
        ("--difficulty medium", "any, easy or hard"),
        ("--board nowhere", "nowhere: no such file"),
        ("--board .", "it is a folder"),
        ("--transcript no/such/folder", "cannot write the transcript"),
        ("--deal 5 tutorial", "--deal and tutorial"),
        ("deal", "needs a number"),
        ("deal -5", "-5 is not a deal number"),
        ("solve", "either board files or --deal"),
        ("solve --deal 5-2", "runs backwards"),
        ("solve --deal 1 --seconds nan", "--seconds cannot be nan"),
        ("--lang it --rules x", "--rules non può valere x: scegli traditional o standard"),
        ("--frob --lang it", "opzione sconosciuta"),
        ("--lang it --deal", "solitario: --deal vuole un valore\n"),
        ("--lang it solve --json=1", "solitario: --json non vuole un valore\n"),
        ("--lang it deal", "solitario: deal vuole un numero, come solitario deal 617\n"),
        ("--lang it 100%s", "solitario: argomento sconosciuto 100%s; vedi solitario --help\n"),
        ("--lang it stats a\x07 {b}", "solitario: argomento sconosciuto a? {b}; vedi"),
    ],
)
def test_bad_usage_gets_one_line_with_the_cause(command, home, arguments, cause):
    done = command(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr and not home.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (rows("freecell")[0]["board"].replace("JD", "\x1b]0;J\x07").encode(), "line 1: "),
        (rows("freecell")[0]["board"].replace(" TC", "").encode(), "a card is missing: TC"),
        (b"#" * 65537, "64 KiB"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=["control", "missing", "large", "binary"],
)
def test_a_bad_board_is_refused_in_harmless_words(command, tmp_path, content, cause):
    path = tmp_path / ("board" if sys.platform == "win32" else "a\x1b[2J\nb")
    path.write_bytes(content)
    done = command("--board", path)
    assert done.returncode == 2 and cause in done.stderr
    assert done.stderr.removesuffix("\n").isprintable()


def test_a_board_implies_its_variant_in_any_encoding(command, tmp_path):
    path = tmp_path / "board"
    path.write_text(rows("freecell")[0]["board"].replace("S", "♠"), encoding="utf-16")
    assert command("--board", path).lines[0].startswith("FreeCell. Column 1: 6 of spades")
    assert "a FreeCell board" in command("--board", path, "--variant", "klondike").stderr


def test_deal_prints_board_text_with_flags_on_either_side(command):
    board = next(row["board"] for row in rows("freecell") if row["deal"] == 617)
    assert command("deal", 617, "--variant", "freecell").stdout == board
    assert command("--variant", "freecell", "deal", 617).stdout == board


@pytest.mark.parametrize(
    ("flag", "setting", "env", "word"),
    [
        ([], "auto", {}, "usage"),
        ([], "auto", {"LANG": "it_IT.UTF-8"}, "uso"),
        ([], "auto", {"LANG": "xx_XX.UTF-8", "LANGUAGE": "xx:it"}, "uso"),
        ([], "auto", {"LANG": "it_IT.UTF-8", "LC_ALL": "C"}, "usage"),
        ([], "it", {}, "uso"),
        (["--lang", "en"], "it", {"LANG": "it_IT.UTF-8"}, "usage"),
    ],
)
def test_the_language_is_the_flags_then_the_settings_then_the_systems(
    command, home, flag, setting, env, word
):
    home.mkdir()
    (home / "settings.toml").write_text(f'language = "{setting}"')
    done = command("--help", *flag, env=env)
    assert done.returncode == 0 and done.stdout.startswith(f"{word}: solitario")


@pytest.mark.parametrize(
    ("number", "language"), [(0x410, "it"), (0x810, "it"), (0x409, "en"), (0, "en")]
)
def test_on_windows_the_language_is_the_interfaces(monkeypatch, number, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(catalogue, "sys", SimpleNamespace(platform="win32"))
    assert catalogue.language_for("auto") == language


@pytest.mark.parametrize("preferred", [None, "xx:en"])
def test_parsing_leaves_gettext_and_the_environment_as_they_were(monkeypatch, preferred):
    monkeypatch.delenv("LANGUAGE", raising=False)
    if preferred:
        monkeypatch.setenv("LANGUAGE", preferred)
    parse(["--new"], Wording("it"))
    assert (os.environ.get("LANGUAGE"), gettext.textdomain()) == (preferred, "messages")


def test_version(solitario):
    assert solitario("--version").stdout == f"solitario {__version__}\n"


@pytest.mark.parametrize("arguments", [["--help"], ["deal", "1"], ["--deal", "1"]], ids=str)
def test_blessed_is_not_imported_where_it_is_not_needed(solitario, arguments):
    imported = solitario(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "solitario.cli" in imported and "blessed" not in imported


def test_flags_last_for_one_run(command):
    assert (
        command("--new", "--draw", 3, "--lang", "it")
        .lines[0]
        .startswith("Klondike tradizionale, pesca 3")
    )
    assert command("--new").lines[0].startswith("Klondike traditional, draw 1")


def test_variant_alone_resumes_unless_another_flag_contradicts(command):
    command("--deal", 5, "--draw", 3, typed="draw")
    assert command("--variant", "freecell").lines[0].startswith("FreeCell. ")
    for agreeing in ([], ["--draw", 3]):
        opening = command("--variant", "klondike", *agreeing).lines[0]
        assert opening.startswith("Resuming Klondike traditional, draw 3. ")
    assert command("--variant", "klondike", "--draw", 1).lines[0].startswith("Klondike")


@pytest.mark.parametrize("flag", [("--draw", 3), ("--rules", "standard")])
def test_the_last_game_that_a_flag_does_not_contradict_is_resumed(command, flag):
    command("--deal", 5, *flag, typed="draw")
    command("--deal", 6, typed="draw")
    assert "deal 5" in command("--variant", "klondike", *flag, typed="where").lines[1]


def test_two_cold_starts_deal_differently(start):
    patient = program_with({"storage.database.BUSY_SECONDS": PATIENCE})
    games = [start("--new", "--display", "text", wait=False, program=patient) for _ in range(2)]
    for game in games:
        game.wait_for(lambda game=game: game.said)
    # The opening names one card, which two deals share one time in 52.
    assert games[0].press("b") != games[1].press("b")
    assert not any("not being saved" in words for game in games for words in game.said)


@pytest.mark.usefixtures("endings_count")
def test_stats_in_words_and_as_json(command, board_file):
    assert command("stats").stdout == "No games played yet\n"
    command("--board", board_file("Foundations: H-Q C-K D-K S-K\nKH" + "\n:" * 7), typed="1")
    command("--deal", 1, typed="draw")
    assert command("stats").lines == [
        "Klondike traditional, draw 1, with 1 played, 0 won",
        "FreeCell: 1 played, 1 won, 100 percent. Streak 1, best 1. "
        "Records: penalty 1 in 1 move, 0 seconds",
    ]
    assert json.loads(command("stats", "--json").stdout)[1] == {
        "variant": "freecell", "rules": None, "draw": None, "played": 1, "won": 1, "streak": 1,
        "best_streak": 1, "best_seconds": 0, "best_score": 1, "fewest_moves": 1,
        "percent_won": 100, "mean_seconds": 0, "mean_score": 1, "mean_moves": 1,
        "recent_played": 1, "recent_won": 1, "daily_streak": 0, "best_daily_streak": 0,
    }  # fmt: skip


def test_an_internal_error_is_one_line_and_loses_no_move(solitario):
    broken = (
        "import sys, solitario.play.table.table as t, solitario.cli.main as m;"
        "t.Table.undo = None; sys.exit(m.main())"
    )
    done = solitario("--deal", 1, typed="draw\nundo", program=(sys.executable, "-c", broken))
    assert done.returncode == 1 and done.stderr.startswith("solitario: internal error: TypeError")
    assert done.stderr.count("\n") == 1 and "Waste: TS" in solitario("export").stdout


@pytest.mark.parametrize("flag", ["--wrap", "--no-wrap"])
def test_a_flag_that_the_game_lacks_is_refused_as_it_was_typed(command, flag):
    assert f"{flag} and FreeCell cannot go together" in command("freecell", flag).stderr
