"""How soon a winnable, easy or hard deal is ready. Times are the process's CPU time.

python -m benchmarks.deals [VARIANT ...] [--deals N]
"""

import argparse
import time
from itertools import product

from benchmarks.errors import share, spread
from benchmarks.solver import fc_solve
from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.solver.deals import winnable_deal
from solitario.solver.results import Difficulty
from solitario.solver.work import complete

FIRST = 600_001
EVERY_MOVE = "-to", "01ABCDE"  # fc-solve's usual search leaves some moves out


def measure(rules: Rules, difficulty: Difficulty, deals: int) -> None:
    numbers, chosen, seconds = iter(range(FIRST, rules.last_deal)), [], []
    for _ in range(deals):
        start = time.process_time()
        number = complete(winnable_deal(rules, numbers, difficulty))
        assert number, "no such deal was found"
        chosen.append(number)
        seconds.append(time.process_time() - start)
    tried = chosen[-1] - FIRST + 1
    print(f"{rules}, {difficulty}: {share(deals, tried)} of {tried} deals; {spread(seconds)}")
    if rules.variant == "freecell" and difficulty is not Difficulty.ANY:
        cells = "1" if difficulty is Difficulty.EASY else "2"
        option = "--freecells-num", cells
        lost = [one for one in chosen if not fc_solve(rules.deal(one), *option)]
        rescued = sum(bool(fc_solve(rules.deal(one), *option, *EVERY_MOVE)) for one in lost)
        print(
            f"  fc-solve --freecells-num {cells} wins {deals - len(lost)} of {deals}, and "
            f"{rescued} more with {' '.join(EVERY_MOVE)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help=", ".join(VARIANTS))
    parser.add_argument("--deals", type=int, default=100, help="of each kind")
    arguments = parser.parse_args()
    for kind in map(VARIANTS.__getitem__, arguments.variants):
        # Klondike's rule sets share their cards, and so their labels.
        choices = [
            values[:1] if name == "rules" else values for name, values in kind.choices.items()
        ]
        for options in product(*choices):
            rules = kind(*options)
            for difficulty in Difficulty:
                measure(rules, difficulty, arguments.deals)


if __name__ == "__main__":
    main()
