"""Klondike's fair hints. They get only the player's view, so no unseen card can sway them."""

from itertools import takewhile

from solitario.engine.automatic import Auto, ready_to_go_up
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import WASTE, Position, View
from solitario.solver.advice import advice_along, advice_until_spoilt, sending_up, situation_at
from solitario.solver.klondike.digging import stand_ins, ways_to_dig
from solitario.solver.one_pack.codes import coding_of
from solitario.solver.one_pack.plan import BACK, UP, Intent, Plan
from solitario.solver.planner import HINT_STATES, Planner
from solitario.solver.playout import Playout, Situation, with_chain
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.work import Work


class KlondikeHinter(Hinter):
    """The hints of one game. It owns the plan being followed, and a planner for the ending.

    Each plan ends with a card turned or the game won, and is followed to its end.
    """

    def __init__(self, solver: Solver[Intent]) -> None:
        self._solver, self._rules = solver, solver.rules
        self._planner = Planner(solver, must_end=True)
        self._digging: dict[Situation, Advice] = {}
        self._expected: list[Situation] = []  # where the last hint was given, and where it leads

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        now = self._situation(stand_ins(self._rules.pack, view), auto)
        if now.position == view:
            advice = yield from self._planner.advice(now, HINT_STATES)
        else:
            advice = yield from self._dig(view, now)
        if advice:
            self._expected = self._reached_by(now, advice)
        return advice

    def _dig(self, view: View, situation: Situation) -> Work[Advice | None]:
        if situation not in self._digging:
            if safe := self._safe_cards(view):
                return sending_up(safe)
            self._digging = yield from self._plan_digging(view, situation)
        return self._digging.get(situation, Advice(DRAW) if UNSEEN in view.stock else None)

    def _safe_cards(self, position: Position) -> list[Card]:
        ready = ready_to_go_up(self._rules, position)
        return [card for card in ready if self._rules.is_safe(position, card)]

    def _plan_digging(self, view: View, situation: Situation) -> Work[dict[Situation, Advice]]:
        plans = yield from ways_to_dig(self._rules, view)
        for plan in plans:
            playout = yield from self._follow_sending_up(situation, plan)
            # Stop where a card turns: the moves after that would depend on its stand-in.
            for count, stage in enumerate(playout.stages, 1):
                if stage.outcomes[-1].position.down != view.down:
                    return advice_along(playout.stages[:count])
        for plan in plans:
            # Taking back a card, only for auto-move to send it up again, could go on for ever.
            if all(place < BACK for _, place in plan):
                return (yield from advice_until_spoilt(self._solver, situation, plan))
        return {}

    def _follow_sending_up(self, situation: Situation, plan: Plan) -> Work[Playout]:
        """A safe card that the plan would draw past goes up on the way, unless that breaks it."""
        playout = yield from self._solver.follow(situation, plan)
        for before, move, _, _, rest in playout.stages:
            card = before.position.last(WASTE)
            if move == DRAW and card and card in self._safe_cards(before.position):
                up = coding_of(self._rules.pack).codes[card], UP
                longer = [*plan[:rest], up, *plan[rest:]]
                other = yield from self._follow_sending_up(situation, longer)
                return other if other.whole else playout
        return playout

    def _reached_by(self, now: Situation, advice: Advice) -> list[Situation]:
        """From here to wherever the hint may be followed: Enter makes its draws all at once."""
        draws = list(takewhile(DRAW.__eq__, (advice.move, *advice.later)))
        reached = [now]
        for move in draws or [advice.move]:
            if isinstance(played := judge(self._rules, reached[-1].position, move), Outcome):
                reached.append(with_chain(self._rules, reached[-1], played)[1])
        return reached

    def _situation(self, position: Position, auto: Auto) -> Situation:
        """A view omits the spared cards, so work them out from the last hint or the table."""
        for situation in self._expected:
            if (situation.position, situation.auto) == (position, auto):
                return situation
        return situation_at(self._rules, position, auto)
