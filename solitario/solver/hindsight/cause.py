"""Whether the losing move was a mistake or bad luck, by what the player had seen."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.game import Step
from solitario.engine.judge import judge
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import View, view_of
from solitario.engine.rules import Rules
from solitario.solver.hindsight.shuffles import unseen_count
from solitario.solver.hindsight.weighing import Weight, weigh
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.results import Cause
from solitario.solver.work import Work

RECENT = 16  # the last steps, at any of which the player may have asked for a new plan


class Judgement(NamedTuple):
    cause: Cause
    view: View  # what had been seen before the move
    better: Move | None = None  # on the cards seen. None if every card was, when any win will do
    hinted: bool = False


def judged(
    rules: Rules, line: Sequence[Step], fatal: int, mode: Auto, ever_seen: Set[Card]
) -> Work[Judgement]:
    """Of the step with the index `fatal`, which lost a game that could be won.

    Cards that only an undone move showed do not count against the player, since it is not known
    when that was. They may have changed the hint, though.
    """
    seen = yield from _seen_along(line)
    steps, seen, glimpsed = line[: fatal + 1], seen[: fatal + 1], ever_seen - seen[-1]
    view = view_of(steps[-2].position, seen[-2])
    if (played := steps[-1].played) is None:
        return Judgement(Cause.UNKNOWN, view)
    hinted = yield from _is_hinted(rules, steps, seen, mode)
    if not hinted and glimpsed:
        hinted = yield from _is_hinted(rules, steps, [then | glimpsed for then in seen], mode)
    if unseen_count(view) < 2:  # one would be known by elimination
        return Judgement(Cause.UNKNOWN if hinted else Cause.MISTAKE, view, hinted=hinted)
    weighed = yield from weigh(rules, view, played.move, mode, briefly=hinted)
    if weighed.weight is Weight.WORSE and not hinted:
        return Judgement(Cause.MISTAKE, view, weighed.better)
    cause = Cause.LUCK if weighed.weight is Weight.SOUND else Cause.UNKNOWN
    return Judgement(cause, view, hinted=hinted)


def _seen_along(steps: Sequence[Step]) -> Work[list[frozenset[Card]]]:
    seen, along = frozenset[Card](), []
    for step in steps:
        shown = step.position.face_up()
        along.append(seen := seen if shown <= seen else seen | shown)
        if len(along) % 100 == 0:
            yield None
    return along


def _is_hinted(
    rules: Rules, steps: Sequence[Step], seen: Sequence[frozenset[Card]], mode: Auto
) -> Work[bool]:
    """Whether H could have offered the last move.

    A hint goes on with the plan of the one before, and a plan ends when a new card is seen. So
    hints are followed afresh from there, and from each recent step after it.
    """
    last = len(steps) - 2
    first = seen.index(seen[last])
    # With every card seen a hint is the start of a win, whenever that was planned.
    recent = RECENT if unseen_count(view_of(steps[last].position, seen[last])) else 1
    for start in dict.fromkeys([first, *range(last, max(first, last - recent), -1)]):
        hinter = TirelessHinter(rules)
        for at in range(start, last + 1):
            if (made := steps[at + 1].played) is None:
                continue
            view = view_of(steps[at].position, seen[at])
            advice = yield from hinter.hint(view, mode)
            yield None
            if not (advice and _are_alike(rules, view, advice.move, made.move)):
                break
        else:
            return True
    return False


def _are_alike(rules: Rules, view: View, one: Move, other: Move) -> bool:
    """They differ at most in which cell or empty column they take."""
    ours, theirs = judge(rules, view, one), judge(rules, view, other)
    assert isinstance(ours, Outcome) and isinstance(theirs, Outcome)
    return rules.key(ours.position) == rules.key(theirs.position)
