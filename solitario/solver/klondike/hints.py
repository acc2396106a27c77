"""Fair hints. They are given only the player's view, so no unseen card can sway them."""

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Outcome
from solitario.engine.position import ANY_FOUNDATION, Position, View
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, advice_until_spoilt
from solitario.solver.klondike.digging import stand_ins, ways_to_dig
from solitario.solver.one_pack.plan import Situation, follow, takes_back, with_chain
from solitario.solver.planner import Planner
from solitario.solver.results import Advice
from solitario.solver.work import Work

STATES = 300_000  # for winning a game in which every card has been seen


class Hinter:
    """Each plan ends with a card turned or the game won, and is followed to its end."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._planner = Planner(rules, must_end=True)
        self._digging: dict[Situation, Advice] = {}
        self._expected: list[Situation] = []  # where the last hint was given, and where it leads

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        """None when nothing useful is left."""
        situation = self._situation(stand_ins(view), auto)
        if situation.position == view:
            advice = yield from self._planner.advice(situation, STATES)
        else:
            advice = yield from self._dig(view, situation)
        advice = advice or _sending_up(_ready(view))
        if advice and isinstance(
            played := judge(self._rules, situation.position, advice.move), Outcome
        ):
            self._expected = [situation, with_chain(self._rules, situation, played)[1]]
        return advice

    def _dig(self, view: View, situation: Situation) -> Work[Advice | None]:
        safe = [card for card in _ready(view) if self._rules.is_safe(view, card)]
        if situation not in self._digging:
            if safe:
                return _sending_up(safe)
            self._digging = yield from self._plan_digging(view, situation)
        advice = self._digging.get(situation)
        if advice is None:
            return Advice(DRAW) if UNSEEN in view.stock else None
        if advice.move == DRAW and view.waste and view.waste[-1] in safe:
            return _sending_up([view.waste[-1]])
        return advice

    def _plan_digging(self, view: View, situation: Situation) -> Work[dict[Situation, Advice]]:
        plans = yield from ways_to_dig(self._rules, view)
        for plan in plans:
            playout = yield from follow(self._rules, situation, plan)
            # Stop where a card turns: the moves after that would depend on its stand-in.
            for count, stage in enumerate(playout.stages, 1):
                if stage.outcomes[-1].position.down != view.down:
                    return advice_along(playout._replace(stages=playout.stages[:count]))
        for plan in plans:
            # Taking back a card, only for auto-move to send it up again, could go on for ever.
            if not takes_back(plan):
                return (yield from advice_until_spoilt(self._rules, situation, plan))
        return {}

    def _situation(self, position: Position, auto: Auto) -> Situation:
        """A view does not say which cards auto-move spares, but the last hint or the table may."""
        for situation in self._expected:
            if (situation.position, situation.auto) == (position, auto):
                return situation
        if auto is Auto.OFF or not self._rules.takes_back:
            return Situation(position, auto)
        lasts = {cards[-1] for cards in position.columns if cards}
        spared = [
            card
            for card in _ready(position)
            if card in lasts and (auto is Auto.ALL or self._rules.is_safe(position, card))
        ]
        return Situation(position, auto, frozenset(spared))


def _ready(position: Position) -> list[Card]:
    return [card for card in position.playable() if position.goes_up(card)]


def _sending_up(cards: list[Card]) -> Advice | None:
    return Advice(Move(min(cards), ANY_FOUNDATION)) if cards else None
