"""One game's verdicts and plans, kept so that advice goes on where it left off."""

from solitario.engine.automatic import Auto
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, advice_until_spoilt
from solitario.solver.answers import Advice, Verdict
from solitario.solver.budget import Budget
from solitario.solver.plan import Plan, Route, Spot, plan_of, takes_back
from solitario.solver.wins import find_win, find_win_with_auto, shortened, winning_route
from solitario.solver.work import Work

MOST_KEPT = 5000  # positions; many more would make the garbage collector's pauses felt


class Planner:
    """What it keeps is whole at every yield, so a search may be dropped at any of them.

    With `must_end` it offers no take-back that auto-move might undo, however long the player
    ignores the warning.
    """

    def __init__(self, rules: Rules, must_end: bool = False) -> None:
        self._rules, self._must_end = rules, must_end
        self._budget = Budget()
        self._wins: dict[Position, tuple[Plan, int]] = {}  # a plan, and where to take it up
        self._lost: set[Position] = set()
        self._tried: dict[Position, int] = {}  # the most states that left it unknown
        self._latest: Plan = ()
        self._advice: dict[Spot, Advice] = {}

    def known(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def verdict(self, position: Position, states: int) -> Work[Verdict]:
        if self.known(position) is Verdict.UNKNOWN and self._tried.get(position, 0) < states:
            yield from self._decide(position, states)
        if position in self._wins:
            plan, start = self._wins[position]
            self._latest = plan[start:]
        return self.known(position)

    def advice(self, spot: Spot, states: int) -> Work[Advice | None]:
        """The next move of a win. None if the game is over, or not known to be winnable."""
        verdict = yield from self.verdict(spot.position, states)
        if verdict is Verdict.WINNABLE and spot not in self._advice and not spot.position.won:
            # A newer route overrides an older one, so advice never leads back to the older.
            self._advice.update((yield from self._advise(spot, self._latest, states)))
        return self._advice.get(spot)

    def _decide(self, position: Position, states: int) -> Work[None]:
        if len(self._wins) + len(self._lost) + len(self._tried) > MOST_KEPT:
            self._wins, self._lost, self._tried, self._advice = {}, set(), {}, {}
        found: Route | Verdict | None
        found = yield from winning_route(self._rules, Spot(position), self._latest)
        if not found:
            budget = yield from self._fresh_budget(states)
            found = yield from find_win(self._rules, position, budget)
        if isinstance(found, Route):
            self._keep(found)
        elif found is Verdict.UNWINNABLE:
            self._lost.update(_by_drawing(self._rules, position))
        else:
            self._tried.update(dict.fromkeys(_by_drawing(self._rules, position), states))
        yield from self._budget.release()

    def _advise(self, spot: Spot, plan: Plan, states: int) -> Work[dict[Spot, Advice]]:
        route = yield from winning_route(self._rules, Spot(spot.position), plan)
        assert route, "every plan kept has been replayed from here"
        route = yield from shortened(self._rules, route)
        self._keep(route)
        plan = plan_of(route)
        if spot.auto is not Auto.OFF:
            route = yield from winning_route(self._rules, spot, plan)
            if not route:
                budget = yield from self._fresh_budget(states // 4)
                route = yield from find_win_with_auto(self._rules, spot, budget)
                yield from budget.release()
                if not route and self._must_end and takes_back(plan):
                    return {}
                if not route:
                    return (yield from advice_until_spoilt(self._rules, spot, plan))
                route = yield from shortened(self._rules, route)
            self._keep(route)
        return advice_along(route)

    def _fresh_budget(self, states: int) -> Work[Budget]:
        yield from self._budget.release()  # a cancelled search may have left its tables
        self._budget = Budget(states)
        return self._budget

    def _keep(self, route: Route) -> None:
        plan, done = plan_of(route, automatic=True), 0
        for stage in route.stages:
            self._wins[stage.before.position] = plan, done
            done += len(stage.outcomes) - (stage.move.card is None)


def _by_drawing(rules: Rules, position: Position) -> set[Position]:
    """The position, and all that drawing leads to, none of which is any better."""
    positions = {position}
    while isinstance(drawn := judge(rules, position, DRAW), Outcome):
        if (position := drawn.position) in positions:
            break
        positions.add(position)
    return positions
