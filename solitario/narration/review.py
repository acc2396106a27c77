"""Words for the review of a game."""

from solitario.narration import moves, offers
from solitario.narration.wording import Wording
from solitario.play import events as ev


def reviewed(say: Wording, event: ev.Reviewed) -> list[str]:
    if event.blame:
        number, move = event.blame.number, _blamed(say, event.blame)
        parts = [say(f"fate.{event.fate}", number=number, total=event.moves, move=move)]
    else:
        parts = [say(f"fate.{event.fate}", moves=say("count.moves", event.moves))]
    if event.solver_moves is not None:
        parts.append(say("end.solver", event.solver_moves))
    if event.better and event.blame and event.blame.by_auto and event.blame.played:
        return [*parts, say("review.without_auto"), say("review.accept")]
    if event.better:
        better = offers.offered(say, ev.Offered(event.better))
        key = "review.instead" if event.blame else "review.next"
        return [*parts, say(key, move=better), say("review.accept")]
    return parts if event.blame else [*parts, say("review.at_deal")]


def place(say: Wording, event: ev.ReviewPlace) -> str:
    if not event.number:
        return say("review.at_deal")
    where = say("review.place", number=event.number, total=event.total)
    return f"{where}, {say('review.losing')}" if event.losing else where


def end(say: Wording, event: ev.ReviewEnd) -> str:
    if event.won and event.last:
        return say("review.winning_move", move=moves.change(say, event.last))
    return say("review.finished" if event.won else "review.no_more")


def _blamed(say: Wording, blame: ev.Blame) -> str:
    if blame.played is None:
        return say("lost.auto")
    move = moves.change(say, blame.played)
    return say("review.auto_after", move=move) if blame.by_auto else move
