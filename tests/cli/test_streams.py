"""Standard streams that are closed, full or not read."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.terminal import PATIENCE, PROGRAM, environment

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and pipes")
COMMANDS = ["--help", "--version", "deal 3", "--deal 3", "solve --deal 3 --seconds 1e-9"]


def run(home, command, redirection="", stdout=subprocess.PIPE, env=None):
    return subprocess.run(
        ["sh", "-c", f'exec "$@" {redirection}', "sh", *PROGRAM, *command.split()],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(home, env),
        timeout=PATIENCE,
    )


@pytest.mark.parametrize(
    ("command", "unbuffered"), [*((command, None) for command in COMMANDS), ("--help", "1")]
)
def test_a_reader_that_has_gone_ends_it_quietly(home, command, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(home, command, stdout=writing, env={"PYTHONUNBUFFERED": unbuffered})
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_one_line(home, command):
    done = run(home, command, ">/dev/full")
    assert (done.returncode, done.stderr) == (1, "solitario: No space left on device\n")


@pytest.mark.parametrize(
    ("command", "redirection", "status", "said"),
    [
        ("deal 3", ">&-", 1, "solitario: standard output is closed\n"),
        ("solve -", "<&-", 2, "solitario: standard input is closed\n"),
        ("deal x", "2>&-", 2, ""),
        ("deal x", "2</dev/null", 2, ""),
    ],
)
def test_a_closed_stream_is_named(home, command, redirection, status, said):
    done = run(home, command, redirection)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", said)


def test_a_transcript_that_nobody_reads_is_dropped_and_play_goes_on(solitario, tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    done = solitario("--deal", 3, "--transcript", fifo, typed="repeat\n" * 400 + "score\n")
    assert done.returncode == 0 and done.stdout.count("nothing is reading it") == 1
    assert done.lines[-2].endswith("0 moves")


def test_a_signal_ends_a_game_whose_output_is_not_read(home, tmp_path):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    os.write(writing, bytes(1 << 20))  # as much as fits
    os.set_blocking(writing, True)
    os.mkfifo(fifo := tmp_path / "fifo")
    command = [*PROGRAM, "--deal", "3", "--transcript", fifo]
    game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=writing, env=environment(home))
    try:
        with fifo.open() as transcript:
            assert transcript.readline().startswith("Klondike")
            game.send_signal(signal.SIGTERM)
            assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
        game.communicate()
        os.close(reading)
        os.close(writing)


def test_a_caller_may_take_the_output_with_a_writer_of_its_own(command, monkeypatch):
    written = []
    monkeypatch.setattr("sys.stdout", SimpleNamespace(write=written.append, flush=lambda: None))
    assert command("--deal", 3, typed="quit").returncode == 0
    assert "".join(written).startswith("Klondike")
