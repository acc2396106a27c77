"""Whether the hints' reasons and plans are true, in seeded games played by following them.

python -m benchmarks.coach [--games N] [KIND ...]

It also checks that H never gives up while a seen card can make progress, and that M starts with
H's move. Every other deal is played with safe auto-move. It exits with 1 if there is a fault.
"""

import argparse
import sys
import time
from collections import Counter
from typing import Any

from tests.coaching import audit
from tests.seat import Seat

KINDS: dict[str, dict[str, Any]] = {
    "freecell": {"variant": "freecell"},
    "klondike": {"variant": "klondike"},
    "klondike-3": {"variant": "klondike", "rules": "standard", "draw": 3},
    "spider": {"variant": "spider", "suits": 2},
    "yukon": {"variant": "yukon"},
    "golf": {"variant": "golf"},
    "tripeaks": {"variant": "tripeaks"},
    "pyramid": {"variant": "pyramid"},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each kind")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(KINDS))
    arguments = parser.parse_args()
    if unknown := set(arguments.kinds) - KINDS.keys():
        parser.error(f"no such kind: {', '.join(unknown)}")
    print("| Kind | Games | Hints | Moves of cards with a reason | Gave up | Faults | CPU, s |")
    failed = False
    for kind in arguments.kinds or KINDS:
        total, began = Counter[str](), time.process_time()
        for deal in range(1, arguments.games + 1):
            counts, faults = audit(Seat(deal=deal, auto=("safe", "off")[deal % 2], **KINDS[kind]))
            total.update(counts, faults=len(faults))
            for fault in faults:
                print(f"{kind} {deal}, {fault}", file=sys.stderr)
        share = f"{total['reasons'] / total['moves']:.0%}"
        row = kind, arguments.games, total["hints"], share, total["gave up"], total["faults"]
        print("|", " | ".join(map(str, row)), f"| {time.process_time() - began:.0f} |", flush=True)
        failed |= total["faults"] > 0
    sys.exit(failed)


if __name__ == "__main__":
    main()
