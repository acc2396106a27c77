"""Words for what Enter would do: a move, its plan, or going back to before the losing one."""

from solitario.engine.cards import Card
from solitario.engine.position import Area
from solitario.narration import clearing
from solitario.narration.moves import change, joining, move
from solitario.narration.parts import naming
from solitario.narration.wording import Wording, sentences
from solitario.play.advice.useful import Gain, Option
from solitario.play.events import LostAt, Offered, Planned

_UNSAID = (Gain.GOES_UP, Gain.JOINS, Gain.CLEARS, Gain.PREPARES)
_FOR_A_CARD = (Gain.FREES, Gain.MAKES_PLACE, Gain.MAKES_ROOM, Gain.LETS_UP)


def offered(say: Wording, event: Offered) -> str:
    text = with_gain(say, event.option, say.ranks_only and event.has_twin)
    if not event.total:
        return text
    count = say("list.place", number=event.number, total=event.total)
    in_a_rank = say.ranks_only and bool(event.option.move.card)
    return sentences([text, count if say.braille else say.apart(text, count, in_a_rank)])


def planned(say: Wording, event: Planned) -> list[str]:
    """The goal, and then a part for each step."""
    goal, steps = event.goal, event.steps
    if goal:
        card = say.card(goal.card, "the") if goal.card else ""
        aim = say(f"goal.{goal.payoff}", goal.cleared, card=card, number=goal.number)
        head = naming(say("plan.for_goal", len(steps), goal=aim), *filter(None, [goal.card]))
    else:
        head = naming(say("plan.no_goal", len(steps)))
    keys = ["plan.first", *["plan.then"] * (len(steps) - 1)] if steps[1:] else ["plan.only"]
    told = zip(keys, steps, strict=True)
    return [head, *(naming(say(key, move=_step(say, one)), *_cards(one)) for key, one in told)]


def _cards(option: Option) -> list[Card]:
    return [card for card in (option.move.card or option.aim, option.move.partner) if card]


def _step(say: Wording, option: Option) -> str:
    if option.gain is not Gain.DRAWS:
        return with_gain(say, option)
    if option.aim:
        return say("plan.draw_to", card=say.card(option.aim, "to"))
    return say("plan.draws", option.size)


def with_gain(say: Wording, option: Option, with_suit: bool = False) -> str:
    gain, aim = option.gain, say.card(option.aim, "the") if option.aim else ""
    if gain is Gain.DRAWS:
        return say("gain.draw_for", option.size, aim=aim) if aim else say("move.draw")
    joins = option.joins and gain is not Gain.FINISHES
    made = (
        clearing.move(say, option.move, True) if with_suit else move(say, option.move, option.size)
    )
    text = joining(say, made, joins, "gain.joins")
    # To an expert, going up or joining its suit is reason enough.
    is_enough = (joins and len(say.suits) > 1) or option.move.target.area is Area.FOUNDATION
    is_extra = gain is Gain.STREAK or (is_enough and gain in _FOR_A_CARD)
    if gain in _UNSAID or (say.brief and is_extra):
        return text
    number = option.streak or (option.source.number if option.source else 0)
    return f"{text}, {say(f'gain.{gain}', aim=aim, number=number)}"


def lost(say: Wording, event: LostAt) -> str:
    blame = say("lost.auto") if event.automatic else change(say, event.change)
    if not event.proved:
        return say("lost.perhaps", event.ago, move=blame)
    return say("lost.exactly" if event.exact else "lost.since", event.ago, move=blame)
