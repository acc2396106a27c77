"""The two downloads, and what is in them."""

import json
import re
import sys
import zipfile
from pathlib import Path

import pytest

from solitario import __version__
from tests.windows.installation import INSTALLER, PORTABLE, ROOT, WORK, contents, run
from tests.windows.player import GAME, WON, solution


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
