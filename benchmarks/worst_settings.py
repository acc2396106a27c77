"""Fuzzes for the settings file that is slowest to read and save, at the size limit.

python -m benchmarks.worst_settings [ROUNDS]
"""

import contextlib
import random
import resource
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from solitario.cli.context import MOST_COMPLAINTS
from solitario.play.records import StoreError
from solitario.storage.settings_file import SettingsFile
from solitario.storage.settings_text import read_settings
from solitario.storage.text_files import MAX_BYTES

MEMORY = 256 * 2**20
SMALL = MAX_BYTES // 8
PIECES = (
    *("", " ", "\t", "\n", "\r", "#", "=", ".", ",", "[", "]", "{", "}", '"', "'", '"""', "'''"),
    *("\\", '\\"', "a", "a.", "1", "0x", "_", "-", "+", "ctrl", "keys", "keys.", "[keys]\n"),
    *("voice=", "draw=", "undo=", "a=[", "a={", '"z",', "\u0301\u0316", "\ufdfa", "\x1b[", "```"),
)


class Shape(NamedTuple):
    """A file whose middle is repeated until it has the size."""

    start: str
    middle: str
    end: str

    def text(self, size: int) -> str:
        room = size - len((self.start + self.end).encode()) - 20  # and the line to be saved
        return self.start + self.middle * (room // len(self.middle.encode() or b" ")) + self.end


SUSPECTS = (
    Shape("[", " ", "keys"),
    Shape("", "a.", "a=1"),
    Shape("draw=", "[", ""),
    Shape("", "a=[\n", "]"),
    Shape("[keys]\n", "a=1\n", ""),
    Shape("", "\r", ""),
    Shape("", "#\n", "[keys]"),
    Shape("voice=", '"\\', ""),
    Shape("a", "\u0301\u0316", ""),
    Shape("", "a." * 10 + "a=1\n", ""),
)


def seconds(file: SettingsFile, shape: Shape, size: int) -> float:
    """CPU time to read the text, word the complaints, and save a setting into the file."""
    text = shape.text(size)
    file.path.write_bytes(text.encode())
    started = time.process_time()
    _ = [complaint.suggestion for complaint in read_settings(text).complaints[:MOST_COMPLAINTS]]
    with contextlib.suppress(StoreError):
        file.save("voice", "Zoe")
    return time.process_time() - started


def mutated(shape: Shape, chance: random.Random) -> Shape:
    parts, which = list(shape), chance.choice((0, 1, 1, 1, 2))
    part = parts[which]
    at = chance.randint(0, len(part))
    new = chance.choice(PIECES) * chance.choice((1, 1, 1, 2, 9))
    parts[which] = (part[:at] + new + part[at + chance.randint(0, 2) :])[:200]
    return Shape(*parts)


def main(rounds: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        file = SettingsFile(Path(folder, "settings.toml"), str)
        times = {shape: seconds(file, shape, SMALL) for shape in SUSPECTS}
        for _ in range(rounds):
            slowest = sorted(times, key=times.__getitem__)[-10:]
            fresh = Shape(*("".join(chance.choices(PIECES, k=2)) for _ in range(3)))
            shape = mutated(chance.choice([*slowest, *SUSPECTS, *[fresh] * 10]), chance)
            times[shape] = seconds(file, shape, SMALL)
        finalists = {*SUSPECTS, *sorted(times, key=times.__getitem__)[-20:]}
        at_limit = {shape: seconds(file, shape, MAX_BYTES) for shape in finalists}
        print("| Start, repeated middle, end | 16 KiB | 32 KiB | 64 KiB |")
        for shape in sorted(at_limit, key=at_limit.__getitem__, reverse=True)[:5]:
            row = (f"{seconds(file, shape, MAX_BYTES // part) * 1000:.0f} ms" for part in (4, 2, 1))
            print(f"| {tuple(shape)!a} |", " | ".join(row), "|")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
