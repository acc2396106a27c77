"""Where the telling of a plan ends: at a gain that needs its first move."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import dropwhile, takewhile
from typing import NamedTuple

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.moves import Change, Dealt, FinishedRun, Moved
from solitario.engine.position import Area, Position
from solitario.engine.rules import Rules
from solitario.solver.foresight import dependents
from solitario.solver.playout import Stage

FEW = 6  # moves, not counting draws: about what a listener can keep in mind


class Payoff(StrEnum):
    # For good.
    FINISH = auto()  # a whole run
    TURN = auto()  # a card of column `number`
    SEND_UP = auto()
    FREE = auto()  # for auto-move to send up
    CLEAR = auto()
    # On the way.
    EMPTY = auto()  # column `number`
    JOIN = auto()  # `card` to the next of its suit
    DRAW = auto()  # onto the columns, once they are filled
    SEE = auto()  # what a draw brings


_ON_THE_WAY = (Payoff.EMPTY, Payoff.JOIN, Payoff.DRAW)


class Goal(NamedTuple):
    payoff: Payoff
    card: Card | None = None
    number: int = 0
    cleared: int | None = None  # how many cards


def up_to_payoff(rules: Rules, stages: list[Stage]) -> tuple[Goal | None, list[Stage]]:
    """A near gain for good, or else the first of any kind. With none, the next few moves."""
    if not _moves(stages) and UNSEEN in stages[-1].outcomes[0].position.face_up():
        return Goal(Payoff.SEE), stages
    if rules.only_clears:
        return _streak(stages)
    goals = [(goal, stages[: index + 1]) for index, goal in _goals(rules, stages)]
    near = [each for each in goals if _moves(each[1]) <= FEW]
    lasting = [(goal, way) for goal, way in near if goal.payoff not in _ON_THE_WAY]
    # That a move sends its own card up is no news, so say what that leads to.
    news = [(goal, way) for goal, way in lasting if len(way) > 1 or goal.card != way[0].move.card]
    onward = [(goal, way) for goal, way in near if len(way) > 1]
    few = [stage for at, stage in enumerate(stages) if _moves(stages[:at]) < FEW]
    return next(iter(news or lasting or onward or goals), (None, few))


def _moves(stages: list[Stage]) -> int:
    return sum(bool(stage.move.card) for stage in stages)


def _streak(stages: list[Stage]) -> tuple[Goal | None, list[Stage]]:
    """Any draws, and the moves up to the next one."""
    after_draws = list(dropwhile(lambda stage: not stage.move.card, stages))
    moves = list(takewhile(lambda stage: stage.move.card, after_draws))
    way = stages[: len(stages) - len(after_draws) + len(moves)]
    cleared = way[0].before.position.cards_left - way[-1].outcomes[-1].position.cards_left
    return Goal(Payoff.CLEAR, cleared=cleared) if cleared else None, way


def _goals(rules: Rules, stages: list[Stage]) -> Iterator[tuple[int, Goal]]:
    """Each with the index of its stage. Draws at the start count as part of the first move."""
    changes = ([change for _, change in stage.outcomes] for stage in stages)
    first = next((at for at, made in enumerate(changes) if Moved in map(type, made)), None)
    if first is None:
        return
    needed = {(first, change) for _, change in stages[first].outcomes}
    if stages[first].move.card:
        needed |= {(first + one.stage, one.change) for one in dependents(rules, stages[first:])}
    start = stages[0].before.position
    for index, stage in enumerate(stages):
        goals = [
            _goal(rules, start, after, change, automatic=at > 0)
            for at, (after, change) in enumerate(stage.outcomes)
            if (index, change) in needed
        ]
        if found := list(filter(None, goals)):
            yield index, min(found, key=lambda goal: list(Payoff).index(goal.payoff))


def _goal(
    rules: Rules, start: Position, after: Position, change: Change, automatic: bool
) -> Goal | None:
    if isinstance(change, FinishedRun):
        return Goal(Payoff.FINISH)
    if not isinstance(change, Moved):
        return Goal(Payoff.DRAW) if isinstance(change, Dealt) else None
    card, source = change.cards[0], change.source
    if change.turned:
        return Goal(Payoff.TURN, number=source.number)
    if change.target.area is Area.FOUNDATION:
        was_up = any(card in cards for cards in start.of(Area.FOUNDATION))
        return None if was_up else Goal(Payoff.FREE if automatic else Payoff.SEND_UP, card)
    if after.columns.count(()) > start.columns.count(()) and source.area is Area.COLUMN:
        columns = enumerate(zip(start.columns, after.columns, strict=True), 1)
        if not after.cards(source):  # it may only have held these cards for a while
            return Goal(
                Payoff.EMPTY, number=next(n for n, (was, now) in columns if was and not now)
            )
    joins = rules.collects_runs and rules.headway(after) > rules.headway(start)
    under = after.cards(change.target)[: -len(change.cards)]
    is_joined = joins and under and rules.runs_on(card, under[-1])
    return Goal(Payoff.JOIN, card) if is_joined else None
