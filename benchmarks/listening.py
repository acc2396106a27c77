"""Keys pressed, words heard and seconds of speech for each move of the reference solutions.

python -m benchmarks.listening [FOLDER OF REFERENCE DEALS [GAME ...]]

The seconds need espeak-ng, at its default 175 words a minute. They are taken from a sample.
"""

import json
import random
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

from solitario.engine.variants import VARIANTS
from solitario.narration.wording import Wording
from solitario.play.table.table import Table
from tests.deals import DATA, rule_sets
from tests.fingers import by_arrows, by_arrows_and_j, by_quick_keys
from tests.seat import Seat

Way = Callable[[Table, str], list[str]]
WAYS: list[tuple[str, Way, str]] = [
    ("arrows", by_arrows, "normal"),
    ("arrows, J", by_arrows_and_j, "normal"),
    ("arrows, J, G, Z", partial(by_arrows_and_j, sending=True), "normal"),
    ("quick keys", by_quick_keys, "normal"),
    ("quick keys", by_quick_keys, "brief"),
]
LANGUAGES = ("en", "it")
SPOKEN_MOVES = 100
WAV_HEADER, WAV_BYTES_PER_SECOND = 44, 2 * 22050


def heard(folder: Path, variant: str, way: Way, **flags: str) -> list[list[str]]:
    """For each move but a draw, the announcement of each of its keys."""
    found = []
    for path in sorted(folder.glob(f"{variant}*.jsonl")):
        for row in map(json.loads, path.read_text().splitlines()):
            if not row.get("moves"):
                continue
            seat = Seat(row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1), **flags)
            for move in row["moves"]:
                if seat.game.won:
                    break
                said = [seat.press(key) for key in way(seat.table, move)]
                if move != "draw":
                    found.append(said)
            assert seat.game.won
    return found


def seconds(announcements: list[str], language: str) -> float:
    """Each is a line of its own, so that it ends with a pause."""
    text = Wording(language).respelt(".\n".join(announcements))
    command = ["espeak-ng", "-v", language, "--stdout"]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return (len(sound) - WAV_HEADER) / WAV_BYTES_PER_SECOND


def main() -> None:
    if not shutil.which("espeak-ng"):
        sys.exit("espeak-ng is not on the PATH. It is needed to time the speech.")
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    print("| Game | Way | Verbosity | Keys | Words, English and Italian | Seconds | Moves |")
    for variant in sys.argv[2:] or VARIANTS:
        ways = WAYS if variant in ("klondike", "freecell") else WAYS[-1:]
        for name, way, verbosity in ways:
            words, times = [], []
            for code in LANGUAGES:
                moves = heard(folder, variant, way, verbosity=verbosity, language=code)
                words.append(f"{mean(len(' '.join(said).split()) for said in moves):.1f}")
                sample = random.Random(1).choices(moves, k=SPOKEN_MOVES)
                spoken = seconds([text for said in sample for text in said], code)
                times.append(f"{spoken / SPOKEN_MOVES:.1f}")
            keys = f"{mean(map(len, moves)):.2f}"
            row = (variant, name, verbosity, keys, ", ".join(words), ", ".join(times), len(moves))
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
