"""The solver's advice as the player is told it: a move with its reason, and the plan behind it."""

from itertools import groupby

from solitario.engine.moves import DRAW, Moved
from solitario.engine.position import WASTE, View
from solitario.engine.rules import Rules
from solitario.play.advice.useful import Gain, Option, appraise
from solitario.play.events import Planned
from solitario.solver.foresight import in_sight
from solitario.solver.payoffs import Payoff, up_to_payoff
from solitario.solver.playout import Situation, Stage
from solitario.solver.reasons import purpose_of
from solitario.solver.results import Advice

# These are worth saying whatever comes next.
_PLAIN = (Gain.TURNS, Gain.FINISHES, Gain.EMPTIES, Gain.DEAD_END)


def explained(rules: Rules, now: Situation, advice: Advice) -> tuple[Option, Planned]:
    """`now` holds the player's view, so neither can tell of an unseen card."""
    stages = in_sight(rules, now, advice)
    option = _with_reason(rules, stages)
    goal, way = up_to_payoff(rules, stages)
    steps = _steps(rules, way)
    if option.gain is Gain.DRAWS and steps[0].aim:
        option = steps[0]
    elif option.gain is Gain.DRAWS and advice.aim and now.position.find(advice.aim):
        option = option._replace(aim=advice.aim, size=advice.draws)
    if goal and goal.payoff is Payoff.SEND_UP and len(steps) == 1:
        goal = None  # it would say the move twice
    return option, Planned(goal, steps)


def _with_reason(rules: Rules, stages: list[Stage]) -> Option:
    option = appraise(rules, View(stages[0].before.position), stages[0].move)
    is_idle = option.gain is Gain.EMPTIES and rules.only_clears  # such a column takes no card
    if option.gain is Gain.DRAWS or (option.gain in _PLAIN and not is_idle):
        return option
    if purpose := purpose_of(rules, stages):
        return option._replace(gain=Gain(purpose.service), aim=purpose.card, streak=purpose.streak)
    if option.gain in (Gain.PLAYS_WASTE, Gain.GOES_UP):
        return option
    return option._replace(gain=Gain.PREPARES, aim=None)


def _steps(rules: Rules, way: list[Stage]) -> tuple[Option, ...]:
    """The moves without reasons. Draws in a row are one step, up to the card that is wanted."""
    changes = [change for stage in way for _, change in stage.outcomes]
    played = {card for change in changes if isinstance(change, Moved) for card in change.played}
    steps = []
    for are_draws, group in groupby(way, key=lambda stage: stage.move == DRAW):
        stages = list(group)
        if are_draws:
            top = stages[-1].outcomes[0].position.last(WASTE)
            steps.append(
                Option(DRAW, Gain.DRAWS, aim=top if top in played else None, size=len(stages))
            )
        else:
            options = (appraise(rules, View(one.before.position), one.move) for one in stages)
            steps += [option._replace(gain=Gain.PREPARES, aim=None) for option in options]
    return tuple(steps)
