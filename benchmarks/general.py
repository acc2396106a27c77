"""The general search on one game. Times are the process's CPU time.

python -m benchmarks.general VARIANT [solve] [hints] [unpruned] [limits] [--reference FILE]
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from benchmarks.errors import peak, quantile, share, spread
from benchmarks.hints import FRESH
from benchmarks.slices import timed_slices
from benchmarks.solver import timed
from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.solver.deals import verdict_on
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.results import Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.deals import read_board
from tests.solver.general.games import small, unpruned

Deals = list[tuple[Position, str]]  # each with its known verdict


def solving(rules: Rules, deals: Deals) -> None:
    results = [timed(rules, position, 1) for position, _ in deals]
    verdicts = [result.solution.verdict for result in results]
    pairs = zip(verdicts, deals, strict=True)
    false = sum({found, known} == {"winnable", "unwinnable"} for found, (_, known) in pairs)
    decided = len(deals) - verdicts.count(Verdict.UNKNOWN)
    print(f"Decided in 1 s: {share(decided, len(deals))}. False verdicts: {false}")
    print(f"Proved lost: {verdicts.count(Verdict.UNWINNABLE)}")
    wins = [result for result in results if result.solution.moves]
    if wins:
        print(f"Median time to a win: {quantile([win.decided for win in wins], 0.5, 'ms')}")
        print(f"Median moves: {quantile([len(win.solution.moves) for win in wins], 0.5)}")


def hints(rules: Rules, deals: Deals) -> None:
    won, seconds = 0, []
    for position, _ in deals:
        game, hinter = Game(rules, position), TirelessHinter(rules)
        while not game.won:
            start = time.process_time()
            advice = complete(hinter.hint(game.view, Auto.OFF))
            seconds.append(time.process_time() - start)
            if advice is None:
                break
            game.play(advice.move)
        won += game.won
    print(f"Won by every hint: {share(won, len(deals))}. A hint: {spread(seconds)}. {peak()}")


def soundness(_: Rules, deals: Deals) -> None:
    """On small positions of several games, as many as there are deals."""
    counts = Counter[str]()
    for rules, position in map(small, range(len(deals))):
        if (truth := unpruned(rules, position)) is not Verdict.UNKNOWN:
            agrees = complete(verdict_on(rules, position, 200_000)) is truth
            counts[truth.value if agrees else "contradicted"] += 1
    print(f"Beside a search that prunes nothing: {dict(counts)}")


def limits(rules: Rules, deals: Deals) -> None:
    """The whole budget of `solve`, on the first deal that takes it."""
    for position, _ in deals:
        solution, slices = timed_slices(solve(rules, position))
        if solution.verdict is Verdict.UNKNOWN:
            print(f"{sum(slices):.0f} s. {peak()}. A slice: {spread(slices)}")
            return
    print(f"None of {len(deals)} deals takes the whole budget. {peak()}")


def main() -> None:
    parts = {"solve": solving, "hints": hints, "unpruned": soundness, "limits": limits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("parts", nargs="*", default="solve", choices=parts)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=FRESH, help="the first deal's number")
    parser.add_argument("--reference", type=Path, help="JSON lines with a board and a verdict")
    arguments = parser.parse_args()
    rules = rules_for(arguments.variant)
    if arguments.reference:
        rows = map(json.loads, arguments.reference.read_text().splitlines())
        deals = [(read_board(row["board"]).position, row["verdict"]) for row in rows]
    else:
        numbers = range(arguments.first, arguments.first + arguments.deals)
        deals = [(rules.deal(number), "unknown") for number in numbers]
    for name in [arguments.parts] if isinstance(arguments.parts, str) else arguments.parts:
        parts[name](rules, deals)


if __name__ == "__main__":
    main()
