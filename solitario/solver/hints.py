"""Fair hints. They are given only the player's view, so no unseen card can sway them."""

from solitario.engine.automatic import Auto, is_safe
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import ANY_FOUNDATION, Position, View
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, advice_until_spoilt
from solitario.solver.answers import Advice
from solitario.solver.digging import stand_ins, ways_to_dig
from solitario.solver.plan import BACK, Spot, follow
from solitario.solver.planner import Planner
from solitario.solver.work import Work

FREECELL_STATES = 400_000
KLONDIKE_STATES = 40_000


class Hinter:
    """Each plan ends with a card turned or the game won, and is followed to its end."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._planner = Planner(rules)
        self._digging: dict[Spot, Advice] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        """None when nothing useful is left."""
        if any(UNSEEN in cards for cards in (*view.columns, view.stock)):
            advice = yield from self._dig(view, auto)
        else:
            states = KLONDIKE_STATES if self._rules.draw else FREECELL_STATES
            advice = yield from self._planner.advice(self._spot(view, auto), states)
        if advice and advice.aim and view.find(advice.aim) is None:
            return advice._replace(aim=None)
        return advice or _sending_up(_ready(view))

    def _dig(self, view: View, auto: Auto) -> Work[Advice | None]:
        spot = self._spot(stand_ins(view), auto)
        safe = [card for card in _ready(view) if is_safe(self._rules, view, card)]
        if spot not in self._digging:
            if safe:
                return _sending_up(safe)
            self._digging = yield from self._plan_digging(view, spot)
        advice = self._digging.get(spot)
        if advice is None:
            return Advice(DRAW) if UNSEEN in view.stock else None
        if advice.move == DRAW and view.waste and view.waste[-1] in safe:
            return _sending_up([view.waste[-1]])
        return advice

    def _plan_digging(self, view: View, spot: Spot) -> Work[dict[Spot, Advice]]:
        plans = yield from ways_to_dig(self._rules, view)
        for plan in plans:
            route = yield from follow(self._rules, spot, plan)
            # What follows the turning of a card would rest on its stand-in.
            for count, stage in enumerate(route.stages, 1):
                if stage.outcomes[-1].position.down != view.down:
                    return advice_along(route._replace(stages=route.stages[:count]))
        for plan in plans:
            # Taking back a card, only for auto-move to send it up again, could go on for ever.
            if all(place < BACK for _, place in plan):
                return (yield from advice_until_spoilt(self._rules, spot, plan))
        return {}

    def _spot(self, position: Position, auto: Auto) -> Spot:
        """A card that auto-move has left in a column is taken to be one that it spares."""
        if auto is Auto.OFF or not self._rules.takes_back:
            return Spot(position, auto)
        lasts = {cards[-1] for cards in position.columns if cards}
        spared = [
            card
            for card in _ready(position)
            if card in lasts and (auto is Auto.ALL or is_safe(self._rules, position, card))
        ]
        return Spot(position, auto, frozenset(spared))


def _ready(position: Position) -> list[Card]:
    lasts = [cards[-1] for cards in (*position.columns, position.waste) if cards]
    return [card for card in (*lasts, *position.cells) if card and position.goes_up(card)]


def _sending_up(cards: list[Card]) -> Advice | None:
    return Advice(Move(min(cards), ANY_FOUNDATION)) if cards else None
