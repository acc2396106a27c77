"""Whether the review tells a mistake from bad luck, how long it takes, and whether it repeats.

python -m benchmarks.review [--deals 10] [--first 1001] [variant ...]

Each deal gives up to three games: one by hints, one that leaves the hints for a blunder, and one
of random moves.
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.errors import quantile, share
from benchmarks.slices import timed_slices
from solitario.engine.game import Game
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.play.events import Fate, Reviewed
from solitario.solver.oracle import Oracle
from solitario.solver.results import Cause, Verdict
from solitario.solver.work import complete
from tests.losing import at_random, blundered, by_hints, reviewing

KINDS = (
    rules_for("klondike", "traditional", 1),
    rules_for("klondike", "standard", 3),
    rules_for("freecell"),
    rules_for("spider", 2),
    *map(rules_for, ("yukon", "golf", "tripeaks", "pyramid")),
)
QUICK = 3.0  # seconds


class Figures:
    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.slices: list[float] = []
        self.counts = Counter[str]()

    def review(self, game: Game, again: bool) -> Reviewed:
        found: Reviewed
        found, slices = timed_slices(reviewing(game))
        self.seconds.append(sum(slices))
        self.slices += slices
        if again:
            self.counts.update(repeated=1, same=complete(reviewing(game)) == found)
        if found.fate is Fate.LOST and found.blame and found.better:
            other = game.copy()
            other.index = found.blame.number - 1
            other.play(found.better.move)
            verdict = complete(Oracle(game.rules).verdict(other.position))
            self.counts.update(offered=1, wins=verdict is Verdict.WINNABLE)
        return found

    def row(self, rules: Rules, deals: range) -> str:
        hinted, planted, start = Counter[Cause | None](), Counter[Cause | None](), len(self.seconds)
        for deal in deals:
            again, game = deal % 3 == 0, by_hints(rules, deal)
            cause = self.review(game, again).cause
            hinted.update([cause] if cause else [])
            if blunder := blundered(game, Random(deal)):
                planted[self.review(blunder, again).cause] += 1
            self.review(at_random(rules, deal), again)
        self.counts.update(planted=planted.total(), caught=planted[Cause.MISTAKE])
        self.counts.update(hinted=hinted.total(), blamed=hinted[Cause.MISTAKE])
        seconds = self.seconds[start:]
        causes = ", ".join(str(hinted[cause]) for cause in Cause)
        caught = f"{planted[Cause.MISTAKE]} of {planted.total()}"
        quick = f"{sum(one < QUICK for one in seconds)} of {len(seconds)}"
        return f"| {rules} | {causes} | {caught} | {quick} | {max(seconds):.1f} s |"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("variants", nargs="*")
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--first", type=int, default=1001)
    given, figures = parser.parse_args(), Figures()
    deals = range(given.first, given.first + given.deals)
    causes = ", ".join(Cause)
    print(f"| Game | Lost by hints: {causes} | Blunders called so | Under 3 s | Slowest |")
    for rules in KINDS:
        if rules.variant in (given.variants or [rules.variant]):
            print(figures.row(rules, deals), flush=True)
    counts, seconds = figures.counts, figures.seconds
    for name, part, whole in (
        ("Losses by hints called a mistake", counts["blamed"], counts["hinted"]),
        ("Blunders called a mistake", counts["caught"], counts["planted"]),
        ("Under 3 s", sum(one < QUICK for one in seconds), len(seconds)),
        ("The same when repeated", counts["same"], counts["repeated"]),
        ("Better moves after which V finds a win", counts["wins"], counts["offered"]),
    ):
        print(f"{name}: {part} of {whole}, {share(part, whole) if whole else 'none tried'}")
    print(f"Seconds: median {quantile(seconds, 0.5)}, p90 {quantile(seconds, 0.9)}")
    pauses = (quantile(figures.slices, part, "ms") for part in (0.5, 0.99, 1))
    print("Between yields: median {}, p99 {}, longest {}".format(*pauses))


if __name__ == "__main__":
    main()
