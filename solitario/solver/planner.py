"""One game's verdicts and plans, kept so that advice goes on where it left off."""

from solitario.engine.automatic import Auto
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.advice import advice_along, advice_until_spoilt
from solitario.solver.budget import Budget
from solitario.solver.one_pack.plan import Plan, Playout, Situation, plan_of, takes_back
from solitario.solver.one_pack.wins import find_win, find_win_with_auto, shortened, winning_playout
from solitario.solver.results import Advice, Verdict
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
        self._advice: dict[Situation, Advice] = {}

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

    def advice(self, situation: Situation, states: int) -> Work[Advice | None]:
        """The next move of a win. None if the game is over, or not known to be winnable."""
        verdict = yield from self.verdict(situation.position, states)
        if (
            verdict is Verdict.WINNABLE
            and situation not in self._advice
            and not situation.position.won
        ):
            # A newer playout overrides an older one, so advice never leads back to the older.
            self._advice.update((yield from self._advise(situation, self._latest, states)))
        return self._advice.get(situation)

    def _decide(self, position: Position, states: int) -> Work[None]:
        if len(self._wins) + len(self._lost) + len(self._tried) > MOST_KEPT:
            self._wins, self._lost, self._tried, self._advice = {}, set(), {}, {}
        found: Playout | Verdict | None
        found = yield from winning_playout(self._rules, Situation(position), self._latest)
        if not found:
            budget = yield from self._fresh_budget(states)
            found = yield from find_win(self._rules, position, budget)
        if isinstance(found, Playout):
            self._keep(found)
        elif found is Verdict.UNWINNABLE:
            self._lost.update(_by_drawing(self._rules, position))
        else:
            self._tried.update(dict.fromkeys(_by_drawing(self._rules, position), states))
        yield from self._budget.release()

    def _advise(
        self, situation: Situation, plan: Plan, states: int
    ) -> Work[dict[Situation, Advice]]:
        playout = yield from winning_playout(self._rules, Situation(situation.position), plan)
        assert playout, "every plan kept has been replayed from here"
        playout = yield from shortened(self._rules, playout)
        self._keep(playout)
        plan = plan_of(playout)
        if situation.auto is not Auto.OFF:
            playout = yield from winning_playout(self._rules, situation, plan)
            if not playout:
                budget = yield from self._fresh_budget(states // 4)
                playout = yield from find_win_with_auto(self._rules, situation, budget)
                yield from budget.release()
                if not playout and self._must_end and takes_back(plan):
                    return {}
                if not playout:
                    return (yield from advice_until_spoilt(self._rules, situation, plan))
                playout = yield from shortened(self._rules, playout)
            self._keep(playout)
        return advice_along(playout)

    def _fresh_budget(self, states: int) -> Work[Budget]:
        yield from self._budget.release()  # a cancelled search may have left its tables
        self._budget = Budget(states)
        return self._budget

    def _keep(self, playout: Playout) -> None:
        plan, done = plan_of(playout, automatic=True), 0
        for stage in playout.stages:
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
