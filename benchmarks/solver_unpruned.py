"""The solver against a search that prunes nothing, on small and late positions.

python -m benchmarks.solver_unpruned [COUNT [FIRST SEED]]
"""

import sys
from collections import Counter

from solitario.engine.board_text import write_board
from solitario.solver.results import Verdict
from tests.solver.unpruned import faults, sample, unpruned


def main(count: int = 5000, seed: int = 0) -> int:
    compared: Counter[str] = Counter()
    too_large = wrong = 0
    while compared.total() < count:
        rules, position = sample(seed)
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
    sys.exit(main(*map(int, sys.argv[1:])))
