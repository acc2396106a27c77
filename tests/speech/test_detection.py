"""Detection on Linux. The other systems' is tested with their outputs."""

import os
import shutil
import subprocess
import sys

import pytest

from solitario.speech import detection
from solitario.speech.detection import Reader, detect_reader

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

DESKTOP = {"DISPLAY": ":0", "TERM": "xterm-256color"}
CONSOLE = {"TERM": "linux"}
TMUX_AT_CONSOLE = {"TERM": "tmux-256color"}
REMOTE = {"SSH_CONNECTION": "somewhere", "TERM": "linux"}
OTHER = 54321


@pytest.fixture
def proc(tmp_path, monkeypatch):
    """A private /proc: a reader on the real machine must not count, nor these count elsewhere."""
    monkeypatch.setattr(detection, "PROC", tmp_path)
    monkeypatch.setattr(detection, "SPEAKUP_SYNTH", tmp_path / "synth")
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("solitario.speech.orca.is_recent", lambda: False)
    (tmp_path / "1").mkdir()  # a process that ends while it is being read
    return tmp_path


@pytest.mark.parametrize(
    ("process", "user", "environment", "name"),
    [
        ("orca", None, DESKTOP, "Orca"),
        ("orca", OTHER, DESKTOP, None),
        ("orca", OTHER, DESKTOP | {"SUDO_UID": str(OTHER)}, "Orca"),
        ("orca-slicer", None, DESKTOP, None),
        ("fenrir", None, DESKTOP, "Fenrir"),
        ("fenrir-daemon", OTHER, CONSOLE, "Fenrir"),
        ("fenrir", OTHER, TMUX_AT_CONSOLE, "Fenrir"),
        ("fenrir", OTHER, DESKTOP, None),
        ("fenrir", OTHER, REMOTE, None),
        ("brltty", OTHER, CONSOLE, None),
        ("bash", None, {"TSDR_ACTIVE": "true"}, "tdsr"),
        ("bash", None, {"TDSR_ACTIVE": "true"}, "tdsr"),
    ],
)
def test_only_a_reader_that_serves_this_player_counts(proc, process, user, environment, name):
    os.environ.update(environment)
    (proc / "7").mkdir()
    (proc / "7/comm").write_text(f"{process}\n")
    (proc / "7/status").write_text(f"State:\tS (sleeping)\nUid:\t{user or os.getuid()}\t0\n")
    assert detect_reader() == (name and Reader(name, direct=False))


@pytest.mark.parametrize(
    ("synth", "environment", "name"),
    [("soft", CONSOLE, "Speakup"), ("none", CONSOLE, None), ("soft", DESKTOP, None)],
)
def test_speakup(proc, synth, environment, name):
    os.environ.update(environment)
    (proc / "synth").write_text(f"{synth}\n")
    assert detect_reader() == (name and Reader(name, direct=False))


def test_a_real_process_counts_until_it_ends(proc):
    with subprocess.Popen(["/bin/cat"], stdin=subprocess.PIPE) as process:
        (proc / "7").mkdir()
        (proc / "7/comm").write_text("orca\n")
        (proc / "7/status").symlink_to(f"/proc/{process.pid}/status")
        assert detect_reader() == Reader("Orca", direct=False)
        process.kill()
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)  # now a zombie
        assert detect_reader() is None


def test_a_system_without_proc(proc):
    shutil.rmtree(proc)
    assert detect_reader() is None
