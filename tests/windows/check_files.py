"""The two downloads, and what is in them."""

import json
import re
import sys
import zipfile
from pathlib import Path

import pytest

from solitario import __version__
from solitario.engine.variants import VARIANTS
from tests.windows.installation import INSTALLER, PORTABLE, ROOT, WORK, contents, run
from tests.windows.player import DEAL, GAME, WON, solution


@pytest.mark.parametrize("file", [INSTALLER, PORTABLE], ids=["installer", "zip"])
def test_each_download_is_under_20_mb(file):
    assert file.stat().st_size < 20_000_000


@pytest.fixture
def unzipped(tmp_path):
    with zipfile.ZipFile(PORTABLE) as archive:
        archive.extractall(tmp_path / "Già estratto")
    return tmp_path / "Già estratto" / "solitario"


@pytest.mark.parametrize("spoken", WON)
def test_the_zip_wins_a_piped_game(unzipped, spoken):
    program = [unzipped / "solitario.exe"]
    done = run([*program, *GAME, "--lang", spoken], input="\n".join(solution(program)))
    assert (done.returncode, done.stderr, done.stdout.count(WON[spoken])) == (0, "", 1)


def test_each_game_gives_a_hint_that_can_be_played(unzipped):
    program = unzipped / "solitario.exe"
    for variant in VARIANTS:
        done = run([program, "--variant", variant, "--deal", DEAL], input="hint\nyes\n")
        assert (done.returncode, done.stderr) == (0, ""), variant
    games = json.loads(run([program, "history", "--json"]).stdout)
    assert {game["variant"]: game["moves"] for game in games} == dict.fromkeys(VARIANTS, 1)


def test_no_module_of_the_game_is_left_out():
    """Games, solvers and subcommands are imported by name, where PyInstaller cannot see them."""
    bundled = {WORK / name for name in json.loads((WORK / "bundled.json").read_text())}
    modules = set((WORK / "python" / "Lib" / "site-packages" / "solitario").rglob("*.py"))
    assert modules and not modules - bundled


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_board_saved_by_notepad_is_read(unzipped, tmp_path, encoding):
    program = unzipped / "solitario.exe"
    board = run([program, "deal", DEAL, "--variant", "freecell"]).stdout
    (tmp_path / "board.txt").write_text(f"# Perché è già più facile\n{board}", encoding=encoding)
    done = run([program, "--board", "board.txt"])
    assert (done.returncode, done.stderr) == (0, "")
    assert run([program, "export"]).stdout.split()[-52:] == board.split()


def test_the_zip_and_the_installer_hold_the_same_version(unzipped, installed, folder):
    files = contents(folder)
    del files["uninstall.exe"]
    assert files == contents(unzipped)
    assert run([*installed, "--version"]).stdout == f"solitario {__version__}\n"


def test_the_licences_cover_the_game_python_and_the_readers_libraries(unzipped):
    text = (unzipped / "LICENCES.txt").read_text(encoding="utf-8")
    parts = set(re.findall(r"^Part: (\S+)", text, re.MULTILINE))
    libraries = {path.name for path in unzipped.glob("_internal/accessible_output2/lib/*")}
    assert libraries == {"nvdaControllerClient64.dll"}
    assert parts >= libraries | {"solitario", "python", "libsqlite", "NSIS"}
    assert parts >= {"accessible-output2", "blessed", "miniaudio", "pywin32"}
    assert parts >= {"chardet", "webencodings"}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


@pytest.mark.parametrize(
    ("stranger", "complaint"),
    [
        ("stray.dll", "belongs to no known package"),
        *(
            (f"python/Lib/site-packages/accessible_output2/lib/{name}", "has no licence text")
            for name in ("dolapi.dll", "PCTKUSR64.dll", "ZDSRAPI_x64.dll")
        ),
    ],
    ids=["stray", "Dolphin", "PC-Talker", "ZDSR"],
)
def test_a_file_with_no_licence_stops_the_build(tmp_path, stranger, complaint):
    names = [*json.loads((WORK / "bundled.json").read_text()), stranger]
    listed, out = tmp_path / "bundled.json", tmp_path / "LICENCES.txt"
    listed.write_text(json.dumps([str(WORK / name) for name in names]))
    script = ROOT / "packaging" / "windows" / "licences.py"
    done = run([sys.executable, script, listed, WORK / "python", __file__, out], cwd=WORK)
    assert done.returncode == 1 and not out.exists()
    assert f"{Path(stranger).name} {complaint}" in done.stderr
