"""How much the board display writes, and whether a mute terminal slows its start.

python -m benchmarks.board_output
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.program import Program

BOARD = [sys.executable, "-m", "solitario", "--display", "board"]
# Round the table one way, then back again with a step up and down in each pile.
ARROWS = ["right"] * 16 + ["left", "up", "down"] * 16
FRAME_ENDS = 0.02  # seconds with no output
TICKS = 5


def written(program: Program, key: str) -> int:
    program.press(key)
    return len(program.read(1)) + program.settle(FRAME_ENDS)


def arrows(home: Path, variant: str, size: tuple[int, int]) -> None:
    sizes = []
    for deal in "12345":
        with Program([*BOARD, "--variant", variant, "--deal", deal], home, size) as program:
            program.seconds_until("Menu")
            program.settle(FRAME_ENDS)
            sizes += [written(program, key) for key in ARROWS]
    print(f"{variant} {size}: an arrow writes {median(sizes):.0f} bytes, {max(sizes)} at most")


def idle(home: Path) -> None:
    with Program([*BOARD, "--deal", "1"], home) as program:
        program.seconds_until("Menu")
        program.settle(FRAME_ENDS)
        stopped = len(program.read(TICKS))
        written(program, "space")
        ticks = [len(program.read(2)) for _ in range(TICKS)]
    print(f"idle: {stopped} bytes before the first move, then {median(ticks)} a second")


def start(home: Path) -> None:
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for answering in [True, False] * 15:
        with Program([*BOARD, "--deal", "1"], home) as program:
            seconds[answering].append(program.seconds_until("Menu", answering))
    for answering, times in seconds.items():
        print(f"first frame, answering queries {answering}: {median(times) * 1000:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size in ((40, 12), (80, 24)):
            for variant in ("klondike", "freecell", "spider"):
                arrows(Path(folder), variant, size)
        idle(Path(folder))
        start(Path(folder))


if __name__ == "__main__":
    main()
