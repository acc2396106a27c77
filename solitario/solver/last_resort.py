"""Hints that go on while any seen card can make progress, though no win is in sight."""

from solitario.engine.automatic import Auto
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, situation_at
from solitario.solver.general.ways import way_on
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, hinter_for
from solitario.solver.work import Work

STATES = 20  # for choosing among the last moves, which hardly matter


class TirelessHinter(Hinter):
    """A game's own hints and, where it has none, the general search's way to some progress.

    That way is followed to its end before the game's hinter is asked again, so the two cannot
    undo each other's moves.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._own = rules, hinter_for(rules)
        self._way: dict[tuple[Position, Auto], Advice | None] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        if (view, auto) not in self._way:
            if advice := (yield from self._own.hint(view, auto)):
                return advice
            now = situation_at(self._rules, view, auto)
            # The deeper search may wander on its way, so it comes second.
            stages = yield from way_on(self._rules, now, STATES, nearest_first=True)
            stages = stages or (yield from way_on(self._rules, now, STATES))
            way = advice_along(stages)
            self._way = {(view, auto): None}
            self._way.update({(before.position, auto): way[before] for before in way})
        return self._way[view, auto]

    def prepare(self) -> Work[None]:
        return self._own.prepare()
