"""FreeCell's hints. No card is hidden, so a fair hint is the next move of a win."""

from solitario.engine.automatic import Auto, ready_to_go_up
from solitario.engine.position import View
from solitario.solver.advice import advice_along, sending_up
from solitario.solver.one_pack.plan import Intent
from solitario.solver.planner import HINT_STATES, Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.work import Work

SHORT = 30  # moves; such a win is shortened in no time, and a needless move in it would stand out


class FreeCellHinter(Hinter):
    """The hints of one game. It owns a planner.

    Shortening a win takes ten times as long as finding it, so a new win is given as it was found
    until a card goes up. The rest is shortened before it is offered, and followed to its end. No
    card comes back down, so hints cannot circle.
    """

    def __init__(self, solver: Solver[Intent]) -> None:
        self._rules, self._planner = solver.rules, Planner(solver)
        self._hasty: dict[Situation, Advice] = {}  # the start of a new win
        self._after: Situation | None = None  # where that leads

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        now = Situation(view, auto)
        if now not in self._hasty:
            self._hasty = {}
            if now != self._after and not self._planner.has_advice(now):
                yield from self._hurry(now)
        advice = self._hasty.get(now) or (yield from self._planner.advice(now, HINT_STATES))
        return advice or sending_up(ready_to_go_up(self._rules, view))

    def prepare(self) -> Work[None]:
        if self._hasty and self._after:
            yield from self._planner.advice(self._after, HINT_STATES)

    def _hurry(self, now: Situation) -> Work[None]:
        win = yield from self._planner.first_win(now, HINT_STATES)
        if win is None:
            return
        # A mended win may come back to where it starts.
        last_here = max((at for at, one in enumerate(win.stages) if one.before == now), default=0)
        if len(stages := win.stages[last_here:]) > SHORT:
            up = now.position.cards_up
            ends = (at for at, one in enumerate(stages) if one.before.position.cards_up > up)
            if end := next(ends, None):
                self._hasty, self._after = advice_along(stages[:end]), stages[end].before
