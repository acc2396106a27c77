"""Learns the weights in solitario/solver/klondike/weights.py, and prints them.

python -m benchmarks.hints_learning DRAW [--deals N]

It is a policy gradient. Each deal is played several times in the reduced game, choosing among the
ways by chance in proportion to the exponential of their worth. The weights then move towards the
choices of the games that did better than the others on the same deal.
"""

import argparse
import time
from math import exp, sqrt
from operator import mul
from random import Random
from statistics import fmean

from solitario.engine.games.klondike import Klondike
from solitario.solver.klondike.features import Features, features
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced, ReducedState
from solitario.solver.klondike.ways import after_turning, ways_from
from solitario.solver.work import complete

FIRST_DEAL = 20_000
TRIES, BATCH = 6, 20  # games on each deal; deals between two changes of the weights
ENOUGH, MOST = 30, 1000  # far fewer states than a hint looks at
PART_CREDIT = 0.3  # for turning every card, shared among them; a win adds 1
NAMES = Features._fields
START = {"depth": 1.0, "stock_up": -0.4, "stock_down": -0.9, "unsafe": -1.5, "emptied": -0.5}
# A feature that varies little needs a large weight, and so large steps.
STEP, STEPS = 0.1, {"has_place": 0.5, "stuck": 0.2}
STEPS |= dict.fromkeys(["has_place_soon", "has_place_later", "gives_place"], 0.4)
STEPS |= dict.fromkeys(["depth", "missed", "soon_in_reach", "parents_later", "up_later"], 0.05)

Choice = tuple[Features, ReducedState]


class Deal:
    """One deal, and the choices in each state that a game of it has come to."""

    def __init__(self, draw: int, number: int) -> None:
        rules = Klondike(draw=draw)
        layout = Layout(rules.deal(number), rules.pack)
        self.game = Reduced(layout, len(layout.talon) if draw > 1 else 0, Leeway.NONE)
        self.game.hurried = 0
        self.face_down = layout.face_down
        self._choices: dict[ReducedState, list[Choice]] = {}

    def unseen(self, state: ReducedState) -> int:
        _, up, shown, _, _ = state
        return self.face_down & ~(up | shown)

    def choices(self, state: ReducedState) -> list[Choice]:
        if state not in self._choices:
            game, unseen = self.game, self.unseen(state)
            self._choices[state] = [
                (features(game, state, way, unseen), after_turning(game.layout, way))
                for way in complete(ways_from(game, state, unseen, ENOUGH, MOST))
                if not way.detour
            ]
        return self._choices[state]


def play(deal: Deal, weights: list[float], random: Random) -> tuple[float, list[float]]:
    """The game's reward, and the gradient of the logarithm of its choices' chance."""
    state, gradient = deal.game.start, [0.0] * len(NAMES)
    while deal.unseen(state) and (choices := deal.choices(state)):
        worths = [sum(map(mul, weights, measures)) for measures, _ in choices]
        best = max(worths)
        odds = [exp(worth - best) for worth in worths]
        [(chosen, state)], total = random.choices(choices, odds), sum(odds)
        for index, column in enumerate(zip(*(measures for measures, _ in choices), strict=True)):
            gradient[index] += chosen[index] - sum(map(mul, odds, column)) / total
    left = deal.unseen(state).bit_count() / deal.face_down.bit_count()
    return (not left) + PART_CREDIT * (1 - left), gradient


def learn(draw: int, deals: int) -> list[float]:
    random, weights = Random(0), [START.get(name, 0.0) for name in NAMES]
    squares, wins = [0.0] * len(NAMES), []
    for done in range(0, deals, BATCH):
        slopes = [0.0] * len(NAMES)
        for number in range(FIRST_DEAL + done, FIRST_DEAL + done + BATCH):
            deal = Deal(draw, number)
            games = [play(deal, weights, random) for _ in range(TRIES)]
            usual = fmean(reward for reward, _ in games)
            for reward, gradient in games:
                wins.append(reward > 1)
                slopes = [s + (reward - usual) * g for s, g in zip(slopes, gradient, strict=True)]
        for index, (name, slope) in enumerate(zip(NAMES, slopes, strict=True)):
            squares[index] = 0.95 * (squares[index] or slope**2) + 0.05 * slope**2
            step = STEPS.get(name, STEP) * (1 - done / deals)
            weights[index] += step * slope / sqrt(squares[index] + 1e-9)
        if (done + BATCH) % 1000 == 0:
            share, wins = fmean(wins), []
            print(f"{done + BATCH} deals, {time.process_time():.0f} s: {share:.1%} turn every card")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=(1, 3))
    parser.add_argument("--deals", type=int, default=8000)
    weights = learn(**vars(parser.parse_args()))
    lines = [f"    {name}={weight:.2f}," for name, weight in zip(NAMES, weights, strict=True)]
    print("Features(", *lines, ")", sep="\n")


if __name__ == "__main__":
    main()
