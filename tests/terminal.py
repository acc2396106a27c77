"""The real program, in a pseudo-terminal or on pipes."""

import contextlib
import os
import select
import struct
import subprocess
import sys
import time
import uuid
from importlib import import_module
from pathlib import Path

import pyte
import pytest

if sys.platform != "win32":
    import fcntl
    import termios

PATIENCE = 30  # seconds; only a hang should ever use them up
PROGRAM = (sys.executable, "-m", "solitario")
_MAIN = "from solitario.cli.main import main; sys.exit(main())"
UNSYNCED = {"storage.database._WRITE": ("PRAGMA synchronous = OFF", "BEGIN IMMEDIATE")}
KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "escape": "\x1b",
    "backspace": "\x7f",
    "shift+a": "A",
    "ctrl+c": "\x03",
    "ctrl+y": "\x19",
    "ctrl+z": "\x1a",
    "f1": "\x1bOP",
    "f2": "\x1bOQ",
}


def environment(home, extra=None):
    """Nothing of the developer's own: no settings, no language, no reader and no speech server."""
    kept = ("PATH", "SYSTEMROOT", "USERPROFILE")
    env = {name: os.environ[name] for name in kept if name in os.environ} | {
        "SOLITARIO_HOME": str(home),
        "TERM": "xterm-256color",
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "SPEECHD_ADDRESS": f"unix_socket:{home}/no-speech",
        "SPEECHD_CMD": "/bin/false",
        "PYTHONPATH": str(Path(__file__).parent / "no_reader"),
    }
    return {name: value for name, value in (env | (extra or {})).items() if value is not None}


def program_with(changes):
    """The program, with other values for constants such as "engine.blocked.EFFORT"."""
    lines = ["import sys"]
    for path, value in changes.items():
        module, _, name = f"solitario.{path}".rpartition(".")
        assert hasattr(import_module(module), name)
        lines += [f"import {module}", f"{module}.{name} = {value!r}"]
    return sys.executable, "-c", "; ".join([*lines, _MAIN])


def run_piped(arguments, home, typed="", env=None, program=PROGRAM):
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run(
        [*program, *map(str, arguments)],
        input=data,
        capture_output=True,
        env=environment(home, {"PYTHONIOENCODING": "utf-8"} | (env or {})),
        timeout=4 * PATIENCE,
    )
    done.stdout, done.stderr = (
        out.decode().replace("\r\n", "\n") for out in (done.stdout, done.stderr)
    )
    done.lines = done.stdout.splitlines()
    return done


class Running:
    """`said` is the transcript, `output` every byte written, and `screen` what a terminal shows."""

    def __init__(self, arguments, home, env=None, size=(80, 24), program=PROGRAM, wait=True):
        if sys.platform == "win32":
            pytest.skip("needs a POSIX pseudo-terminal")
        self._transcript = home.parent / f"transcript-{uuid.uuid4().hex}"
        self._transcript.touch()
        self._reader = self._transcript.open("rb")
        self._partial, self._shown = b"", 0
        self.said, self.output = [], bytearray()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.master, self._slave = os.openpty()
        os.set_blocking(self.master, False)
        self.resize(*size)
        self.modes_before = self.modes()
        self.process = subprocess.Popen(
            [*program, *map(str, arguments), "--transcript", str(self._transcript)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=environment(home, env),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        if wait:
            self.wait_for(lambda: self.said)

    @property
    def screen(self):
        self._stream.feed(bytes(self.output[self._shown :]))
        self._shown = len(self.output)
        return self._screen

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def modes(self):
        return termios.tcgetattr(self._slave)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, data):
        data = data if isinstance(data, bytes) else data.encode()
        while data:
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(self.master, data) :]
            self.poll(0.001 if data else 0)
            assert not data or self.process.poll() is None, self._report()

    def press(self, *keys):
        """Keys by name, or raw text. Waits for one announcement each, and returns the last."""
        for key in keys:
            count = self._said_so_far()
            self.send(KEYS.get(key, key))
            self.wait_for(lambda count=count: len(self.said) > count)
        return self.said[-1]

    def burst(self, keys):
        """All at once. Returns their announcements."""
        count = self._said_so_far()
        self.send("".join(KEYS.get(key, key) for key in keys))
        self.wait_for(lambda: len(self.said) >= count + len(keys))
        return self.said[count:]

    def poll(self, timeout):
        while self.master is not None and select.select([self.master], [], [], timeout)[0]:
            self.output += os.read(self.master, 65536)
            timeout = 0
        *lines, self._partial = (self._partial + self._reader.read()).split(b"\n")
        self.said += [line.decode() for line in lines]

    def wait_for(self, condition):
        """It looks ever less often, to leave the processor to the program. Output wakes it."""
        start, over = time.monotonic(), False
        while not condition():
            assert not over, self._report()
            waited = time.monotonic() - start
            over = self.process.poll() is not None or waited > PATIENCE
            self.poll(min(0.002 + waited / 4, 0.05))

    def wait_for_text(self, text):
        self.wait_for(lambda: text in self.text)

    def exit_status(self):
        self.wait_for(lambda: self.process.poll() is not None)
        self.poll(0)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        self._reader.close()
        os.close(self._slave)
        if self.master is not None:
            self.hang_up()

    def _said_so_far(self):
        """What was said before a key must not be taken for its answer."""
        self.poll(0)
        return len(self.said)

    def _report(self):
        return f"status {self.process.poll()}, said {self.said[-3:]}, wrote {self.output[-600:]}"
