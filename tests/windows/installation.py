"""The files that were built, and what installing them leaves on the machine."""

import hashlib
import os
import subprocess
import winreg
from pathlib import Path

from solitario import __version__
from tests.windows.waiting import PATIENCE_SECONDS, until

ROOT = Path(__file__).parent.parent.parent
WORK = ROOT / "build" / "windows"
INSTALLER = ROOT / "dist" / f"solitario-{__version__}-setup.exe"
PORTABLE = ROOT / "dist" / f"solitario-{__version__}-portable.zip"

DEFAULT_FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "solitario")
PLAYERS_FILES = Path(os.environ["LOCALAPPDATA"], "solitario")
START_MENU = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\solitario"


def run(command, **options):
    options = {"input": "", "encoding": "utf-8", "errors": "replace"} | options
    return subprocess.run(command, capture_output=True, timeout=2 * PATIENCE_SECONDS, **options)


def install(folder=None):
    # NSIS takes the folder last and without quotes, spaces and all.
    return run(f'"{INSTALLER}" /S' + (f" /D={folder}" if folder else ""), encoding="mbcs")


def uninstall():
    run(entry()["QuietUninstallString"])
    # It hands over to a copy of itself and returns. The entry is the last thing to go.
    until(lambda: not entry(), "the uninstaller to finish")


def entry():
    """What Windows' list of installed apps holds."""
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _ENTRY) as key:
            values = range(winreg.QueryInfoKey(key)[1])
            return dict(winreg.EnumValue(key, index)[:2] for index in values)
    except OSError:
        return {}


def shortcuts():
    return sorted(path.stem for path in START_MENU.glob("Solitario*.lnk"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }
