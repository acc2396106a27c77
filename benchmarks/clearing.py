"""The searches and hints of Golf, TriPeaks and Pyramid. Times are the process's CPU time.

python -m benchmarks.clearing PART [--games GAME ...] [--deals N]

The part `beside` needs black-hole-solve, from Shlomi Fish's black-hole-solitaire, on the path.
"""

import argparse
import resource
import subprocess
import tempfile
import time
from collections import Counter

from benchmarks.errors import peak, quantile, share, spread
from benchmarks.hints import FRESH
from benchmarks.slices import timed_slices
from benchmarks.solver import timed
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.deals import verdict_on
from solitario.solver.results import Advice, Verdict
from solitario.solver.solve import MOST_STATES, solve
from solitario.solver.work import Work, complete
from tests.solver.clearing.games import KINDS, fewest_moves, hinted, small


def deciding(rules: Rules, deals: int) -> None:
    seconds, verdicts = [], Counter[Verdict]()
    for number in range(FRESH, FRESH + deals):
        start = time.process_time()
        verdicts[complete(verdict_on(rules, rules.deal(number), MOST_STATES))] += 1
        seconds.append(time.process_time() - start)
    print(f"  Won: {share(verdicts[Verdict.WINNABLE], deals)}")
    print(f"  Unknown: {verdicts[Verdict.UNKNOWN]}. Over 1 s: {sum(one > 1 for one in seconds)}")
    print(f"  A verdict: {spread(seconds)}. {peak()} so far")


def shortening(rules: Rules, deals: int) -> None:
    results = [timed(rules, rules.deal(number), 10) for number in range(1, deals + 1)]
    wins = [result for result in results if result.solution.moves]
    print(f"  A shortened win: {spread([win.seconds for win in wins])}")
    print(f"  Median moves: {quantile([len(win.solution.moves) for win in wins], 0.5)}")


def slices(rules: Rules, deals: int) -> None:
    seconds = []
    for number in range(1, deals + 1):
        _, taken = timed_slices(solve(rules, rules.deal(number)))
        seconds += taken[:-1]
    print(f"  A slice: {spread(seconds)}")


def hints(rules: Rules, deals: int) -> None:
    seconds = []

    def ask(hint: Work[Advice | None]) -> Advice | None:
        start = time.process_time()
        advice = complete(hint)
        seconds.append(time.process_time() - start)
        return advice

    numbers = range(FRESH, FRESH + deals)
    won = sum(hinted(rules, rules.deal(number), ask).won for number in numbers)
    print(f"  Won by every hint: {share(won, deals)}. A hint: {spread(seconds)}")


def unpruned(rules: Rules, deals: int) -> None:
    counts = Counter[str]()
    for seed in range(deals):
        position = small(rules, seed)
        truth = Verdict.UNWINNABLE if fewest_moves(rules, position) is None else Verdict.WINNABLE
        agrees = complete(verdict_on(rules, position, MOST_STATES)) is truth
        counts[truth.value if agrees else "contradicted"] += 1
    print(f"  Beside a search that prunes nothing: {dict(counts)}")


def beside(rules: Rules, deals: int) -> None:
    if rules.variant != "golf":
        return
    seconds, differ = [], 0
    for position in map(rules.deal, range(1, deals + 1)):
        start = _time_of_children()
        verdict = _black_hole_solve(position, bool(rules.options["wrap"]))
        seconds.append(_time_of_children() - start)
        differ += verdict is not complete(verdict_on(rules, position, MOST_STATES))
    print(f"  black-hole-solve, with start-up: {spread(seconds)}. Verdicts that differ: {differ}")


def _black_hole_solve(deal: Position, wraps: bool) -> Verdict:
    lines = [("Talon:", *deal.stock), ("Foundations:", *deal.waste), *deal.columns]
    command = ["black-hole-solve", "--game", "golf", "--queens-on-kings"]
    command += ["--wrap-ranks"] if wraps else []
    with tempfile.NamedTemporaryFile("w") as board:
        board.writelines(" ".join(map(str, line)) + "\n" for line in lines)
        board.flush()
        said = subprocess.run([*command, board.name], capture_output=True, text=True).stdout
    return {"Solved!": Verdict.WINNABLE, "Unsolved!": Verdict.UNWINNABLE}[said.split()[0]]


def _time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parts = {one.__name__: one for one in (deciding, shortening, slices, hints, unpruned, beside)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", nargs="+", default=list(KINDS), choices=KINDS)
    parser.add_argument("--deals", type=int, default=1000)
    arguments = parser.parse_args()
    for name in arguments.games:
        print(name, flush=True)
        parts[arguments.part](KINDS[name], arguments.deals)


if __name__ == "__main__":
    main()
