"""Can this game still be won, and if not, where was it lost? It looks at every card."""

from collections.abc import Set

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.game import Game
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.planner import Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Outlook, Verdict
from solitario.solver.solvers import solver_for
from solitario.solver.work import Work

STATES = 600_000
# Looking back takes several searches. Each gets less, and only a few may end as unknown.
STATES_LOOKING_BACK = 200_000
MOST_UNKNOWN = 3


class Oracle:
    """Gives one game's verdict, its next winning move, or its last winnable step.

    It owns a planner, so what one answer found serves the next. Raises KeyError if the variant has
    no solver.
    """

    def __init__(self, rules: Rules) -> None:
        self._planner = Planner(solver_for(rules))

    def verdict(self, position: Position) -> Work[Verdict]:
        return self._planner.verdict(position, STATES)

    def has_won(self, position: Position) -> bool:
        """Whether it holds a win from there already."""
        return self._planner.known(position) is Verdict.WINNABLE

    def outlook(self, game: Game, auto: Auto) -> Work[Outlook]:
        history = [step.position for step in game.steps[: game.index + 1]]
        spared = frozenset() if auto is Auto.OFF else game.step.spared
        # The game may move on before the work starts, so all that it needs is copied now.
        return self._outlook(history, Situation(game.position, auto, spared), frozenset(game.seen))

    def _outlook(self, history: list[Position], now: Situation, seen: Set[Card]) -> Work[Outlook]:
        verdict = yield from self.verdict(now.position)
        if verdict is Verdict.UNWINNABLE:
            return (yield from self._look_back(history))
        advice = yield from self._planner.advice(now, STATES)
        if advice and advice.aim not in seen:
            advice = advice._replace(aim=None, draws=0)
        return Outlook(verdict, advice)

    def _look_back(self, history: list[Position]) -> Work[Outlook]:
        """A lost game stays lost, so halving the steps finds the move that lost it."""
        won, lost = -1, len(history) - 1
        for index, position in enumerate(history):
            if self._planner.known(position) is Verdict.WINNABLE:
                won = index
            if index % 100 == 99:
                yield None
        unknown: set[int] = set()
        while len(unknown) < MOST_UNKNOWN and (
            between := [index for index in range(won + 1, lost) if index not in unknown]
        ):
            index = between[len(between) // 2]
            verdict = yield from self._planner.verdict(history[index], STATES_LOOKING_BACK)
            if verdict is Verdict.WINNABLE:
                won = index
            elif verdict is Verdict.UNWINNABLE:
                lost = index
            else:
                unknown.add(index)
        return Outlook(Verdict.UNWINNABLE, None, won if won >= 0 else None, lost == won + 1)
