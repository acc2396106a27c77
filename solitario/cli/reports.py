"""The subcommands that print and leave: deal, export, stats and history."""

import contextlib
import json
import sys
from collections.abc import Iterator
from itertools import islice

from solitario.cli.arguments import deal_number
from solitario.cli.context import Context, cause_of
from solitario.cli.errors import CommandError
from solitario.engine.board_text import export_board
from solitario.engine.game import Deal
from solitario.engine.rules import Rules
from solitario.narration import statistics
from solitario.narration.history import dated_result
from solitario.play.daily import Day, local_time
from solitario.play.records import PEEK, RECENT, StoreError, Summary, Tally
from solitario.storage.folders import games_path
from solitario.storage.games import Games

SCREENFUL = 20  # games of the history
_BATCH = 1000


def deal(context: Context) -> None:
    rules = context.settings.game_rules
    number = deal_number(context.say, context.arguments.number, rules.last_deal)
    context.complain()
    print(export_board(rules, rules.deal(number)), end="")


def export(context: Context) -> None:
    with opened_games(context) as games:
        record = games.latest(vars(context.arguments).get("variant"))
        if record is None:
            raise CommandError(context.say("export.none"))
        game = record.game
        if game.view != game.position:
            _count_export(context, games, game.deal)
    print(export_board(game.rules, game.position), end="")


def stats(context: Context) -> None:
    with opened_games(context) as games:
        tallies = [tally.as_of(local_time()) for tally in games.tallies()]
        games.check_all()
    if "json" in context.arguments:
        print(json.dumps([_tally_fields(tally) for tally in tallies]))
    else:
        lines = [statistics.in_full(context.say, tally) for tally in tallies]
        print("\n".join(lines) or context.say("stats.none"))


def history(context: Context) -> None:
    with opened_games(context) as games:
        played = newest_first(games)
        if "json" in context.arguments:
            print(f"[{', '.join(json.dumps(_summary_fields(game)) for game in played)}]")
            return
        say, today, count = context.say, local_time().date(), 0
        # A screen reader would read out thousands of lines, and the newest would scroll away.
        for game in islice(played, SCREENFUL if sys.stdout.isatty() else None):
            print(dated_result(say, game, Day(today, game.day)))
            count += 1
        if not count or next(played, None):
            print(say("past.more" if count else "stats.none"))


def game_fields(rules: Rules) -> dict[str, object]:
    """For JSON. Every game has `rules` and `draw`, which are null where they do not apply."""
    return {"variant": rules.variant, "rules": None, "draw": None, **rules.options}


def _count_export(context: Context, games: Games, deal: Deal) -> None:
    """A disk that takes nothing must not keep the player from rescuing a game."""
    try:
        games.count_help(deal, PEEK)
        print(context.say("export.is_help"), file=sys.stderr)
    except StoreError as error:
        print(cause_of(context.say, error), file=sys.stderr)


def _tally_fields(tally: Tally) -> dict[str, object]:
    figures = tally._asdict()
    del figures["dailies"]
    derived = {"percent_won": tally.percent_won, "recent_played": min(tally.played, RECENT)}
    return game_fields(figures.pop("rules")) | figures | derived


def _summary_fields(game: Summary) -> dict[str, object]:
    names = (
        "deal",
        "won",
        "moves",
        "seconds",
        "score",
        "helped",
        "discarded",
        "blocked",
        "practice",
    )
    return {
        **game_fields(game.rules),
        **{name: getattr(game, name) for name in names},
        "started": game.started.isoformat(),
        "daily": game.daily.day.isoformat() if game.daily else None,
    }


def newest_first(games: Games) -> Iterator[Summary]:
    """In batches, so that a slow reader of the output keeps no running game from saving."""
    batch = games.played(_BATCH)
    while batch:
        yield from batch
        batch = games.played(_BATCH, before=batch[-1].id)


@contextlib.contextmanager
def opened_games(context: Context) -> Iterator[Games]:
    try:
        yield (games := Games(games_path()))
    except StoreError as error:
        raise CommandError(cause_of(context.say, error)) from error
    for passed_over in games.set_aside():
        print(cause_of(context.say, passed_over), file=sys.stderr)
