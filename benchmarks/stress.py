"""Random keys, clicks, lines, pastes, bad bytes and resizes, in each game and display.

Linux only.

    python -m benchmarks.stress [INPUTS FOR EACH GAME AND DISPLAY [DISPLAY ...]]

Fails on a crash, a hang or a game that no longer loads, and prints memory along the way.
"""

import contextlib
import os
import random
import select
import sys
import tempfile
from pathlib import Path

from benchmarks.program import ARROWS, Program
from solitario.engine.variants import VARIANTS
from solitario.play.commands import TYPED, Action
from solitario.storage.games import Games
from tests.speech.private_speechd import private_speechd

BATCH = 100
KEYS = [
    *ARROWS.values(),
    *"\r\r\r\r    \t\x1a\x19\x7f1234567890abcdefghklmmmmnopprstuvwxyA,.?ijjz'",
]
ODDITIES = [
    *(b"\xff\xfe", b"\xc3", b"\0", b"\x1b[99;99z", b"\x1b[?1;2c", b"\x1bOP", b"\x1b[H", b"\x1b[F"),
    *(b"\x1b[5~", b"\x1b[6~"),
    *(b"\x1b\x1b[B", b"\x1b]11;?\x07", b"\x1b[200~a pasted quip\r\x1b[201~", b"\x1b[C" * 60),
    "è♥漢".encode(),
]
WORDS = [*(str(a) for a in TYPED if a is not Action.QUIT), *"12345678wfc", "7h", "ace", "hearts"]


def key(chance: random.Random) -> bytes:
    roll = chance.random()
    if roll < 0.15:
        button, x, y = (
            chance.choice([0, 0, 0, 2, 32, 64]),
            chance.randint(0, 90),
            chance.randint(0, 30),
        )
        return f"\x1b[<{button};{x};{y}{chance.choice('Mm')}".encode()
    return chance.choice(ODDITIES) if roll < 0.2 else chance.choice(KEYS).encode()


def line(chance: random.Random) -> bytes:
    if chance.random() < 0.03:
        return chance.choice([b"\xff\xfe", b"x" * 1500, "è♥漢".encode()]) + b"\n"
    words = chance.choices(WORDS, k=chance.choice([0, 1, 1, 1, 2, 3]))
    # A search is waited for here, so a few of them would take up the whole run.
    slow = {"winnable", "hint", "review"} if chance.random() < 0.98 else set()
    return " ".join(word for word in words if word not in slow).encode() + b"\n"


# Random keys in the menus would soon quit, or leave the display under test. Everything else in
# them stays live.
PINNED = """
import sys
from solitario.cli.main import main
from solitario.play.menus.stack import MenuStack
from solitario.play.preferences import Preferences
perform, change = MenuStack.perform, Preferences.change
def stay(self, item):
    return self.back() if item.label == "entry.quit" else perform(self, item)
def keep(self, name, value):
    if name not in ("display", "speech", "sounds", "warn", "variant"):
        change(self, name, value)
MenuStack.perform, Preferences.change = stay, keep
sys.exit(main())
"""


def feed(program: Program, data: bytes) -> None:
    while data:
        readable, writable, _ = select.select([program.terminal], [program.terminal], [], 60)
        assert readable or writable, "hung"
        if readable:
            output = program.read(0)
            assert b"internal error" not in output, output
        if writable:
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(program.terminal, data[:512]) :]


def stress(variant: str, display: str, inputs: int, home: Path, speech: dict[str, str]) -> None:
    chance, memory = random.Random(variant + display), []
    flags = ["--new", "--display", display, "--speech", "voice" if display == "still" else "off"]
    transcript = home / "transcript"
    command = [sys.executable, "-c", PINNED, variant, *flags, "--transcript", str(transcript)]
    with Program(command, home, env=speech) as program:
        program.settle(1.0)
        os.set_blocking(program.terminal, False)
        for batch in range(1, inputs // BATCH + 1):
            feed(
                program,
                b"".join((line if display == "line" else key)(chance) for _ in range(BATCH)),
            )
            for _ in range(chance.choice([0, 0, 1, 50])):
                program.resize(chance.randint(1, 140), chance.randint(1, 50))
            program.resize(*chance.choice([(80, 24), (80, 24), (120, 40), (30, 9)]))
            program.settle(0.02)
            if batch % max(inputs // BATCH // 5, 1) == 0:
                memory.append(f"{program.resident_mib():.0f}")
        written = -1
        while written != transcript.stat().st_size:  # inputs may still be waiting
            written = transcript.stat().st_size
            program.settle(0.9)  # the board redraws its clock each second
        program.process.terminate()
        with contextlib.suppress(OSError):
            program.settle(5)
        assert program.process.wait(10) == 0
    games = Games(home / "games.sqlite3")
    stored = [games.load(game.id) for game in games.unfinished(10**6)]
    said = transcript.read_bytes().count(b"\n")
    assert said > inputs // 4, f"only {said} answers"
    print(f"{variant} {display}: {said} said, {len(stored)} games load, MiB", *memory, flush=True)


def main() -> None:
    inputs = int(sys.argv[1]) if sys.argv[1:] else 10_000
    for display in sys.argv[2:] or ("board", "text", "still", "line"):
        for variant in VARIANTS:
            with tempfile.TemporaryDirectory() as folder, private_speechd() as server:
                stress(variant, display, inputs, Path(folder), server.env)


if __name__ == "__main__":
    main()
