"""Every check starts with no game installed, no saved games and no screen reader."""

import contextlib
import ctypes
import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.windows import installation
from tests.windows.console import Console
from tests.windows.player import Player
from tests.windows.readers import StandIn


def pytest_addoption(parser):
    parser.addoption("--language", default="en", help="the language that Windows is set to")


def pytest_configure(config):
    if not hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.exit("These checks erase saved games and take JAWS's name. Use .ci/windows.")


@pytest.fixture
def language(request):
    return request.config.getoption("language")


@pytest.fixture(autouse=True)
def clean_machine(monkeypatch, tmp_path):
    # As on a player's machine: no Python libraries on the path, and nothing from a Linux shell.
    for name in list(os.environ):
        if name.startswith(("LC_", "LANG", "TERM", "SOLITARIO_", "SSH_", "PYTHON", "ACCESSIBLE")):
            monkeypatch.delenv(name)
    monkeypatch.delenv("WINEPATH", raising=False)
    monkeypatch.setenv("PATH", str(Path(os.environ["SYSTEMROOT"], "system32")))
    monkeypatch.chdir(tmp_path)
    yield
    if installation.entry():
        installation.uninstall()
    shutil.rmtree(installation.PLAYERS_FILES, ignore_errors=True)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Giochi è più" / "Solitario perché"


@pytest.fixture
def installed(folder):
    """The command that runs the installed program."""
    assert installation.install(folder).returncode == 0
    return [folder / "solitario.exe"]


@pytest.fixture
def unfrozen():
    """The same game, as pip would install it."""
    return [sys.executable, "-m", "solitario"]


@pytest.fixture
def closing(clean_machine):
    with contextlib.ExitStack() as stack:
        yield lambda opened: stack.enter_context(contextlib.closing(opened))


@pytest.fixture
def nvda(closing):
    return closing(StandIn(installation.WORK / "stand-ins" / "nvda.exe"))


@pytest.fixture
def jaws(closing):
    return closing(StandIn(installation.WORK / "stand-ins" / "jaws.exe"))


@pytest.fixture
def start(closing):
    """Starts a command as Explorer does."""
    return lambda *command: closing(Console.start(command))


@pytest.fixture
def play(start, tmp_path):
    def play(reader, *command):
        transcript = tmp_path / "ciò che ha detto.txt"
        transcript.unlink(missing_ok=True)
        return Player(start(*command, "--transcript", transcript), transcript, reader)

    return play
