"""Fair hints for any game. They get only the player's view, so no unseen card can sway them."""

from solitario.engine.automatic import Auto
from solitario.engine.position import Position, View
from solitario.engine.unseen import unseen_count
from solitario.solver.advice import advice_along, situation_at
from solitario.solver.general.scripts import Placing
from solitario.solver.general.ways import way_on
from solitario.solver.planner import Planner
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.work import Work

STATES = 2500  # to choose among the ways on
ENDING_STATES = 40_000  # to find a win once every card has been seen
SHUFFLES = 40


class GeneralHinter(Hinter):
    """The hints of one game. It owns the plan being followed, and a planner for the ending.

    Each plan ends with a new card seen or with progress, and is followed to its end.
    """

    def __init__(self, solver: Solver[Placing]) -> None:
        self._rules, self._planner = solver.rules, Planner(solver, must_end=True)
        self._plan: dict[tuple[Position, Auto], Advice] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        if (view, auto) not in self._plan:
            now = situation_at(self._rules, view, auto)
            all_seen = not unseen_count(view)
            if all_seen and (advice := (yield from self._planner.advice(now, ENDING_STATES))):
                return advice
            plan = advice_along((yield from way_on(self._rules, now, STATES, SHUFFLES)))
            self._plan = {(before.position, auto): advice for before, advice in plan.items()}
        return self._plan.get((view, auto))
