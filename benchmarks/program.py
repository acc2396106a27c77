"""A program on a pseudo-terminal, timed from outside."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

ARROWS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
NAMED = ARROWS | {"enter": "\r", "space": " ", "end": "\x1b[F"}


class Program:
    def __init__(
        self,
        command: Sequence[str],
        home: Path,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] = {},
    ) -> None:
        self.terminal, inside = os.openpty()
        self.resize(*size)
        base = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=inside,
            stdout=inside,
            stderr=inside,
            env=base | {"HOME": str(home), "SOLITARIO_HOME": str(home)} | dict(env),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(inside)

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self, timeout: float) -> bytes:
        ready = select.select([self.terminal], [], [], timeout)[0]
        return os.read(self.terminal, 1 << 16) if ready else b""

    def seconds_until(self, mark: str, answering: bool = True) -> float:
        """Since the start. Like a real terminal, it can answer blessed's queries at once."""
        output = b""
        while mark.encode() not in output:
            output += (chunk := self.read(20))
            assert chunk, output
            if answering:
                os.write(self.terminal, b"\x1b[1;1R" * chunk.count(b"\x1b[6n"))
                os.write(self.terminal, b"\x1b[?62c" * chunk.count(b"\x1b[c"))
        return time.perf_counter() - self.started

    def settle(self, quiet: float = 0.004) -> int:
        """Read until it falls quiet. Returns the number of bytes."""
        return sum(map(len, iter(lambda: self.read(quiet), b"")))

    def press(self, key: str) -> None:
        os.write(self.terminal, NAMED.get(key, key).encode())

    def answer_seconds(self, key: str) -> float | None:
        """From a key to the first output. None if it shows nothing."""
        self.settle()
        sent = time.perf_counter()
        self.press(key)
        return time.perf_counter() - sent if self.read(0.5) else None

    def resident_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def percentile(values: Sequence[float | None], share: float) -> float:
    ordered = sorted(value for value in values if value is not None)
    return ordered[min(int(share * len(ordered)), len(ordered) - 1)]
