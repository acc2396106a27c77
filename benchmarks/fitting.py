"""Improves the weights of the hints in Spider, Golf or TriPeaks, and prints them.

python -m benchmarks.fitting KIND [--deals N]

Each deal is played twice by hints: with every weight nudged up or down at random, and with the
opposite nudges. The weights then move towards the game that went better. One game says little, so
a gain of a point takes some 50,000 deals.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from random import Random
from statistics import fmean
from typing import NamedTuple
from unittest import mock

from solitario.engine.games.spider import PACKS, Spider
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.solver.clearing import costs
from solitario.solver.spider.prospects import Weights
from solitario.solver.spider.weights import WEIGHTS
from tests.losing import by_hints

FIRST_DEAL = 1  # the hints are measured on others
NUDGE = 0.2  # of each weight's size
RATE = 0.006  # of a nudge, for each win of difference
PART_CREDIT = 0.5  # for all the way to a win; the win itself adds 1


class Kind(NamedTuple):
    rules: Rules
    weights: dict[str, float]
    using: Callable[[Sequence[float]], AbstractContextManager[object]]
    to_do: Callable[[Position], int]


def spider(suits: int) -> Kind:
    def using(weights: Sequence[float]) -> AbstractContextManager[object]:
        return mock.patch.dict(WEIGHTS, {suits: (Weights(*weights[::2]), Weights(*weights[1::2]))})

    weights = {
        f"{name}, {when} round": weight
        for name, *both in zip(Weights._fields, *WEIGHTS[suits], strict=True)
        for when, weight in zip(("first", "last"), both, strict=True)
    }
    return Kind(Spider(suits), weights, using, lambda position: sum(position.down))


def clearing(variant: str, name: str) -> Kind:
    def using(weights: Sequence[float]) -> AbstractContextManager[object]:
        return mock.patch.object(costs, name, costs.Traits(*weights))

    weights = getattr(costs, name)._asdict()
    return Kind(rules_for(variant), weights, using, lambda position: position.cards_left)


KINDS = {f"spider{suits}": spider(suits) for suits in PACKS} | {
    "golf": clearing("golf", "ALL_FACE_UP"),
    "tripeaks": clearing("tripeaks", "SOME_FACE_DOWN"),
}


def reward(kind: Kind, weights: Sequence[float], deal: int) -> float:
    with kind.using(weights):
        game = by_hints(kind.rules, deal)
    left = kind.to_do(game.position) / kind.to_do(game.steps[0].position)
    return float(game.won) + PART_CREDIT * (1 - left)


def fit(kind: Kind, deals: int) -> list[float]:
    """The mean of the weights over the second half, since they never stop wandering."""
    random, weights = Random(0), list(kind.weights.values())
    sizes = [NUDGE * abs(weight) for weight in weights]
    met, wins = [], []
    for done in range(1, deals + 1):
        nudges = [random.choice((-size, size)) for size in sizes]
        up, down = (
            reward(kind, _moved(weights, nudges, way), FIRST_DEAL + done) for way in (1, -1)
        )
        met.append(weights := _moved(weights, nudges, RATE * (up - down)))
        wins += [up > 1, down > 1]
        if done % 1000 == 0:
            print(f"{done} deals, {time.process_time():.0f} s: {fmean(wins[-2000:]):.1%} won")
    return list(map(fmean, zip(*met[deals // 2 :], strict=True)))


def _moved(weights: list[float], nudges: list[float], times: float) -> list[float]:
    return [weight + times * nudge for weight, nudge in zip(weights, nudges, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--deals", type=int, default=50_000)
    arguments = parser.parse_args()
    kind = KINDS[arguments.kind]
    for name, weight in zip(kind.weights, fit(kind, arguments.deals), strict=True):
        print(f"{name}: {weight:.3g}")


if __name__ == "__main__":
    main()
