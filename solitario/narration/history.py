"""Words for games that have been played, and for their menus."""

from solitario.engine.rules import Rules
from solitario.narration import answers, dates, statistics
from solitario.narration.wording import Wording, capital, sentences
from solitario.play import events as ev
from solitario.play.daily import Day
from solitario.play.menus.contents import Entry, Item, Title
from solitario.play.records import Summary, Tally


def title(say: Wording, name: Title, about: Summary | Tally | Rules) -> str:
    if isinstance(about, Summary):
        game = say.game(about.rules, about.deal)
    else:
        game = say.game(about if isinstance(about, Rules) else about.rules)
    return game if name in (Title.GAME, Title.TALLY) else say(f"title.{name}", game=game)


def label(say: Wording, item: Item) -> str:
    """Empty for an item that needs no words from here."""
    game = item.about if isinstance(item.about, Summary) else None
    match item.entry:
        case Entry.DAILY:
            return f"{say('entry.daily')}: {say(f'daily.state.{item.value}')}"
        case Entry.DAY if item.day:
            return f"{capital(dates.day(say, item.day))}: {say(f'daily.state.{item.value}')}"
        case Entry.PLAYED if game and item.day:
            # A daily deal is known by its own day. Any deal's number waits for the game's menu.
            own_day = game.daily and item.day._replace(date=game.daily.day)
            when = _daily(say, own_day) if own_day else dates.day(say, item.day)
            return f"{capital(_state(say, game))}: {say.game(game.rules)}, {when}"
        case Entry.REVIEW if game and not game.won:
            return say("entry.review_helps")
    return ""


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
    name = say.game(game.rules)
    if game.daily:
        name = f"{name}, {say('past.daily', day=dates.in_calendar(say, game.daily.day))}"
    outcome = say("past.won", figures=_figures(say, game)) if game.won else _state(say, game)
    outcome += f", {say('past.helped')}" if game.won and game.helped else ""
    same = say("past.command", command=_command(game.rules, game.deal)) if game.deal else ""
    return sentences([name, outcome, same])


def dated_result(say: Wording, game: Summary, started: Day) -> str:
    return f"{capital(dates.day(say, started))}: {result_to_send(say, game)}"


def _daily(say: Wording, day: Day) -> str:
    return say("past.daily", day=dates.day(say, day)) if day.ago else say("past.todays_daily")


def _state(say: Wording, game: Summary) -> str:
    if game.won:
        return say("past.won_in", game.moves)
    state = "discarded" if game.discarded else "blocked" if game.blocked else "unfinished"
    return say(f"past.{state}", progress=_progress(say, game))


def _progress(say: Wording, game: Summary) -> str:
    return answers.progress(say.about(game.rules), game.moves, game.cards_up)


def _figures(say: Wording, game: Summary) -> str:
    return statistics.result(say, game.rules, game.score, game.moves, game.seconds)


def _command(rules: Rules, deal: int) -> str:
    """It names every option, since a friend's settings may differ."""
    options = {"variant": rules.variant, **rules.options, "deal": deal}
    return " ".join(["solitario", *(f"--{name} {value}" for name, value in options.items())])
