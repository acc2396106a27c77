"""Finding a win in Klondike or FreeCell, and making it short."""

from abc import abstractmethod
from collections.abc import Generator, Sequence
from typing import Any

from solitario.engine.automatic import Auto
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.one_pack.plan import Intent, Plan, follow, plan_of
from solitario.solver.one_pack.search import Graph, best_first, shorten
from solitario.solver.playout import Playout, Situation, Stage
from solitario.solver.results import Verdict
from solitario.solver.solvers import Solver
from solitario.solver.work import Work, saying

# Each beam's width and pull, and the length of win above which it is worth its time.
BEAMS = ((20, 0, 0), (16, 16, 88), (20, 8, 115), (40, 25, 150), (60, 6, 150), (40, 14, 170))


class OnePackSolver(Solver[Intent]):
    """A solver whose scripts are plans. Each game adds `decide`, `graph` and `hinter`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def decide(self, position: Position, budget: Budget) -> Work[Plan | Verdict]:
        """A plan that wins with auto-move off, or the verdict if none was found."""

    @abstractmethod
    def graph(self, start: Situation) -> Graph[Any]:
        """The game with its draws and auto-moves, weighted for finding a short win."""

    def script(self, stages: Sequence[Stage], chains: bool = False) -> list[Intent]:
        return plan_of(self.rules.pack, stages, chains)

    def follow(self, start: Situation, script: Plan) -> Work[Playout]:
        return follow(self.rules, start, script)

    def find_win(self, start: Situation, budget: Budget) -> Work[Playout | Verdict]:
        if start.position.won:
            return Playout([], start.position, whole=True)
        if start.auto is Auto.OFF:
            found = yield from self.decide(start.position, budget)
        else:
            found = yield from budget.run(best_first(self.graph(start), budget), budget.states)
        if isinstance(found, Verdict):
            return found if start.auto is Auto.OFF else Verdict.UNKNOWN  # a graph proves no loss
        win = yield from self.follow(start, found)
        return win if win.end.won else Verdict.UNKNOWN

    def shortened(self, win: Playout) -> Generator[Playout, None, Playout]:
        for width, pull, length in BEAMS:
            if len(win.stages) > length:
                win = yield from saying(win, self._shorter(win, width, pull))
                yield win
        return win

    def _shorter(self, win: Playout, width: int, pull: int) -> Work[Playout]:
        graph = self.graph(start := win.stages[0].before)
        line = yield from graph.line_of(self.script(win.stages))
        if not line or graph.estimate(line[-1][0]):
            return win
        other = yield from self.follow(start, (yield from shorten(graph, line, width, pull)))
        return other if other.end.won and len(other.stages) <= len(win.stages) else win
