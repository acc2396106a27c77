"""Words for the review of a game."""

from solitario.narration import moves, offers
from solitario.narration.wording import Wording, sentences
from solitario.play import events as ev


def reviewed(say: Wording, event: ev.Reviewed) -> list[str]:
    blame = event.blame
    if blame:
        judged = event.cause in (ev.Cause.MISTAKE, ev.Cause.LUCK)
        key = f"cause.{event.cause}" if judged else f"fate.{event.fate}"
        parts = [say(key, number=blame.number, total=event.moves, move=_blamed(say, blame))]
        parts += _why(say, event, blame)
    else:
        parts = [say(f"fate.{event.fate}", moves=say("count.moves", event.moves))]
    if event.solver_moves is not None:
        parts.append(say("end.solver", event.solver_moves))
    parts += [_stretch(say, stretch) for stretch in event.stretches]
    if event.better and blame and blame.by_auto and blame.played:
        parts.append(say("review.without_auto"))
    elif event.better:
        better = offers.with_gain(say, event.better)
        parts.append(say("review.instead" if blame else "review.next", move=better))
    return parts


def offer(say: Wording, event: ev.ReviewOffer) -> str:
    if stretch := event.stretch:
        if event.told and not stretch.whole:
            return say("review.see_first", first=stretch.first)
        if event.told:
            return say("review.see_win")
        return sentences([_stretch(say, stretch), say("review.see_way")])
    assert event.better
    better = say("review.next", move=offers.with_gain(say, event.better))
    return sentences(["" if event.told else better, say("review.accept")])


def place(say: Wording, event: ev.ReviewPlace) -> str:
    if event.shorter and event.number:
        return say("review.shorter_place", number=event.number, total=event.total)
    where = say(
        "review.place" if event.number else "review.at_deal", number=event.number, total=event.total
    )
    where = f"{where}, {say('review.losing')}" if event.losing else where
    return sentences([where, offer(say, event.offer)]) if event.offer else where


def end(say: Wording, event: ev.ReviewEnd) -> str:
    if event.won and event.last:
        return say("review.winning_move", move=moves.change(say, event.last))
    return say("review.finished" if event.won else "review.no_more")


def way_ended(say: Wording, event: ev.WayEnded) -> str:
    last = event.winning and say("review.winning_move", move=moves.change(say, event.winning))
    return sentences([last or say("review.way_ends"), say("review.own_moves")])


def _blamed(say: Wording, blame: ev.Blame) -> str:
    if blame.played is None:
        return say("lost.auto")
    move = moves.change(say, blame.played)
    return say("review.auto_after", move=move) if blame.by_auto else move


def _why(say: Wording, event: ev.Reviewed, blame: ev.Blame) -> list[str]:
    if harm := blame.harm:
        return [say(f"harm.{harm.damage}", card=say.card(harm.card, "the") if harm.card else "")]
    if event.cause is ev.Cause.LUCK:
        return [say("review.sound")]
    if event.cause is ev.Cause.UNKNOWN and event.fate is ev.Fate.LOST and blame.played:
        return [say("review.hinted" if blame.hinted else "review.unclear")]
    return []


def _stretch(say: Wording, stretch: ev.Stretch) -> str:
    first, last, needed, whole = stretch
    if whole:
        return say("end.solver", needed)
    if needed:
        return say("stretch.shorter", needed, first=first, last=last)
    return say(
        "stretch.needless" if first < last else "stretch.one_needless", first=first, last=last
    )
