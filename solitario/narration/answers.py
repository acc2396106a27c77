"""Words for where the player is, and how the game stands."""

from solitario.engine.cards import KING
from solitario.engine.moves import Drew
from solitario.engine.rules import Rules, Scoring
from solitario.narration import dates, focus, moves
from solitario.narration.wording import Wording, sentences
from solitario.play import events as ev


def where(say: Wording, event: ev.Where) -> str:
    parts = [focus.place(say, event.spot)]
    if event.held:
        parts.append(focus.holding(say, event.held))
    for key, piles in (("where.targets", event.targets), ("where.cramped", event.cramped)):
        if piles:
            parts.append(say(key, places=say.either([say.towards(pile) for pile in piles])))
    if event.targets == () and not event.cramped:
        parts.append(say("note.no_place"))
    return sentences(parts)


def score(say: Wording, standing: ev.Standing) -> str:
    return scored_in(say, standing.rules, standing.score, standing.moves)


def scored_in(say: Wording, rules: Rules, amount: int, made: int) -> str:
    scored, count = points(say, rules, amount), say("count.moves", made)
    # By ear, two numbers that touch are one.
    return (
        say("score.in", score=scored, moves=count) if scored[-1].isdigit() else f"{scored}, {count}"
    )


def points(say: Wording, rules: Rules, amount: int) -> str:
    if rules.scoring is Scoring.POINTS:
        return say("score.points", amount)
    return say(f"score.{rules.scoring}" if amount >= 0 else "score.minus", score=abs(amount))


def won(say: Wording, event: ev.Won) -> str:
    if event.lesson:
        return say("won.lesson")
    return sentences([_result(say, event), "" if say.terse else say("won.next")])


def won_on_leaving(say: Wording, event: ev.WonOnLeaving) -> str:
    return sentences([say("won.was_certain"), _result(say, event.won)])


def _result(say: Wording, event: ev.Won) -> str:
    standing, records = event.standing, ""
    if event.first_win:
        records = say("won.first_win", game=say.game(standing.rules))
    elif event.records == ("first",):
        records = say("won.first")
    elif event.records:
        names = ", ".join(say(f"record.{name}") for name in event.records)
        records = say("won.records", len(event.records), records=names)
    summary = f"{score(say, standing)}, {say.duration(standing.seconds)}"
    best = ""
    if event.best_score is not None and not event.records and not say.brief:
        best = say("won.best", score=points(say, standing.rules, event.best_score))
    daily = dates.daily(say, event.day) if event.day else ""
    if event.daily_streak > 1:
        daily += f", {say('daily.streak', event.daily_streak)}"
    elif event.day and not event.daily_streak:
        daily += f", {say('daily.no_streak')}"
    begun = ""
    if event.day and event.streak_begun:
        begun = say("daily.streak_begun_late" if event.day.ago > 0 else "daily.streak_begun")
    return sentences([say("won.game"), daily, records, summary, best, begun])


def resumed(say: Wording, event: ev.Resumed) -> str:
    parts = [say("resume.game", game=named(say, event.rules, event.practice))]
    if event.moves:
        parts.append(progress(say, event.moves, event.cards_up))
    last = None if say.brief else event.last
    if isinstance(last, Drew):
        if not event.rules.lineup.stock_shows:  # or the card that was heard is on the stock
            parts.append(say("resume.drawn", card=say.card(last.cards[-1])))
    elif last:
        parts.append(say("resume.last", move=moves.change(say, last)))
    return sentences(parts)


def named(say: Wording, rules: Rules, practice: bool, deal: int | None = None) -> str:
    """A stored game. One that counts for nothing must not pass for the real one."""
    name = say.game(rules, deal)
    return say("past.practice", game=name) if practice else name


def progress(say: Wording, made: int, cards_up: int) -> str:
    done = say("count.cleared" if say.clearing else "count.up", cards_up)
    done = say("count.runs", cards_up // KING) if say.of_runs else done
    return f"{say('count.moves', made)}, {done}" if cards_up else say("count.moves", made)
