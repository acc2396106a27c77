import gc
import os
import random
from types import SimpleNamespace
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from locales.catalogues import compile_all
from solitario.cli.main import main
from tests.terminal import UNSYNCED, Running, environment, run_piped

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    # So that an edited .po file is tested without reinstalling. Workers rely on the controller.
    if not hasattr(config, "workerinput"):
        compile_all()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return (os.cpu_count() or 1) + 1  # many tests spend their time waiting for the real program


def pytest_collection_finish():
    gc.freeze()  # or each full collection would go through all that has been imported
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """So that a failure on a new game repeats. Programs that a test starts are not affected."""
    chance = SimpleNamespace(randbelow=random.Random(1).randrange)
    monkeypatch.setattr("solitario.play.dealing.secrets", chance)


@pytest.fixture(autouse=True)
def no_syncing(monkeypatch):
    """Waiting for the disk would be most of the time taken. Programs that a test starts do wait."""
    for name, value in UNSYNCED.items():
        monkeypatch.setattr(f"solitario.{name}", value)


@pytest.fixture
def little_searching(monkeypatch):
    """For tests that need neither short wins, the best hints, nor long proofs of a block."""
    for name, little in {
        "play.advice.adviser.PATIENCE": 20,
        "engine.blocked.EFFORT": 100,
        "solver.one_pack.solver.BEAMS": (),
        "solver.klondike.digging.EXPLORING": 40,
        "solver.klondike.digging.ENOUGH": 10,
        "solver.klondike.sampling.SHUFFLES": 8,
        "solver.klondike.sampling.TRIAL": 20,
        "solver.spider.hints.WIDTH": {1: 30, 2: 30, 4: 30},
        "solver.spider.hints.SHORTLIST": 10,
        "solver.general.hints.STATES": 100,
        "solver.general.hints.SHUFFLES": 2,
        "solver.clearing.odds.SHUFFLES": 10,
    }.items():
        monkeypatch.setattr(f"solitario.{name}", little)


@pytest.fixture
def no_storing(monkeypatch):
    """For tests of thousands of moves, which look only at what is said or drawn."""
    monkeypatch.setattr("solitario.storage.games.Games.save", lambda games, record: False)


@pytest.fixture
def endings_count(monkeypatch):
    """For tests of records and streaks, whose boards are a few moves from the win."""
    monkeypatch.setattr("solitario.engine.game.Deal.is_full", True)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def start(home):
    """Starts the real program in a pseudo-terminal, and ends it after the test."""
    started = []

    def start(*arguments, **options):
        started.append(Running(arguments, options.pop("home", home), **options))
        return started[-1]

    yield start
    for running in started:
        running.close()


@pytest.fixture
def solitario(home):
    """Runs the real program on pipes."""
    return lambda *arguments, **options: run_piped(arguments, options.pop("home", home), **options)


@pytest.fixture
def command(home, tmp_path, monkeypatch, capsys):
    """As `solitario`, but in this process, which is quicker. For tests that need no new one."""
    monkeypatch.setenv("SOLITARIO_HOME", str(home))
    monkeypatch.setattr("solitario.speech.detection.PROC", os.devnull)

    def command(*arguments, typed="", home=home, env=None):
        script = tmp_path / "typed"
        script.write_bytes(typed if isinstance(typed, bytes) else typed.encode())
        variables = environment(home, {"TERM": "dumb"} | (env or {}))
        with (
            script.open(encoding="utf-8") as stdin,
            mock.patch("sys.stdin", stdin),
            mock.patch.dict(os.environ, variables, clear=True),
        ):
            status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(returncode=status, stdout=out, stderr=err, lines=out.splitlines())

    return command


@pytest.fixture
def board_file(tmp_path):
    def board_file(text):
        path = tmp_path / "board.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return board_file
