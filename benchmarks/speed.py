"""Start-up, key-to-output time, memory and idle CPU, beside bare blessed and soliterm. Linux only.

    python -m benchmarks.speed [PATH OF THE soliterm COMMAND]

With no path, soliterm 1.2.0 is installed into a temporary environment.
"""

import os
import re
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.program import Program, percentile
from tests.deals import FILES, rule_sets, solved
from tests.fingers import by_quick_keys
from tests.seat import Seat

OURS = [sys.executable, "-m", "solitario"]
# Like the game, it sends the terminal no query.
BARE = """
import io, os, tty, blessed
terminal = blessed.Terminal(stream=io.StringIO(), force_styling=True)
tty.setcbreak(0)
print(terminal.enter_fullscreen + terminal.home + "ready", flush=True)
while typed := os.read(0, 64):
    terminal.ungetch(typed.decode())
    print(terminal.home + str(terminal.inkey(0).name), flush=True)
"""
HARD = (
    "--variant freecell --deal 11982",
    "--rules standard --deal 2178",
    "--rules standard --draw 3 --auto all --deal 2110",
)
STARTS = 21
IDLE_SECONDS = 5


def compare(soliterm: str, home: Path) -> None:
    programs = {
        "bare blessed": ([sys.executable, "-c", BARE], "ready"),
        "soliterm": ([soliterm, "--game", "klondike", "--deal", "1"], "♦"),
        "board": ([*OURS, "--deal", "1", "--display", "board"], "♦"),
        "text": ([*OURS, "--deal", "1", "--display", "text"], "face down"),
    }
    starts: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(STARTS):  # in turns, so that a busy moment falls on all alike
        for name, (command, mark) in programs.items():
            with Program(command, home) as program:
                program.seconds_until(mark)
                starts[name].append(program.cpu_seconds())
    print("| Program | First frame, CPU | Arrow, median | Arrow, p99 | Memory | Idle CPU |")
    for name, (command, mark) in programs.items():
        with Program(command, home) as program:
            program.seconds_until(mark)
            program.answer_seconds(
                "space" if name in ("board", "text") else "d"
            )  # starts the clock
            times = [program.answer_seconds(key) for key in (["right"] * 5 + ["left"] * 5) * 50]
            before = program.cpu_seconds()
            time.sleep(IDLE_SECONDS)
            idle = (program.cpu_seconds() - before) / IDLE_SECONDS
            print(
                f"| {name} | {median(starts[name]) * 1000:.0f} ms | {_spread(times)} "
                f"| {program.resident_mib():.0f} MiB | {idle:.2%} |"
            )


def moves(display: str, home: Path) -> None:
    """Whole games, timing each key that changes the game and so is stored first."""
    announced, shown, memory = [], [], 0.0
    os.mkfifo(transcript := home / f"transcript-{display}")
    pipe = os.open(transcript, os.O_RDWR)
    for row in (row for name in FILES for row in solved(name)[:3]):
        (home / "board").write_text(row["board"])
        rules, draw = rule_sets(row)[0], row.get("draw", 1)
        flags = ["--board", str(home / "board"), "--rules", rules, "--draw", str(draw)]
        flags += ["--display", display, "--transcript", str(transcript)]
        twin = Seat(row["board"], rules=rules, draw=draw)
        with Program([*OURS, *flags], home) as program:
            program.seconds_until("column")
            for move in row["moves"]:
                keys = [] if twin.game.won else by_quick_keys(twin.table, move)
                twin.press(*keys)
                for said, seen in [_timed(program, pipe, key) for key in keys][-1:]:
                    announced.append(said)
                    shown.append(seen)
            memory = max(memory, program.resident_mib())
    os.close(pipe)
    for name, times in (("announced", announced), ("shown", shown)):
        print(f"| {display}: {len(times)} moves {name} | {_spread(times)} | {memory:.0f} MiB |")


def _timed(program: Program, transcript: int, key: str) -> tuple[float, float]:
    """From a key to its announcement, which goes to the transcript as to speech, and to output."""
    program.settle()
    while select.select([transcript], [], [], 0)[0]:
        os.read(transcript, 1 << 16)
    sent = time.perf_counter()
    program.press(key)
    assert select.select([transcript], [], [], 5)[0]
    announced = time.perf_counter() - sent
    assert program.read(5)
    return announced, time.perf_counter() - sent


def during_search(home: Path) -> None:
    times, memory = [], 0.0
    for flags in HARD:
        with Program([*OURS, *flags.split(), "--display", "text"], home) as program:
            program.seconds_until("column")
            program.press("v")
            while True:
                sent = time.perf_counter()
                program.press("right")
                answer = program.read(5)
                times.append(time.perf_counter() - sent)
                memory = max(memory, program.resident_mib())
                if re.search(b"innable|Not known", answer + program.read(0.02)):
                    break
    worst = f"worst {max(times) * 1000:.1f} ms, {memory:.0f} MiB"
    print(f"| {len(times)} arrows during a search | {_spread(times)} | {worst} |")


def _spread(times: list[float] | list[float | None]) -> str:
    return " | ".join(f"{percentile(times, share) * 1000:.2f} ms" for share in (0.5, 0.99))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        if not sys.argv[1:]:
            subprocess.run([sys.executable, "-m", "venv", home / "venv"], check=True)
            subprocess.run([home / "venv/bin/pip", "install", "-q", "soliterm==1.2.0"], check=True)
        compare(sys.argv[1] if sys.argv[1:] else str(home / "venv/bin/soliterm"), home)
        for display in ("board", "text"):
            moves(display, home)
        during_search(home)


if __name__ == "__main__":
    main()
