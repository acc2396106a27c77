"""Words for what Enter would do: a move, or going back to before the losing one."""

from solitario.narration.moves import change, joining, move
from solitario.narration.wording import Wording, sentences
from solitario.play.advice.useful import Gain
from solitario.play.events import LostAt, Offered


def offered(say: Wording, event: Offered) -> str:
    option = event.option
    aim = say.card(option.aim, "the") if option.aim else ""
    if option.gain is Gain.DRAWS:
        text = say("gain.draw_for", option.size, aim=aim) if aim else say("move.draw")
    elif option.gain in (Gain.GOES_UP, Gain.JOINS, Gain.CLEARS) or (
        option.gain is Gain.PREPARES and not aim
    ):
        text = joining(say, move(say, option.move, option.size), option.joins, "gain.joins")
    else:
        number = option.source.number if option.source else 0
        gain = say(f"gain.{option.gain}", aim=aim, number=number)
        joins = option.joins and option.gain is not Gain.FINISHES
        text = f"{joining(say, move(say, option.move, option.size), joins, 'gain.joins')}, {gain}"
    count = say("list.place", number=event.number, total=event.total) if event.total else ""
    return sentences([text, count])


def lost(say: Wording, event: LostAt) -> str:
    blame = say("lost.auto") if event.automatic else change(say, event.change)
    if not event.proved:
        return say("lost.perhaps", event.ago, move=blame)
    return say("lost.exactly" if event.exact else "lost.since", event.ago, move=blame)
