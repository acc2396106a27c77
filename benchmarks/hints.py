"""Games played by accepting every offer. Times are the process's CPU time.

python -m benchmarks.hints [draw1] [draw3] [freecell] [winning] [--games N] [--first DEAL]
"""

import argparse
import json
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.errors import peak, quantile, share, spread
from benchmarks.slices import timed_slices
from solitario.engine.automatic import Auto
from solitario.engine.game import Game, Step
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.variants import rules_for
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.work import complete
from tests.deals import DRAWS, RULE_SETS, read_board
from tests.solver.players import LONGEST, accept_every_offer

SAMPLE = Path(__file__).parent.parent / "tests" / "data"
PARTS = ["draw1", "draw3", "freecell", "winning"]
FRESH = 500_001  # no weight was learned or tuned on the deals from here on


def fair(draw: int, first: int, games: int) -> None:
    rules, seconds, pauses, lengths = Klondike(draw=draw), [], [], []
    for number in range(first, first + games):
        game, hinter = Game(rules, rules.deal(number)), TirelessHinter(rules)
        while not game.won:
            advice, slices = timed_slices(hinter.hint(game.view, Auto.OFF))
            seconds.append(sum(slices))
            pauses += slices[:-1]
            if not advice:
                break
            assert isinstance(game.play(advice.move), Step) and game.index < LONGEST
        lengths += [game.index] if game.won else []
        if (played := number - first + 1) % 100 == 0 and played < games:
            print(f"{len(lengths)} of {played} so far", file=sys.stderr)
    print(
        f"{rules}, {games} deals from {first}: {share(len(lengths), games)} won, in a median "
        f"{quantile(lengths, 0.5)} moves\n  {len(seconds)} hints: {spread(seconds)}\n"
        f"  between yields: {spread(pauses)}. {peak()}"
    )


def first_hints(first: int, games: int) -> None:
    """FreeCell's first hint, the work that follows it, and the games that they lead to."""
    rules = FreeCell()
    for auto in Auto:
        seconds, preparing, lengths, undone = [], [], [], 0
        for number in range(first, first + games):
            game, hinter = Game(rules, rules.deal(number)), TirelessHinter(rules)
            game.settle(auto)
            start = game.index
            advice, slices = timed_slices(hinter.hint(game.view, auto))
            seconds.append(sum(slices))
            preparing.append(sum(timed_slices(hinter.prepare())[1]))
            while advice and not game.won:
                assert isinstance(game.play(advice.move, auto), Step) and game.index < LONGEST
                advice = complete(hinter.hint(game.view, auto))
            lengths += [game.index - start] if game.won else []
            undone += any(s.position == game.steps[start].position for s in game.steps[start + 1 :])
        print(
            f"FreeCell, auto-move {auto}, {games} deals from {first}: {len(lengths)} won, in a "
            f"median {quantile(lengths, 0.5)} moves; {undone} took the first hint back\n"
            f"  first hint: {spread(seconds)}\n  shortening after it: {spread(preparing)}"
        )


def winning() -> None:
    endings: Counter[str] = Counter()
    modes, random = cycle(Auto), Random(0)
    for path in sorted(SAMPLE.glob("*.jsonl")):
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
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--games", type=int, help="1,000 of Klondike and 100 of FreeCell")
    parser.add_argument("--first", type=int, default=FRESH, help="the first deal's number")
    arguments = parser.parse_args()
    for draw in map(int, DRAWS):
        if f"draw{draw}" in arguments.parts:
            fair(draw, arguments.first, arguments.games or 1000)
    if "freecell" in arguments.parts:
        first_hints(arguments.first, arguments.games or 100)
    if "winning" in arguments.parts:
        winning()


if __name__ == "__main__":
    main()
