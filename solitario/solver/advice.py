"""Playouts as advice: each move with the card that it works towards."""

from collections.abc import Sequence

from solitario.engine.automatic import Auto, ready_to_go_up
from solitario.engine.cards import Card
from solitario.engine.moves import Dealt, FinishedRun, Move, Moved
from solitario.engine.position import ANY_FOUNDATION, Area, Position
from solitario.engine.rules import Rules
from solitario.solver.playout import Situation, Stage
from solitario.solver.results import Advice
from solitario.solver.solvers import M, Solver
from solitario.solver.work import Work


def advice_along(stages: list[Stage]) -> dict[Situation, Advice]:
    """If a situation comes twice, its later move is kept, so the advice cannot circle."""
    advice: dict[Situation, Advice] = {}
    goal: Card | None = None
    given = None
    for stage in reversed(stages):
        goal = _achieved(stage) or goal
        if isinstance(stage.outcomes[0].change, Dealt):
            goal, given = None, Advice(stage.move)  # it fetches no one card, and buries them all
        elif stage.move.card is None:
            later = given.draws if given and given.aim == stage.serves else 0
            given = Advice(stage.move, stage.serves, later + 1)
        else:
            given = Advice(stage.move, None if goal == stage.move.card else goal)
        advice.setdefault(stage.before, given)
    return advice


def advice_until_spoilt(
    solver: Solver[M], start: Situation, script: Sequence[M]
) -> Work[dict[Situation, Advice]]:
    """For a script that holds only with auto-move off: up to the move whose chain breaks it."""
    playout = yield from solver.follow(start, script)
    advice, kept = advice_along(playout.stages), {}
    for stage in playout.stages:
        kept[stage.before] = given = advice[stage.before]
        if len(stage.outcomes) > 1:
            after = Situation(stage.outcomes[-1].position)
            if not (yield from solver.follow(after, script[stage.rest :])).whole:
                kept[stage.before] = given._replace(auto_spoils=start.auto is Auto.ALL)
                break
    return kept


def sending_up(cards: list[Card]) -> Advice | None:
    return Advice(Move(min(cards), ANY_FOUNDATION)) if cards else None


def situation_at(rules: Rules, view: Position, auto: Auto) -> Situation:
    """A view omits the spared cards: they are those that auto-move should have taken."""
    if auto is Auto.OFF or not rules.takes_back:
        return Situation(view, auto)
    due = set(view.tops(Area.COLUMN)).intersection(ready_to_go_up(rules, view))
    spared = [card for card in due if auto is Auto.ALL or rules.is_safe(view, card)]
    return Situation(view, auto, frozenset(spared))


def _achieved(stage: Stage) -> Card | None:
    for _, change in stage.outcomes:
        if isinstance(change, Moved) and (change.turned or change.target.area is Area.FOUNDATION):
            return change.cards[0]
        if isinstance(change, FinishedRun):
            return stage.move.card
    return None
