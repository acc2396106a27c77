"""Words for games that have been played, and for their menus."""

from solitario.engine.rules import Rules, Scoring
from solitario.narration import answers, dates, statistics
from solitario.narration.wording import Wording, capital, sentences
from solitario.play import events as ev
from solitario.play.daily import Day
from solitario.play.menus.items import DailyDeal, PastGame
from solitario.play.records import Summary


def phrase(say: Wording, key: str, game: Rules | Summary) -> str:
    """An entry takes what it needs of these."""
    if isinstance(game, Rules):
        return say(key, game=say.game(game))
    deal = answers.named(say, game.rules, game.practice, game.deal)
    return say(key, game=_name(say, game), deal=deal, progress=_progress(say, game))


def past_game(say: Wording, past: PastGame) -> str:
    """A daily deal is known by its own day. Any deal's number waits for the game's menu."""
    game, begun = past
    own_day = game.daily and begun._replace(date=game.daily.day)
    when = _daily(say, own_day) if own_day else dates.weekday(say, begun)
    return f"{capital(_state(say, game))}: {_name(say, game)}, {when}"


def daily_deal(say: Wording, deal: DailyDeal) -> str:
    name = dates.weekday(say, deal.name) if isinstance(deal.name, Day) else say.game(deal.name)
    streak = [say("daily.streak", deal.streak)] if deal.streak else []
    return f"{capital(name)}: {', '.join([say(f'daily.state.{deal.state}'), *streak])}"


def compared(say: Wording, event: ev.Compared) -> list[str]:
    game, best = event.game, statistics.records(say, event.best)
    if game.won:
        parts = [say("end.won", figures=_figures(say, game))]
    else:
        parts = [say("end.blocked", progress=_progress(say, game))]
    if best:
        parts.append(say("end.best_before" if game.won else "end.best", figures=best))
    if event.solver_moves is not None:
        parts.append(say("end.solver", event.solver_moves))
    return parts


def daily_done(say: Wording, event: ev.DailyDone) -> str:
    streak = say("daily.streak", event.streak) if event.streak > 1 and not event.day.ago else ""
    return sentences([say("daily.done", daily=dates.daily(say, event.day)), streak])


def result_to_send(say: Wording, game: Summary) -> str:
    """One line, which makes sense to someone else and on another day."""
    name = _name(say, game)
    if game.daily:
        name = f"{name}, {say('past.daily', day=dates.in_calendar(say, game.daily.day))}"
    outcome = say("past.won", figures=_figures(say, game)) if game.won else _state(say, game)
    outcome += f", {say('past.helped')}" if _owes_to_help(game) else ""
    same = say("past.command", command=_command(game.rules, game.deal)) if game.deal else ""
    return sentences([name, outcome, same])


def dated_result(say: Wording, game: Summary, started: Day) -> str:
    return f"{capital(dates.day(say, started))}: {result_to_send(say, game)}"


def _owes_to_help(game: Summary) -> bool:
    """Of a result that could be a record. Help after the end takes nothing from it."""
    is_result = game.over and game.rules.scoring is Scoring.CARDS_LEFT
    return game.helped and (game.won or (is_result and game.score != game.result))


def _name(say: Wording, game: Summary) -> str:
    return answers.named(say, game.rules, game.practice)


def _daily(say: Wording, day: Day) -> str:
    return say("past.daily", day=dates.day(say, day)) if day.ago else say("past.todays_daily")


def _state(say: Wording, game: Summary) -> str:
    if game.won:
        return say("past.won_in", game.moves)
    return say.about(game.rules)(f"past.{game.state}", progress=_progress(say, game))


def _progress(say: Wording, game: Summary) -> str:
    made = answers.progress(say.about(game.rules), game.moves, game.cards_up)
    if game.over:  # it has a result
        return f"{made}, {answers.points(say, game.rules, game.score)}"
    return made


def _figures(say: Wording, game: Summary) -> str:
    return statistics.result(say, game.rules, game.score, game.moves, game.seconds)


def _command(rules: Rules, deal: int) -> str:
    """It names every option, since a friend's settings may differ."""
    options = {"variant": rules.variant, **rules.options, "deal": deal}
    return " ".join(["solitario", *map(_flag, options, options.values())])


def _flag(name: str, value: object) -> str:
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {value}"
