"""What the board display writes, and how soon, in a pseudo-terminal that answers no query.

python benchmarks/board_output.py
"""

import contextlib
import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from statistics import median

DEALS = range(1, 6)
STARTS = 10
RIGHT, LEFT, UP, DOWN = b"\x1b[C", b"\x1b[D", b"\x1b[A", b"\x1b[B"
# Round the table one way, then back again with a step up and down in each pile.
ARROWS = [RIGHT] * 16 + [LEFT, UP, DOWN] * 16
QUIET_SECONDS = 0.02  # a frame has ended when nothing follows for so long
IDLE_SECONDS = 5


@contextlib.contextmanager
def game(variant: str, deal: int, size: tuple[int, int]) -> Iterator[int]:
    """Yields the terminal's end of a game that has just been started."""
    ours, theirs = os.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
    flags = ["--display", "board", "--speech", "off", "--variant", variant, "--deal", str(deal)]
    with tempfile.TemporaryDirectory() as home:
        process = subprocess.Popen(
            [sys.executable, "-m", "solitario", *flags],
            stdin=theirs,
            stdout=theirs,
            env={"SOLITARIO_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"},
        )
        try:
            yield ours
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def first_frame(terminal: int) -> int:
    written = b""
    while b"Menu" not in written:
        if not select.select([terminal], [], [], 30)[0]:
            raise TimeoutError("the board never appeared")
        written += os.read(terminal, 65536)
    return len(written)


def rest(terminal: int, seconds: float = QUIET_SECONDS) -> int:
    """How many bytes come in that time."""
    size, end = 0, time.perf_counter() + seconds
    while select.select([terminal], [], [], max(end - time.perf_counter(), 0))[0]:
        size += len(os.read(terminal, 65536))
    return size


def press(terminal: int, key: bytes) -> tuple[int, float]:
    """The bytes written in answer, and the milliseconds until the first."""
    began = time.perf_counter()
    os.write(terminal, key)
    select.select([terminal], [], [], 1)
    waited = time.perf_counter() - began
    return rest(terminal), 1000 * waited


def arrows(variant: str, size: tuple[int, int]) -> str:
    frames, answers = [], []
    for deal in DEALS:
        with game(variant, deal, size) as terminal:
            frames.append(first_frame(terminal) + rest(terminal))
            answers += [press(terminal, key) for key in ARROWS]
    sizes, waits = zip(*answers, strict=True)
    return (
        f"{variant} {size[0]}x{size[1]}: first screen {median(frames):.0f} bytes; "
        f"arrow key median {median(sizes):.0f} bytes, most {max(sizes)}, "
        f"median {median(waits):.1f} ms"
    )


def idle() -> str:
    with game("klondike", 1, (80, 24)) as terminal:
        first_frame(terminal)
        rest(terminal)
        stopped = rest(terminal, IDLE_SECONDS)
        press(terminal, b" ")
        running = rest(terminal, IDLE_SECONDS + 0.5)
    return f"idle: {stopped} bytes before the first move, then {running / IDLE_SECONDS:.0f} a tick"


def start() -> str:
    waits = []
    for _ in range(STARTS):
        began = time.perf_counter()
        with game("klondike", 1, (80, 24)) as terminal:
            first_frame(terminal)
            waits.append(time.perf_counter() - began)
    return f"start to first screen: median {1000 * median(waits):.0f} ms"


if __name__ == "__main__":
    for window in ((80, 24), (120, 40)):
        for name in ("klondike", "freecell"):
            print(arrows(name, window))
    print(idle())
    print(start())
