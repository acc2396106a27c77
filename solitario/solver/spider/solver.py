"""Spider's solver: ever wider tries for a win take turns with the complete search."""

from collections.abc import Generator, Sequence
from random import Random

from solitario.engine.judge import judge
from solitario.engine.moves import Move, Moved, Outcome
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation, Stage
from solitario.solver.results import Verdict
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.spider.attempt import attempt
from solitario.solver.spider.costs import FOR_SOLVING
from solitario.solver.spider.detours import without_detours
from solitario.solver.spider.hints import SpiderHinter
from solitario.solver.spider.packed import DEAL, Shift, columns_of, draws_of, moves_of
from solitario.solver.spider.proof import search_all
from solitario.solver.work import Work, saying

FIRST_WIDTH = {1: 60, 2: 100, 4: 300}  # by the number of suits
WIDEST = 2000  # letting go of a wider round's positions would hold up a key
# Tries for a shorter win, each with its width and what a move costs.
SHORTENING = {1: ((300, 14), (300, 20)), 2: ((400, 7), (400, 10)), 4: ((700, 3), (700, 5))}


class SpiderSolver(Solver[Move]):
    """Its scripts are the engine's moves, with faces for cards so that any double will do."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._suits = int(rules.options["suits"])

    def find_win(self, start: Situation, budget: Budget) -> Work[Playout | Verdict]:
        if start.position.won:
            return Playout([], start.position, whole=True)
        line = yield from self._decide(start, budget)
        if isinstance(line, Verdict):
            return line
        win = yield from self._played(start, line)
        return win if win.end.won else Verdict.UNKNOWN

    def _decide(self, start: Situation, budget: Budget) -> Work[list[Shift] | Verdict]:
        columns, draws = columns_of(start.position), draws_of(start.position)
        costs = usual = FOR_SOLVING[self._suits]
        width, random = FIRST_WIDTH[self._suits], Random(0)
        proof = search_all(columns, draws, budget)
        while budget.states > 0:
            before = budget.states
            line = yield from budget.run(attempt(costs, columns, draws, width), budget.states)
            if line is not None:
                return line
            # With draws to come the complete search seldom ends, so it gets a smaller share.
            share = max((before - budget.states) // (1 + len(draws) ** 2), 500)
            line = yield from budget.run(proof, share)
            if line is not Verdict.UNKNOWN:
                return Verdict.UNWINNABLE if line is None else line
            costs, width = usual.varied(random), min(width * 3 // 2, WIDEST)
        return Verdict.UNKNOWN

    def shortened(self, win: Playout) -> Generator[Playout, None, Playout]:
        if not win.stages:
            return win
        position = win.stages[0].before.position
        columns, draws = columns_of(position), draws_of(position)
        win = yield from saying(win, self._straightened(win, _line_of(win)))
        for width, move in SHORTENING[self._suits]:
            costs = FOR_SOLVING[self._suits]._replace(move=move)
            line = yield from saying(win, attempt(costs, columns, draws, width))
            if line:
                win = yield from saying(win, self._straightened(win, line))
        yield win
        return win

    def _straightened(self, win: Playout, line: list[Shift]) -> Work[Playout]:
        """The line without its detours, if that beats the win."""
        start = win.stages[0].before
        line = yield from without_detours(
            columns_of(start.position), draws_of(start.position), line
        )
        if len(line) >= len(win.stages):
            return win
        other = yield from self._played(start, line)
        return other if other.end.won else win

    def script(self, stages: Sequence[Stage], chains: bool = False) -> list[Move]:
        moves = (stage.move for stage in stages)
        return [move._replace(card=move.card and move.card.face) for move in moves]

    def follow(self, start: Situation, script: Sequence[Move]) -> Work[Playout]:
        stages: list[Stage] = []
        for rest, move in enumerate(script, 1):
            played = judge(self.rules, start.position, move)
            if not isinstance(played, Outcome):
                break
            outcomes = [played, *self.rules.forced(played.position)]
            exact = played.change.move
            stages.append(Stage(start, exact, outcomes, exact.card, rest))
            start = start._replace(position=outcomes[-1].position)
            if rest % 20 == 0:
                yield None
        return Playout(stages, start.position, whole=len(stages) == len(script))

    def _played(self, start: Situation, line: list[Shift]) -> Work[Playout]:
        return self.follow(start, moves_of(start.position, line))

    def hinter(self) -> Hinter:
        return SpiderHinter(self)


def _line_of(win: Playout) -> list[Shift]:
    changes = (stage.outcomes[0].change for stage in win.stages)
    return [
        (one.source.number - 1, one.target.number - 1, len(one.cards))
        if isinstance(one, Moved)
        else DEAL
        for one in changes
    ]
