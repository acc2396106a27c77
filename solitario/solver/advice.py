"""Playouts as advice: each move with those that are to follow it."""

from collections.abc import Sequence

from solitario.engine.automatic import Auto, ready_to_go_up
from solitario.engine.cards import Card
from solitario.engine.moves import Dealt, Move
from solitario.engine.position import ANY_FOUNDATION, Area, Position
from solitario.engine.rules import Rules
from solitario.solver.playout import Situation, Stage
from solitario.solver.results import Advice
from solitario.solver.solvers import M, Solver
from solitario.solver.work import Work

AHEAD = 80  # moves of its plan that advice carries; most of so many are draws


def advice_along(stages: list[Stage]) -> dict[Situation, Advice]:
    """If a situation comes twice, its later move is kept, so the advice cannot circle."""
    advice: dict[Situation, Advice] = {}
    following: Advice | None = None
    for stage in reversed(stages):
        later = (following.move, *following.later[:AHEAD]) if following else ()
        given = Advice(stage.move, later=later)
        # A draw onto the columns fetches no one card.
        if stage.move.card is None and not isinstance(stage.outcomes[0].change, Dealt):
            draws = following.draws if following and following.aim == stage.serves else 0
            given = given._replace(aim=stage.serves, draws=draws + 1)
        following = advice.setdefault(stage.before, given)
    return advice


def advice_until_spoilt(
    solver: Solver[M], start: Situation, script: Sequence[M]
) -> Work[dict[Situation, Advice]]:
    """For a script that holds only with auto-move off: up to the move whose chain breaks it."""
    stages = (yield from solver.follow(start, script)).stages
    for count, stage in enumerate(stages, 1):
        if len(stage.outcomes) > 1:
            after = Situation(stage.outcomes[-1].position)
            if not (yield from solver.follow(after, script[stage.rest :])).whole:
                advice = advice_along(stages[:count])
                last = advice[stage.before]
                return advice | {stage.before: last._replace(auto_spoils=start.auto is Auto.ALL)}
    return advice_along(stages)


def sending_up(cards: list[Card]) -> Advice | None:
    return Advice(Move(min(cards), ANY_FOUNDATION)) if cards else None


def situation_at(rules: Rules, view: Position, auto: Auto) -> Situation:
    """A view omits the spared cards: they are those that auto-move should have taken."""
    if auto is Auto.OFF or not rules.takes_back:
        return Situation(view, auto)
    due = set(view.tops(Area.COLUMN)).intersection(ready_to_go_up(rules, view))
    spared = [card for card in due if auto is Auto.ALL or rules.is_safe(view, card)]
    return Situation(view, auto, frozenset(spared))
