"""Finding a win in Golf, TriPeaks or Pyramid, and one with no needless draw."""

from collections.abc import Generator, Sequence

from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.clearing.hints import ClearingHinter
from solitario.solver.clearing.wins import winning_moves
from solitario.solver.general.scripts import Placing, follow, placings, script_of
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Verdict
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.work import Work, saying

SHORTENING = 20_000  # states for each try


class ClearingSolver(Solver[Placing]):
    script = staticmethod(script_of)

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def find_win(self, start: Situation, budget: Budget) -> Work[Playout | Verdict]:
        found = yield from winning_moves(self.rules, start.position, budget)
        if isinstance(found, Verdict):
            return found
        win = yield from self.follow(start, placings(found))
        return win if win.end.won else Verdict.UNKNOWN

    def shortened(self, win: Playout) -> Generator[Playout, None, Playout]:
        """Search again, since the win may be a mended one, and then with ever fewer passes."""
        if not win.stages:
            return win
        start = win.stages[0].before
        redeals = start.position.redeals
        while redeals >= 0:
            budget, fewer = Budget(SHORTENING), start.position._replace(redeals=redeals)
            found = yield from saying(win, winning_moves(self.rules, fewer, budget))
            yield from saying(win, budget.release())
            if isinstance(found, Verdict):
                break
            other = yield from saying(win, self.follow(start, placings(found)))
            if other.end.won and len(other.stages) < len(win.stages):
                yield (win := other)
            redeals = min(redeals, start.position.redeals - other.end.redeals) - 1
        return win

    def follow(self, start: Situation, script: Sequence[Placing]) -> Work[Playout]:
        return follow(self.rules, start, script)

    def hinter(self) -> Hinter:
        return ClearingHinter(self.rules)
