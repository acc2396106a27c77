"""A move against its rivals, over shuffles of the unseen cards. It gets only the player's view."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice
from math import sqrt
from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.judge import judge
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import Position, View
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.deals import has_difficulty, verdict_on
from solitario.solver.hindsight.shuffles import shuffles
from solitario.solver.playout import Playout, Situation, with_chain
from solitario.solver.results import Difficulty, Verdict
from solitario.solver.solvers import hinter_for, solver_for
from solitario.solver.work import Work

SOLVED, STATES = 16, 4000  # the shuffles that the solver tries, and its states for each
HOPELESS, PROMISING = 1, 6  # wins among those: at most, and at least
SUSPECT, FAR = 4, 9  # how many more of them a rival wins
PLAYED, ROUND = 48, 12  # the shuffles that are played out without peeking, and how many at a time
CLEAR, DOUBTFUL = 3.0, 2.0  # a rival's lead, in standard errors


class Weight(Enum):
    SOUND = auto()
    UNCLEAR = auto()
    WORSE = auto()


class Weighed(NamedTuple):
    weight: Weight
    better: Move | None = None


def weigh(rules: Rules, view: View, move: Move, mode: Auto, briefly: bool = False) -> Work[Weighed]:
    """With `briefly` it looks only for a hopeless move.

    The solver sees every card, so it overrates both moves. It is believed alone only where the
    move loses even so. Any other difference has to show in play that does not peek.
    """
    worlds, after = [], []
    for world in islice(shuffles(rules, view), PLAYED):
        worlds.append(world)
        after.append(_after(rules, world, move, mode))
        yield None
    verdicts: list[Verdict] = []
    for position in after[:SOLVED]:
        verdicts.append((yield from verdict_on(rules, position, STATES)))
        if briefly and verdicts.count(Verdict.WINNABLE) > HOPELESS:
            return Weighed(Weight.SOUND)
        yield None
    wins = verdicts.count(Verdict.WINNABLE)
    rivals = yield from _rivals(rules, view, worlds[:SOLVED], after[0], wins <= HOPELESS)
    most = 0
    for rival in rivals if wins <= HOPELESS else ():
        enough = PROMISING + 3 * wins
        most = max(most, (yield from _solved(rules, worlds[:SOLVED], rival, enough, enough)))
        if most >= enough:
            return Weighed(Weight.WORSE, rival)
    lead = 0.0
    if rivals and not briefly:
        lead = yield from _lead(rules, (_after(rules, at, rivals[0]) for at in worlds), after)
        if wins > HOPELESS and lead < CLEAR and wins + SUSPECT <= SOLVED:
            most = yield from _solved(rules, worlds[:SOLVED], rivals[0], SOLVED, wins + SUSPECT)
    if lead >= CLEAR or (lead >= 1 and most >= wins + FAR):
        return Weighed(Weight.WORSE, rivals[0])
    # A move that never won may be as bad as it can be.
    in_doubt = most >= wins + SUSPECT or (not wins and (most or Verdict.UNKNOWN in verdicts))
    return Weighed(Weight.UNCLEAR if in_doubt or lead >= DOUBTFUL else Weight.SOUND)


def _after(rules: Rules, world: Position, move: Move, mode: Auto = Auto.OFF) -> Position:
    played = judge(rules, world, move)
    assert isinstance(played, Outcome)
    return with_chain(rules, Situation(world, mode), played)[1].position


def _rivals(
    rules: Rules, view: View, worlds: list[Position], played: Position, widely: bool
) -> Work[list[Move]]:
    """The hint and, if that is not enough, the moves that the solver's wins start with."""
    hint = yield from hinter_for(rules).hint(view, Auto.OFF)
    rivals = {rules.key(_after(rules, worlds[0], hint.move)): hint.move} if hint else {}
    rivals.pop(rules.key(played), None)
    for world in worlds[: SOLVED // 4] if widely or not rivals else ():
        budget = Budget(STATES)
        win = yield from solver_for(rules).find_win(Situation(world), budget)
        yield from budget.release()
        if isinstance(win, Playout) and len(rivals) < 3:
            first = win.stages[0].move
            if (key := rules.key(_after(rules, worlds[0], first))) != rules.key(played):
                rivals.setdefault(key, first)
    return list(rivals.values())


def _solved(rules: Rules, worlds: list[Position], move: Move, enough: int, least: int) -> Work[int]:
    """How many the solver wins after the move, until it has `enough` or cannot have the `least`."""
    wins = 0
    for tried, world in enumerate(worlds, 1):
        verdict = yield from verdict_on(rules, _after(rules, world, move), STATES)
        yield None
        wins += verdict is Verdict.WINNABLE
        if wins == enough or tried - wins > len(worlds) - least:
            break
    return wins


def _lead(rules: Rules, rival: Iterable[Position], played: list[Position]) -> Work[float]:
    """How far the rival is ahead in standard errors, when the strategy of easy deals plays on."""
    ahead = behind = 0
    lead = 0.0
    for tried, (theirs, ours) in enumerate(zip(rival, played, strict=True), 1):
        they_win = yield from has_difficulty(rules, theirs, Difficulty.EASY)
        we_win = yield from has_difficulty(rules, ours, Difficulty.EASY)
        if they_win and not we_win:
            # The strategy may have a blind spot that a player has not.
            ahead += (yield from verdict_on(rules, ours, STATES)) is not Verdict.WINNABLE
        yield None
        behind += we_win and not they_win
        lead = (ahead - behind) / sqrt(ahead + behind or 1)
        # It stops once the lead is clear, or is growing too slowly to become so.
        if tried % ROUND == 0 and not CLEAR > lead >= sqrt(tried / PLAYED) * DOUBTFUL:
            break
    return lead
