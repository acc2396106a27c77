"""Makes the Windows installer and the portable zip in dist/, on Windows or on Linux with Wine."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DIST = ROOT / "dist"
CACHE = ROOT / "build" / "cache"
WORK = ROOT / "build" / "windows"
PYTHON = WORK / "python"
FOLDER = WORK / "frozen" / "solitario"

PYTHON_VERSION = "3.11"  # 3.12 crashes Wine 8
PYINSTALLER = "pyinstaller>=6.10,<7"
ON_WINDOWS = os.name == "nt"


def main() -> None:
    micromamba, makensis = find("micromamba"), find("makensis")
    wine = [] if ON_WINDOWS else [find("wine")]
    version = runpy.run_path(str(ROOT / "solitario" / "__init__.py"))["__version__"]
    installer = DIST / f"solitario-{version}-setup.exe"
    portable = DIST / f"solitario-{version}-portable.zip"

    # Nothing from an earlier build may end up in this one, or be taken for it.
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    installer.unlink(missing_ok=True)
    portable.unlink(missing_ok=True)

    install_python(micromamba)
    install_game()
    freeze(wine)
    add_licences(makensis)
    make_installer(makensis, version, installer)
    shutil.make_archive(str(portable.with_suffix("")), "zip", FOLDER.parent, FOLDER.name)
    for made in (installer, portable):
        print(f"{made.relative_to(ROOT)}: {made.stat().st_size / 1e6:.1f} MB")


def find(program: str) -> str:
    found = shutil.which(program)
    if not found:
        sys.exit(f"{program} is not on the PATH. docs/windows.md lists what the build needs.")
    return found


def run(step: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    """Through a pipe, because under Wine Python cannot write to a Linux file."""
    print(step, flush=True)
    done = subprocess.run(
        command,
        cwd=WORK,
        env=os.environ | (env or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    with (WORK / "build.log").open("ab") as log:
        log.write(done.stdout)
    if done.returncode:
        sys.stdout.buffer.write(done.stdout)
        sys.exit(f"Failed: {step}")


def install_python(micromamba: str) -> None:
    """conda-forge's, which unpacks on any system and records the licence of each library."""
    run(
        "Installing Windows Python",
        *(micromamba, "create", "--yes", "--root-prefix", CACHE / "mamba", "--prefix", PYTHON),
        *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
        f"python={PYTHON_VERSION}",
    )
    if not ON_WINDOWS:
        # pip was laid out for Linux, and Wine would confuse its lib with Python's Lib.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)


def install_game() -> None:
    """With uv, because pip picks dependencies for the system that it runs on."""
    tools = CACHE / "tools"
    python = tools / ("Scripts/python.exe" if ON_WINDOWS else "bin/python")
    if not python.exists():
        venv.create(tools, with_pip=True)
    run("Installing uv", python, "-m", "pip", "install", "uv")
    run("Building the wheel", python, "-m", "uv", "build", "--wheel", "--out-dir", WORK, ROOT)
    (wheel,) = WORK.glob("*.whl")
    run(
        "Installing the game and PyInstaller",
        *(python, "-m", "uv", "pip", "install", "--link-mode", "copy"),
        *("--target", PYTHON / "Lib" / "site-packages", "--python-version", PYTHON_VERSION),
        *("--python-platform", "x86_64-pc-windows-msvc", f"{wheel.name}[sound]", PYINSTALLER),
    )


def freeze(wine: list[str]) -> None:
    # Unless it can find conda's libraries, PyInstaller only warns, and SQLite is left out.
    libraries = PYTHON / "Library" / "bin"
    if ON_WINDOWS:
        # Other programs' folders could offer other libraries of the same names.
        search = {"PATH": f"{libraries};{os.environ['SYSTEMROOT']}\\System32"}
    else:
        search = {"WINEPATH": f"Z:{libraries}"}
    run(
        "Freezing the program",
        *wine,
        *(PYTHON / "python.exe", "-m", "PyInstaller", "--clean"),
        *("--distpath", FOLDER.parent.name, "--workpath", "analysis"),
        os.path.relpath(HERE / "solitario.spec", WORK),
        env=search,
    )


def add_licences(makensis: str) -> None:
    beside = Path(makensis).resolve().parent
    places = [beside / "COPYING", beside.parent / "COPYING", Path("/usr/share/doc/nsis/copyright")]
    nsis = next((place for place in places if place.is_file()), None)
    if not nsis:
        sys.exit("NSIS's own licence is in none of: " + ", ".join(map(str, places)))
    run(
        "Gathering the licences",
        *(sys.executable, HERE / "licences.py", WORK / "bundled.json", PYTHON, nsis),
        FOLDER / "LICENCES.txt",
    )


def make_installer(makensis: str, version: str, installer: Path) -> None:
    # Windows wants exactly four numbers, whatever a pre-release adds to them.
    release = re.split(r"[^\d.]", version)[0].strip(".").split(".")
    numbers = ".".join([*release, "0", "0", "0"][:4])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    publisher = project["authors"][0]["name"]
    run(
        "Making the installer",
        *(makensis, "-WX", "-INPUTCHARSET", "UTF8", f"-DFOLDER={FOLDER}", f"-DOUT={installer}"),
        *(f"-DVERSION={version}", f"-DNUMBERS={numbers}", f"-DPUBLISHER={publisher}"),
        HERE / "solitario.nsi",
    )


if __name__ == "__main__":
    main()
