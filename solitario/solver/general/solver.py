"""Finding a win in any game, and cutting its detours."""

from collections.abc import Generator, Sequence

from solitario.engine.automatic import Auto
from solitario.engine.position import Area
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.general.hints import GeneralHinter
from solitario.solver.general.scripts import Placing, follow, script_of
from solitario.solver.general.search import Tree, search
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Verdict
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.work import Work, saying


class GeneralSolver(Solver[Placing]):
    script = staticmethod(script_of)

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def find_win(self, start: Situation, budget: Budget) -> Work[Playout | Verdict]:
        if start.position.won:
            return Playout([], start.position, whole=True)
        tree = Tree(self.rules, start, budget)
        found = yield from budget.run(search(self.rules, tree), budget.states)
        if found is None and start.auto is Auto.OFF:  # the player can always switch it off
            return Verdict.UNWINNABLE
        if not isinstance(found, int):
            return Verdict.UNKNOWN
        win = yield from self.follow(start, script_of((yield from tree.stages_to(found))))
        return win if win.end.won else Verdict.UNKNOWN

    def shortened(self, win: Playout) -> Generator[Playout, None, Playout]:
        """Leave out each move in turn, the last first, and see whether the rest still wins."""
        if not win.stages:
            return win
        start, stages, script = win.stages[0].before, win.stages, script_of(win.stages)
        for at in reversed(range(len(stages))):
            if stages[at].move.target.area is not Area.FOUNDATION:
                rest = yield from saying(win, self.follow(stages[at].before, script[at + 1 :]))
                if rest.end.won:
                    script[at:] = script_of(rest.stages)
                yield win
        shorter = yield from saying(win, self.follow(start, script))
        yield (win := shorter if shorter.end.won else win)
        return win

    def follow(self, start: Situation, script: Sequence[Placing]) -> Work[Playout]:
        return follow(self.rules, start, script)

    def hinter(self) -> Hinter:
        return GeneralHinter(self)
