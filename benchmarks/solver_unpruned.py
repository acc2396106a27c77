"""The solver against a search that prunes nothing, on small and late positions.

python -m benchmarks.solver_unpruned [COUNT [FIRST SEED]] [--pack italian]
"""

import argparse
import sys
from collections import Counter

from solitario.engine.board_text import write_board
from solitario.engine.cards import PACKS
from solitario.solver.results import Verdict
from tests.solver.unpruned import faults, sample, unpruned


def main(count: int, seed: int, pack: str) -> int:
    compared: Counter[str] = Counter()
    too_large = wrong = 0
    while compared.total() < count:
        rules, position = sample(seed, pack)
        truth = unpruned(rules, position)
        if truth is Verdict.UNKNOWN:
            too_large += 1
        else:
            compared[f"{rules}, {truth}"] += 1
            if found := faults(rules, position, truth):
                wrong += 1
                print(f"Seed {seed}, {rules}, {truth}: {found}\n{write_board(position)}")
        seed += 1
    for kind, number in sorted(compared.items()):
        print(f"{kind}: {number}")
    print(f"{count} compared, {wrong} wrong, {too_large} too large to compare")
    return bool(wrong)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=5000)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--pack", choices=PACKS, default="french")
    sys.exit(main(**vars(parser.parse_args())))
