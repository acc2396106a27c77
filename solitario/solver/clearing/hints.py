"""Fair hints. They get only the player's view, so no unseen card can sway them."""

from solitario.engine.automatic import Auto
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along
from solitario.solver.clearing.pairing import next_pairs
from solitario.solver.clearing.streaks import next_streak
from solitario.solver.general.scripts import follow, placings
from solitario.solver.playout import Situation
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter
from solitario.solver.work import Work


class ClearingHinter(Hinter):
    """The hints of one game. It owns a plan, which holds until a new card is seen."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._plan: dict[Position, Advice] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        if view not in self._plan and not view.won:
            choose = next_pairs if self._rules.pairs_cards else next_streak
            moves = yield from choose(self._rules, view)
            playout = yield from follow(self._rules, Situation(view), placings(moves))
            plan = advice_along(playout.stages)
            self._plan = {before.position: advice for before, advice in plan.items()}
        return self._plan.get(view)
