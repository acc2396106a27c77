"""Games played by accepting every offer. Times are the process's CPU time.

python -m benchmarks.hints [fair] [winning] [--games N] [--data FOLDER]
"""

import argparse
import json
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from solitario.engine.automatic import Auto
from solitario.engine.board_text import read_board
from solitario.engine.game import Game, Step
from solitario.engine.klondike import DRAWS, RULE_SETS, Klondike
from solitario.engine.variants import rules_for
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.solver.players import LONGEST, accept_every_offer

SAMPLE = Path(__file__).parent.parent / "tests" / "data"


def fair(games: int) -> None:
    for draw in DRAWS:
        rules, random = Klondike(draw=draw), Random(draw)
        seconds, lengths = [], []
        for _ in range(games):
            game, hinter = Game(rules, rules.deal(random.randint(1, 10**9 - 1))), hinter_for(rules)
            while not game.won:
                view, start = game.view, time.process_time()
                advice = complete(hinter.hint(view, Auto.OFF))
                seconds.append(time.process_time() - start)
                if not advice:
                    break
                assert isinstance(game.play(advice.move), Step) and game.index < LONGEST
            lengths += [game.index] if game.won else []
        seconds.sort()
        print(
            f"{rules}: {len(lengths) / games:.1%} of {games} won, in a median {median(lengths)} "
            f"moves; a hint takes a median {1000 * median(seconds):.2f} ms, "
            f"p99 {1000 * seconds[len(seconds) * 99 // 100]:.0f} ms, at most {seconds[-1]:.2f} s"
        )


def winning(data: Path) -> None:
    endings: Counter[str] = Counter()
    modes, random = cycle(Auto), Random(0)
    for path in sorted(data.glob("*.jsonl")):
        for row in map(json.loads, path.read_text().splitlines()):
            board = read_board(row["board"])
            for field in ("verdict", *RULE_SETS):
                if row.get(field) == "winnable":
                    rules = rules_for(board.variant, field, row.get("draw", 0))
                    endings[
                        accept_every_offer(Game(rules, board.position), next(modes), random)
                    ] += 1
        print(f"After {path.stem}: {dict(endings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["fair", "winning"], help="fair, winning")
    parser.add_argument("--games", type=int, default=500, help="for each draw")
    parser.add_argument("--data", type=Path, default=SAMPLE, help="the folder of reference deals")
    arguments = parser.parse_args()
    if "fair" in arguments.parts:
        fair(arguments.games)
    if "winning" in arguments.parts:
        winning(arguments.data)


if __name__ == "__main__":
    main()
