"""How soon the solver decides, and how short its wins are. Times are the process's CPU time.

python -m benchmarks.solver [freecell] [klondike] [deals] [limits] [--data FOLDER]
"""

import argparse
import gc
import json
import re
import resource
import subprocess
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.board_text import read_board, write_board
from solitario.engine.freecell import FreeCell
from solitario.engine.game import Game
from solitario.engine.klondike import DRAWS, RULE_SETS, Klondike
from solitario.engine.moves import Refusal
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.deals import winnable_deal
from solitario.solver.oracle import Oracle
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete

SAMPLE = Path(__file__).parent.parent / "tests" / "data"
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
    quick = sum(result.decided <= 1 for result in results) / len(results)
    decided = [result.decided for result in results if result.solution.verdict != Verdict.UNKNOWN]
    lengths = [len(result.solution.moves) for result in results if result.solution.moves]
    print(
        f"{name}: {quick:.1%} decided within 1 s, {len(decided)} of {len(results)} within 10 s, "
        f"median {1000 * median(decided):.0f} ms, slowest {max(decided):.2f} s; with shortening, "
        f"median {1000 * median(result.seconds for result in results):.0f} ms, "
        f"median {median(lengths)} moves, most {max(lengths)}"
    )


def freecell(data: Path) -> None:
    rules = FreeCell()
    deals = [rules.deal(number) for number in range(1, 1001)]
    report("FreeCell 1 to 1000", [timed(rules, deal, 10) for deal in deals])
    for preset in ("lg", "ve"):
        runs = [run for deal in deals if (run := _fc_solve(deal, preset))]
        seconds, moves = zip(*runs, strict=True)
        print(
            f"fc-solve -l {preset}: {len(runs)} solved, median {1000 * median(seconds):.0f} ms "
            f"with start-up, slowest {max(seconds):.2f} s, median {median(moves)} moves"
        )
    for number in UNWINNABLE:
        result = timed(rules, rules.deal(number), 10)
        print(f"FreeCell {number}: {result.solution.verdict} in {result.decided:.2f} s")
    rows = _rows(data / "freecell.jsonl")
    results = [timed(rules, read_board(row["board"]).position, 10) for row in rows]
    _compare("Reference FreeCell", results, [row["verdict"] for row in rows])


def _fc_solve(deal: Position, preset: str) -> tuple[float, int] | None:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = ["fc-solve", "-l", preset, "-m"]
    said = subprocess.run(command, input=write_board(deal), capture_output=True, text=True).stdout
    if "This game is solveable" not in said:
        return None
    return spent() - start, len(re.findall(r"^Move ", said, re.MULTILINE))


def klondike(data: Path) -> None:
    for name in ("draw1", "draw3", "take-back"):
        rows = _rows(data / f"klondike-{name}.jsonl")
        for rule_set in RULE_SETS:
            results = [
                timed(Klondike(rule_set, row["draw"]), read_board(row["board"]).position, 10)
                for row in rows
            ]
            if name != "take-back":
                report(f"Klondike {rule_set} {name}", results)
            _compare(f"Reference {rule_set} {name}", results, [row[rule_set] for row in rows])


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def _compare(name: str, results: Sequence[Result], verdicts: Sequence[str]) -> None:
    pairs = [{str(ours.solution.verdict), its} for ours, its in zip(results, verdicts, strict=True)]
    wrong = [line for line, pair in enumerate(pairs, 1) if pair == {"winnable", "unwinnable"}]
    print(f"{name}: {len(wrong)} of {len(pairs)} contradicted", *wrong)


def deals(data: Path) -> None:
    for rules in _every_kind():
        seconds = []
        for first in range(100_000, 200_000, 1000):
            start = time.process_time()
            complete(winnable_deal(rules, count(first)))
            seconds.append(time.process_time() - start)
        seconds.sort()
        print(f"Winnable deal, {rules}: median {seconds[50]:.3f} s, p95 {seconds[94]:.3f} s")


def _every_kind() -> Iterator[Rules]:
    yield FreeCell()
    yield from (Klondike(rule_set, draw) for rule_set in RULE_SETS for draw in DRAWS)


def limits(data: Path) -> None:
    """The pauses between yields in the game, and the memory of a search that nobody stops."""
    gc.disable()  # as the game does while it searches
    for rules, number in [*HARD, *((rules, 4) for rules in _every_kind())]:
        work = Oracle(rules).outlook(Game(rules, rules.deal(number)), Auto.ALL)
        pauses, last = [], time.process_time()
        for _ in work:
            pauses.append((now := time.process_time()) - last)
            last = now
        pauses = sorted([*pauses, time.process_time() - last])
        print(
            f"V, {rules} {number}: {sum(pauses):.1f} s, median pause {1000 * median(pauses):.1f} ms"
            f", longest {1000 * pauses[-1]:.1f} ms"
        )
    gc.enable()
    for rules, number in HARD:
        verdict = complete(solve(rules, rules.deal(number))).verdict
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"Solving {rules} {number}: {verdict}, peak so far {peak} MiB")


def main() -> None:
    parts = {part.__name__: part for part in (freecell, klondike, deals, limits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--data", type=Path, default=SAMPLE, help="the folder of reference deals")
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments.data)


if __name__ == "__main__":
    main()
