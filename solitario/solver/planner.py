"""One game's verdicts and wins, kept so that advice goes on where it left off."""

from typing import Generic

from solitario.engine.automatic import Auto
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Dealt, Moved, Outcome
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, advice_until_spoilt
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.results import Advice, Verdict
from solitario.solver.solvers import M, Solver
from solitario.solver.work import Work

MOST_KEPT = 5000  # positions; many more would make the garbage collector's pauses felt
HINT_STATES = 600_000  # for a hint in a game whose cards have all been seen: as many as for V


class Planner(Generic[M]):
    """Asks a variant's solver about one game's positions, and remembers the answers.

    It owns the verdicts, the scripts that win, the advice along them and the running search's
    budget. All are consistent at every yield, so its work may be dropped at any of them. It
    must be dropped before other work starts, which frees its tables. With `must_end` it offers no
    take-back that auto-move might undo, since that could repeat for ever.
    """

    def __init__(self, solver: Solver[M], must_end: bool = False) -> None:
        self._solver, self._must_end = solver, must_end
        self._budget = Budget()
        self._wins: dict[Position, tuple[list[M], int]] = {}  # a script, and where to take it up
        self._lost: set[Position] = set()
        self._tried: dict[Position, int] = {}  # the most states that left it unknown
        self._latest: list[M] = []
        self._advice: dict[Situation, Advice] = {}

    def known(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def verdict(self, position: Position, states: int) -> Work[Verdict]:
        if self.known(position) is Verdict.UNKNOWN and self._tried.get(position, 0) < states:
            yield from self._decide(position, states)
        if position in self._wins:
            script, start = self._wins[position]
            self._latest = script[start:]
        return self.known(position)

    def advice(self, start: Situation, states: int) -> Work[Advice | None]:
        """The next move of a win. None if the game is over, or not known to be winnable."""
        verdict = yield from self.verdict(start.position, states)
        if verdict is Verdict.WINNABLE and start not in self._advice and not start.position.won:
            # A newer win's advice replaces an older one's, so the two cannot form a circle.
            self._advice.update((yield from self._advise(start, states)))
        return self._advice.get(start)

    def has_advice(self, start: Situation) -> bool:
        return start in self._advice

    def first_win(self, start: Situation, states: int) -> Work[Playout | None]:
        """A win as it was found, not shortened. None if there is none, or auto-move breaks it."""
        if start.auto is Auto.ALL and self.known(start.position) is Verdict.UNKNOWN:
            # It would break most wins that were found without it.
            if isinstance(found := (yield from self._search(start, states // 50)), Playout):
                self._keep(found)
            yield from self._budget.release()
        if (yield from self.verdict(start.position, states)) is not Verdict.WINNABLE:
            return None
        win = yield from self._solver.follow(start, self._latest)
        return win if win.end.won else None

    def _decide(self, position: Position, states: int) -> Work[None]:
        if len(self._wins) + len(self._lost) + len(self._tried) > MOST_KEPT:
            self._wins, self._lost, self._tried, self._advice = {}, set(), {}, {}
        mended = yield from self._solver.follow(Situation(position), self._latest)
        found = mended if mended.end.won else (yield from self._search(Situation(position), states))
        if isinstance(found, Playout):
            self._keep(found)
        elif found is Verdict.UNWINNABLE:
            self._lost.update(_by_drawing(self._solver.rules, position))
        else:
            self._tried.update(dict.fromkeys(_by_drawing(self._solver.rules, position), states))
        yield from self._budget.release()

    def _advise(self, start: Situation, states: int) -> Work[dict[Situation, Advice]]:
        win = yield from self._solver.follow(Situation(start.position), self._latest)
        assert win.end.won, "every script kept has been replayed from here"
        win = yield from self._solver.shortened(win)
        self._keep(win)
        if start.auto is Auto.OFF:
            return advice_along(win.stages)
        script = self._solver.script(win.stages)
        with_auto = yield from self._solver.follow(start, script)
        if not with_auto.end.won:
            found = yield from self._search(start, states // 4)
            yield from self._budget.release()
            if isinstance(found, Verdict):
                if self._must_end and _takes_back(win):
                    return {}
                return (yield from advice_until_spoilt(self._solver, start, script))
            with_auto = yield from self._solver.shortened(found)
        self._keep(with_auto)
        return advice_along(with_auto.stages)

    def _search(self, start: Situation, states: int) -> Work[Playout | Verdict]:
        yield from self._budget.release()  # a cancelled search may have left its tables
        self._budget = Budget(states)
        return (yield from self._solver.find_win(start, self._budget))

    def _keep(self, win: Playout) -> None:
        script: list[M] = []
        for stage in win.stages:
            self._wins[stage.before.position] = script, len(script)
            script += self._solver.script([stage], chains=True)


def _takes_back(win: Playout) -> bool:
    changes = (change for stage in win.stages for _, change in stage.outcomes)
    return any(isinstance(one, Moved) and one.source.area is Area.FOUNDATION for one in changes)


def _by_drawing(rules: Rules, position: Position) -> set[Position]:
    """The position, and all that drawing onto a waste leads to, none of which is any better.

    A draw onto the columns is left out: the search that follows it is a new and smaller one.
    """
    positions = {position}
    while isinstance(drawn := judge(rules, position, DRAW), Outcome):
        if isinstance(drawn.change, Dealt) or (position := drawn.position) in positions:
            break
        positions.add(position)
    return positions
