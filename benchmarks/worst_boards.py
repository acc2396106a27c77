"""Looks for the board files that take longest to read, and times them up to the limit on size.

python -m benchmarks.worst_boards
"""

import contextlib
import io
import random
import resource
import time
from typing import NamedTuple

from solitario.engine.board_text import BoardError, interpret_board, write_board
from solitario.engine.variants import rules_for
from solitario.storage.text_files import MAX_BYTES, NotTextError, read_text

MEMORY_CAP = 256 * 2**20
TRIES = 1500
SIZES = (MAX_BYTES // 4, MAX_BYTES // 2, MAX_BYTES)
BOARD = write_board(rules_for("freecell").deal(1))
LEADS = ["", BOARD, "Foundations: ", "Talon: ", "Found: ", "# solitario: klondike ", "x: ", "<"]
PIECES = [
    *"<>:-#,|.`~1xA \t\r\n\u0301\ufdfa\u2660\xe8",
    *("AS", "<AS>", "H-3", "10", "1 2 3 4", "Row 1", "FC:", "#solitario:", "freecell", "\x1b[1"),
]


class Recipe(NamedTuple):
    lead: str
    repeated: tuple[str, ...]

    def file(self, size: int) -> bytes:
        lead, unit = self.lead.encode(), "".join(self.repeated).encode()
        return lead + unit * ((size - len(lead)) // len(unit))


def seconds(data: bytes) -> float:
    started = time.process_time()
    with contextlib.suppress(BoardError, NotTextError):
        interpret_board(read_text(io.BytesIO(data)))
    return time.process_time() - started


def slowest_recipes() -> list[Recipe]:
    """Each piece after each lead, and then changes to the slowest so far."""
    chance, size = random.Random(1), MAX_BYTES // 16
    simple = (Recipe(lead, (piece,)) for lead in LEADS for piece in PIECES)
    times = {recipe: seconds(recipe.file(size)) for recipe in simple}
    for _ in range(TRIES):
        ranked = sorted(times, key=times.__getitem__)
        lead, repeated = chance.choice(chance.choice([ranked[-20:], ranked]))
        at = chance.randrange(len(repeated) + 1)
        changed = (*repeated[:at], chance.choice(PIECES), *repeated[at + chance.randrange(2) :])
        recipe = Recipe(chance.choice([lead, *LEADS]), changed)
        times[recipe] = seconds(recipe.file(size))
    slowest = sorted(times, key=times.__getitem__)[-20:]
    return sorted(slowest, key=lambda recipe: -seconds(recipe.file(MAX_BYTES)))


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    print("| Lead | Repeated |", " | ".join(f"{size // 1024} KiB" for size in SIZES), "|")
    for recipe in (*slowest_recipes()[:4], Recipe("", ("<",))):
        times = " | ".join(f"{seconds(recipe.file(size)) * 1000:.0f} ms" for size in SIZES)
        print(f"| {recipe.lead[:22]!a} | {''.join(recipe.repeated)!a} | {times} |")
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB")


if __name__ == "__main__":
    main()
