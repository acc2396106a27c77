"""Words for the statistics of one kind of game."""

from solitario.engine.rules import Rules
from solitario.narration import answers
from solitario.narration.wording import Wording, sentences
from solitario.play.menus.contents import Entry, Item
from solitario.play.records import RECENT, Tally


def label(say: Wording, item: Item, tally: Tally) -> str:
    match item.entry:
        case Entry.FIGURES:
            return in_full(say, tally)
        case Entry.FIGURE:
            return figure(say, tally, item.name)
        case Entry.YES_RESET:
            return say("entry.yes_reset")
    return _headline(say, tally)


def in_full(say: Wording, tally: Tally) -> str:
    others = (figure(say, tally, name) for name in tally.figures if name != "count")
    return sentences([_headline(say, tally), *others])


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
    parts = answers.points(say, rules, score), say("count.moves", moves), say.duration(seconds)
    return ", ".join(parts)


def _headline(say: Wording, tally: Tally) -> str:
    return f"{say.game(tally.rules)}: {figure(say, tally, 'count')}"
