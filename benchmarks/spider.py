"""Spider's solver and hints, on random deals. Times are the process's CPU time.

python -m benchmarks.spider [solve] [hints] [limits] [unpruned] [--games N] [--suits N] [--seed N]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.errors import peak, quantile, share, spread
from benchmarks.slices import timed_slices
from solitario.engine.automatic import Auto
from solitario.engine.cards import ACE, KING
from solitario.engine.game import Game, Step
from solitario.engine.games.spider import PACKS, Spider
from solitario.engine.position import Position
from solitario.solver.budget import Budget
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.spider.packed import columns_of, draws_of
from solitario.solver.spider.proof import search_all
from solitario.solver.work import complete
from tests.solver.players import LONGEST, wins
from tests.solver.spider.unpruned import can_be_won, late_position

SECONDS = 10


def numbers(seed: int) -> Iterator[int]:
    random = Random(seed)
    while True:
        yield random.randint(1, Spider.last_deal)


def deals(rules: Spider, games: int, seed: int) -> Iterator[Position]:
    return (rules.deal(number) for _, number in zip(range(games), numbers(seed), strict=False))


def solving(rules: Spider, games: int, seed: int) -> None:
    firsts, totals, first_lengths, lengths, slices = [], [], [], [], []
    for position in deals(rules, games, seed):
        best = Solution(Verdict.UNKNOWN)
        start = last = time.process_time()
        for solution in solve(rules, position):
            slices.append((now := time.process_time()) - last)
            if solution.moves and not best.moves:
                firsts.append(now - start)
                first_lengths.append(len(solution.moves))
            best, last = solution, now
            if now - start > SECONDS:
                break
        if best.moves:
            assert wins(rules, position, best.moves)
            totals.append(last - start)
            lengths.append(len(best.moves))
    quick, won = (share(sum(t <= limit for t in firsts), games) for limit in (1, SECONDS))
    print(
        f"{rules}: of {games}, {quick} won in 1 s and {won} in {SECONDS} s\n"
        f"  first win: median {quantile(firsts, 0.5, 'ms')}, {quantile(first_lengths, 0.5)} moves\n"
        f"  shortened: median {quantile(totals, 0.5, 'ms')}, {quantile(lengths, 0.5)} moves\n"
        f"  slices: {spread(slices)}"
    )


def hints(rules: Spider, games: int, seed: int) -> None:
    seconds, lengths = [], []
    for position in deals(rules, games, seed):
        game, hinter = Game(rules, position), TirelessHinter(rules)
        while not game.won:
            view, start = game.view, time.process_time()
            advice = complete(hinter.hint(view, Auto.OFF))
            seconds.append(time.process_time() - start)
            if not advice:
                break
            assert isinstance(game.play(advice.move), Step) and game.index < LONGEST
        assert len({step.position for step in game.steps}) == len(game.steps), "a circle"
        lengths += [game.index] if game.won else []
    print(
        f"{rules}: hints won {share(len(lengths), games)} of {games}, in a median "
        f"{quantile(lengths or [0], 0.5)} moves\n  a hint: {spread(seconds)}. {peak()}"
    )


def limits(rules: Spider, games: int, seed: int) -> None:
    """A search that uses its whole budget."""
    deal = rules.deal(next(numbers(seed)))
    # With one ace turned into a king no search can win, and only a complete one can tell.
    ace = next(card for card in deal.stock if card.rank == ACE)
    game = Game(rules, deal.with_each(lambda one: one._replace(rank=KING) if one == ace else one))
    hinter = TirelessHinter(rules)
    while game.position.stock and (advice := complete(hinter.hint(game.view, Auto.OFF))):
        game.play(advice.move)
    for when, step in (("at the deal", game.steps[0]), ("after the last draw", game.step)):
        _, slices = timed_slices(solve(rules, step.position))
        print(f"{rules}, {when}: {sum(slices):.1f} s. {peak()}")
        print(f"  slices: {spread(slices)}")


def unpruned(rules: Spider, games: int, seed: int) -> None:
    random, verdicts = Random(seed), Counter[str]()
    for _ in range(games):
        position = late_position(rules, random)
        if (winnable := can_be_won(rules, position)) is not None:
            verdict = complete(solve(rules, position)).verdict
            assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), position
            # The quick tries find most wins, which would hide a move that the proof left out.
            budget = Budget(200_000)
            proof = search_all(columns_of(position), draws_of(position), budget)
            line = complete(budget.run(proof, budget.states))
            assert (line is None) != winnable, position
            verdicts["won only by the quick tries"] += line is Verdict.UNKNOWN
            verdicts[verdict.value] += 1
    print(f"{rules}: agreed with a search that prunes nothing on {dict(verdicts)}")


PARTS = {"solve": solving, "hints": hints, "limits": limits, "unpruned": unpruned}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=300, help="for each number of suits")
    parser.add_argument("--suits", type=int, choices=list(PACKS))
    parser.add_argument("--seed", type=int, default=2030)
    arguments = parser.parse_args()
    for part in arguments.parts:
        for suits in [arguments.suits] if arguments.suits else PACKS:
            PARTS[part](Spider(suits), arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
