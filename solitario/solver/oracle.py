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
# Looking back takes several searches. Each gets less, and half as much after each unknown.
STATES_LOOKING_BACK = 200_000
MOST_UNKNOWN = 3
BRISK = 120_000, 100_000  # in the place of those two, where a long search seldom decides more


class Oracle:
    """Gives one game's verdict, its next winning move, or its last winnable step.

    It owns a planner, so what one answer found serves the next.
    """

    def __init__(self, rules: Rules) -> None:
        self._planner = Planner(solver_for(rules))

    def verdict(self, position: Position) -> Work[Verdict]:
        return self._planner.verdict(position, STATES)

    def has_won(self, position: Position) -> bool:
        """Whether it holds a win from there already."""
        return self._planner.known(position) is Verdict.WINNABLE

    def has_lost(self, position: Position) -> bool:
        return self._planner.known(position) is Verdict.UNWINNABLE

    def outlook(self, game: Game, auto: Auto, brisk: bool = False) -> Work[Outlook]:
        history = [step.position for step in game.steps[: game.index + 1]]
        spared = frozenset() if auto is Auto.OFF else game.step.spared
        # The game may move on before the work starts, so all that it needs is copied now.
        now, states = Situation(game.position, auto, spared), (STATES, STATES_LOOKING_BACK)
        return self._outlook(history, now, frozenset(game.seen), *(BRISK if brisk else states))

    def _outlook(
        self, history: list[Position], now: Situation, seen: Set[Card], states: int, back: int
    ) -> Work[Outlook]:
        verdict = yield from self._planner.verdict(now.position, states)
        if verdict is not Verdict.WINNABLE:
            return (yield from self._look_back(history, verdict, back))
        advice = yield from self._planner.advice(now, states)
        if advice and advice.aim not in seen:
            advice = advice._replace(aim=None, draws=0)
        return Outlook(verdict, advice)

    def _look_back(self, history: list[Position], verdict: Verdict, most: int) -> Work[Outlook]:
        """A lost game stays lost, so halving the steps finds the move that lost it.

        A step left unknown is probably lost, so the steps before it are searched first.
        """
        won, lost = -1, len(history) - 1
        for index, position in enumerate(history):
            if self._planner.known(position) is Verdict.WINNABLE:
                won = index
            if index % 100 == 99:
                yield None
        unknown: set[int] = set()
        while between := _still_to_search(won, lost, unknown):
            index = between[len(between) // 2]
            states = most >> min(len(unknown), MOST_UNKNOWN)
            found = yield from self._planner.verdict(history[index], states)
            if found is Verdict.WINNABLE:
                won = index
            elif found is Verdict.UNWINNABLE:
                lost, verdict = index, found
            else:
                unknown.add(index)
        exact = verdict is Verdict.UNWINNABLE and lost == won + 1
        return Outlook(verdict, None, won if won >= 0 else None, exact)


def _still_to_search(won: int, lost: int, unknown: Set[int]) -> list[int]:
    """The steps up to the first unknown one. Then, while few are unknown, those after it."""
    first = min((index for index in unknown if index > won), default=lost)
    if won + 1 < min(first, lost):
        return list(range(won + 1, min(first, lost)))
    if len(unknown) >= MOST_UNKNOWN:
        return []
    return [index for index in range(won + 1, lost) if index not in unknown]
