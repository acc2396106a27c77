"""Keys pressed and words heard for each move of the reference solutions.

python -m benchmarks.listening [FOLDER OF REFERENCE DEALS]
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from solitario.play.table.table import Table
from tests.deals import DATA, rule_sets
from tests.fingers import by_arrows, by_quick_keys
from tests.seat import Seat

WAYS: dict[str, Callable[[Table, str], list[str]]] = {
    "arrows": by_arrows,
    "quick keys": by_quick_keys,
}


def costs(folder: Path, variant: str, way: str, **flags: str) -> list[tuple[int, int]]:
    """For each move but a draw: its keys, and every word said from the first of them on."""
    found = []
    for path in sorted(folder.glob(f"{variant}*.jsonl")):
        for row in map(json.loads, path.read_text().splitlines()):
            if not row.get("moves"):
                continue
            seat = Seat(row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1), **flags)
            for move in row["moves"]:
                if seat.game.won:
                    break
                keys = WAYS[way](seat.table, move)
                words = sum(len(seat.press(key).split()) for key in keys)
                found += [(len(keys), words)] * (move != "draw")
            assert seat.game.won
    return found


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else DATA
    print("| Game | Way | Verbosity | Keys | English words | Italian words |")
    for variant in ("klondike", "freecell"):
        for way, verbosity in (
            ("arrows", "normal"),
            ("quick keys", "normal"),
            ("quick keys", "brief"),
        ):
            both = [
                costs(folder, variant, way, verbosity=verbosity, language=code)
                for code in ("en", "it")
            ]
            words = " | ".join(f"{mean(said for _, said in moves):.1f}" for moves in both)
            keys = mean(pressed for pressed, _ in both[0])
            print(
                f"| {variant} | {way} | {verbosity} | {keys:.1f} | {words} | ({len(both[0])} moves)"
            )


if __name__ == "__main__":
    main()
