"""Words for the statistics of one kind of game."""

from solitario.engine.rules import Rules
from solitario.narration import answers
from solitario.narration.wording import Wording, sentences
from solitario.play.records import RECENT, Tally


def in_full(say: Wording, tally: Tally) -> str:
    others = (figure(say, tally, name) for name in tally.figures if name != "count")
    return sentences([headline(say, tally), *others])


def figure(say: Wording, tally: Tally, name: str) -> str:
    match name:
        case "recent":
            return say("stats.recent", games=RECENT, won=say("stats.won", tally.recent_won))
        case "streak":
            return say("stats.streak", streak=tally.streak, best=tally.best_streak)
        case "daily":
            return say("stats.daily", streak=tally.daily_streak, best=tally.best_daily_streak)
        case "records":
            return say("stats.records", figures=records(say, tally))
        case "averages":
            means = tally.mean_score, tally.mean_moves, tally.mean_seconds
            return say("stats.averages", figures=result(say, tally.rules, *means))
    parts = [say("stats.played", tally.played), say("stats.won", tally.won)]
    share = [say("value.percent", amount=tally.percent_won)] if tally.won else []
    return ", ".join(parts + share)


def records(say: Wording, tally: Tally) -> str:
    if tally.best_seconds is None and tally.best_score is not None:  # of a game that was not won
        return answers.points(say, tally.rules, tally.best_score)
    return result(say, tally.rules, tally.best_score, tally.fewest_moves, tally.best_seconds)


def result(
    say: Wording, rules: Rules, score: int | None, moves: int | None, seconds: int | None
) -> str:
    """In the order of a win's announcement. Empty if there is no such result."""
    if score is None or moves is None or seconds is None:
        return ""
    parts = answers.scored_in(say, rules, score, moves), say.duration(seconds)
    return ", ".join(parts)


def headline(say: Wording, tally: Tally) -> str:
    game, count = say.game(tally.rules), figure(say, tally, "count")
    return say("stats.apart", game=game, count=count) if game[-1].isdigit() else f"{game}: {count}"
