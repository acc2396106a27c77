"""A hint's plan as far as the player can see it, and what would become of it without its move."""

from collections.abc import Iterator
from typing import NamedTuple

from solitario.engine.cards import UNSEEN
from solitario.engine.judge import judge
from solitario.engine.moves import Change, Dealt, FinishedRun, Move, Moved, Outcome, Refusal
from solitario.engine.position import STOCK, WASTE, Area, Pile, Position
from solitario.engine.rules import Rules
from solitario.solver.playout import Situation, Stage, with_chain
from solitario.solver.results import Advice

MOST_MOVES = 16  # not counting draws


class Dependent(NamedTuple):
    """A later change, the player's or automatic, that cannot come without the first move."""

    stage: int
    change: Change
    before: Position  # as the plan has it
    instead: Position  # as it would be without the first move


def in_sight(rules: Rules, now: Situation, advice: Advice) -> list[Stage]:
    """The plan played on a view, up to an unseen card or to a game that finishes by itself."""
    stages: list[Stage] = []
    moves = 0
    for rest, move in enumerate((advice.move, *advice.later), 1):
        if moves == MOST_MOVES or isinstance(played := judge(rules, now.position, move), Refusal):
            break
        outcomes, after = with_chain(rules, now, played)
        stages.append(Stage(now, move, outcomes, move.card, rest))
        now, moves = after, moves + bool(move.card)
        if UNSEEN in now.position.face_up() or rules.forced(now.position):
            break
    return stages


def dependents(rules: Rules, stages: list[Stage]) -> Iterator[Dependent]:
    """What is refused without the first move, which is no draw, however the others are taken.

    Taken to the letter, a move may fail only because its parent is in another column. Taken
    loosely, it may land on a card that a later move needs.
    """
    strictly = {(one.stage, one.change) for one in _refused(rules, stages, loosely=False)}
    refused = _refused(rules, stages, loosely=True)
    return (one for one in refused if (one.stage, one.change) in strictly)


def _refused(rules: Rules, stages: list[Stage], loosely: bool) -> Iterator[Dependent]:
    """Replays the plan without its first move, passing over what is refused."""
    instead, before = stages[0].before.position, stages[0].outcomes[0].position
    for index, stage in enumerate(stages):
        for after, change in stage.outcomes[1:] if index == 0 else stage.outcomes:
            if reached := _somehow(rules, instead, before, Outcome(after, change), loosely):
                instead = reached
            else:
                yield Dependent(index, change, before, instead)
            before = after


def _somehow(
    rules: Rules, position: Position, before: Position, planned: Outcome, loosely: bool
) -> Position | None:
    """Make a planned change in another position. `loosely`, any pile like its target will do."""
    after, change = planned
    if isinstance(change, FinishedRun):
        return next((run.position for run in rules.finished_runs(position)), None)
    if isinstance(change, Dealt) or (isinstance(change, Moved) and rules.pairs_cards):
        moves = [change.move]
    elif isinstance(change, Moved):
        parent, target = before.last(change.target), change.target
        alike = [
            pile
            for pile in rules.piles_of(Pile(target.area))
            if ((last := position.last(pile)) and last.face) == (parent and parent.face)
        ]
        anywhere = target if target.area is Area.COLUMN else Pile(target.area)
        moves = [Move(change.cards[0], pile) for pile in (*(alike if loosely else ()), anywhere)]
    else:
        # One card more in the waste only changes how many draws it takes to reach another.
        return position.with_cards({pile: after.cards(pile) for pile in (STOCK, WASTE)})
    verdicts = (judge(rules, position, move) for move in moves)
    return next((one.position for one in verdicts if isinstance(one, Outcome)), None)
