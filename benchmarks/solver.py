"""How soon the solver decides, and how short its wins are. Times are the process's CPU time.

python -m benchmarks.solver [freecell] [klondike] [italian] [reference] [limits]
"""

import argparse
import json
import re
import resource
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.errors import peak, quantile, share, spread
from benchmarks.slices import timed_slices
from solitario.engine.automatic import Auto
from solitario.engine.board_text import write_board
from solitario.engine.game import Game
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.moves import Refusal
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.solver.deals import verdict_on
from solitario.solver.oracle import Oracle
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.deals import DRAWS, RULE_SETS, read_board

SAMPLE = Path(__file__).parent.parent / "tests" / "data"
KLONDIKE_DEALS, ITALIAN_DEALS = range(1, 101), range(1, 501)
ITALIAN_STATES = 600_000  # as many as for V
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
HARD = ((FreeCell(), 11982), (Klondike("standard", 1), 2178), (Klondike("standard", 3), 2110))


class Result(NamedTuple):
    solution: Solution
    decided: float  # when the verdict was known
    seconds: float  # with the shortening


def timed(rules: Rules, position: Position, limit: float) -> Result:
    """The answer that stands at the limit. A win is played out in a real game."""
    start, decided = time.process_time(), None
    search = solve(rules, position)
    for solution in search:
        seconds = time.process_time() - start
        if decided is None and solution.verdict is not Verdict.UNKNOWN:
            decided = seconds
        if seconds > limit:
            break
    if solution.verdict is Verdict.WINNABLE:
        game = Game(rules, position)
        for move in solution.moves:
            assert game.won or not isinstance(game.play(move), Refusal)
        assert game.won
    return Result(solution, float("inf") if decided is None else decided, seconds)


def report(name: str, results: Sequence[Result]) -> None:
    quick = sum(result.decided <= 1 for result in results)
    decided = [result.decided for result in results if result.solution.verdict != Verdict.UNKNOWN]
    lengths = [len(result.solution.moves) for result in results if result.solution.moves]
    print(
        f"{name}: {share(quick, len(results))} decided within 1 s, "
        f"{share(len(decided), len(results))} within 10 s, {len(lengths)} won\n"
        f"  verdict: {spread(decided)}\n"
        f"  with shortening: median {quantile([one.seconds for one in results], 0.5, 'ms')}, "
        f"median {quantile(lengths, 0.5)} moves"
    )


def freecell() -> None:
    rules = FreeCell()
    deals = [rules.deal(number) for number in range(1, 1001)]
    report(f"FreeCell 1 to {len(deals)}", [timed(rules, deal, 10) for deal in deals])
    for preset in ("lg", "ve"):
        runs = [run for deal in deals if (run := fc_solve(deal, "-l", preset))]
        seconds, moves = zip(*runs, strict=True)
        print(
            f"fc-solve -l {preset}: {len(runs)} solved, in a median {quantile(moves, 0.5)} moves\n"
            f"  with start-up: {spread(seconds)}"
        )
    for number in UNWINNABLE:
        result = timed(rules, rules.deal(number), 10)
        print(f"FreeCell {number}: {result.solution.verdict} in {result.decided:.2f} s")


def fc_solve(deal: Position, *options: str) -> tuple[float, int] | None:
    """Its seconds and its moves, if it wins."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = ["fc-solve", *options, "-m"]
    said = subprocess.run(command, input=write_board(deal), capture_output=True, text=True).stdout
    if "This game is solveable" not in said:
        return None
    return spent() - start, len(re.findall(r"^Move ", said, re.MULTILINE))


def klondike() -> None:
    for draw in DRAWS:
        rules = Klondike("standard", draw)
        results = [timed(rules, rules.deal(number), 10) for number in KLONDIKE_DEALS]
        report(f"{rules}, 1 to {len(KLONDIKE_DEALS)}", results)


def italian() -> None:
    """The verdicts alone: no win is shortened."""
    for rules in (Klondike(rule_set, draw, "italian") for rule_set in RULE_SETS for draw in DRAWS):
        verdicts, seconds = [], []
        for number in ITALIAN_DEALS:
            start = time.process_time()
            verdicts.append(complete(verdict_on(rules, rules.deal(number), ITALIAN_STATES)))
            seconds.append(time.process_time() - start)
        quick = sum(
            verdict is not Verdict.UNKNOWN and spent <= 1
            for verdict, spent in zip(verdicts, seconds, strict=True)
        )
        print(
            f"{rules}, 1 to {len(verdicts)}: {share(quick, len(verdicts))} decided within 1 s, "
            f"{share(verdicts.count(Verdict.WINNABLE), len(verdicts))} won, "
            f"{verdicts.count(Verdict.UNKNOWN)} unknown\n  verdict: {spread(seconds)}"
        )


def reference() -> None:
    """The verdicts against those of other solvers."""
    for path in sorted(SAMPLE.glob("*.jsonl")):
        pairs = []
        for row in map(json.loads, path.read_text().splitlines()):
            board = read_board(row["board"])
            for field in {"verdict", *RULE_SETS}.intersection(row):
                rules = rules_for(board.variant, field, row.get("draw", 0))
                pairs.append((str(timed(rules, board.position, 10).solution.verdict), row[field]))
        if not pairs:
            continue
        agreed = sum(ours == its for ours, its in pairs)
        wrong = sum(set(pair) == {"winnable", "unwinnable"} for pair in pairs)
        print(f"{path.stem}: of {len(pairs)} verdicts, {agreed} agree and {wrong} contradict")


def every_kind() -> Iterator[Rules]:
    yield FreeCell()
    yield from (Klondike(rule_set, draw) for rule_set in RULE_SETS for draw in DRAWS)


def limits() -> None:
    """The pauses between yields in the game, and the memory of a search that nobody stops."""
    for rules, number in [*HARD, *((rules, 4) for rules in every_kind())]:
        work = Oracle(rules).outlook(Game(rules, rules.deal(number)), Auto.ALL)
        _, pauses = timed_slices(work)
        print(
            f"V, {rules} {number}: {sum(pauses):.1f} s, median pause {1000 * median(pauses):.1f} ms"
            f", longest {1000 * max(pauses):.1f} ms"
        )
    for rules, number in HARD:
        verdict = complete(solve(rules, rules.deal(number))).verdict
        print(f"Solving {rules} {number}: {verdict}. {peak()} so far")


def main() -> None:
    parts = {part.__name__: part for part in (freecell, klondike, italian, reference, limits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
