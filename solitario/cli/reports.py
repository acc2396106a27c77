"""The subcommands that print and leave: deal, export and stats."""

import contextlib
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from solitario.cli.arguments import deal_number
from solitario.cli.context import Context
from solitario.cli.errors import CommandError
from solitario.engine.board_text import export_board, write_board
from solitario.engine.rules import Rules
from solitario.play.records import StoreError, Tally
from solitario.storage.folders import games_path

if TYPE_CHECKING:
    from solitario.storage.games import Games


def deal(context: Context) -> None:
    rules = context.settings.game_rules
    number = deal_number(context.say, context.arguments.number, rules.last_deal)
    context.complain()
    print(write_board(rules.deal(number)), end="")


def export(context: Context) -> None:
    with _games(context) as games:
        record = games.latest(vars(context.arguments).get("variant"))
    if record is None:
        raise CommandError(context.say("export.none"))
    print(export_board(record.game.rules, record.game.position), end="")


def stats(context: Context) -> None:
    with _games(context) as games:
        tallies = games.tallies()
    if "json" in context.arguments:
        import json

        print(json.dumps([_as_json(tally) for tally in tallies]))
    else:
        from solitario.narration import menus

        lines = [menus.tally(context.say, tally) for tally in tallies]
        print("\n".join(lines) or context.say("stats.none"))


def game_fields(rules: Rules) -> dict[str, object]:
    """For JSON. Every game has `rules` and `draw`, which are null where they do not apply."""
    return {"variant": rules.variant, "rules": None, "draw": None, **rules.options}


def _as_json(tally: Tally) -> dict[str, object]:
    figures = tally._asdict()
    return game_fields(figures.pop("rules")) | figures


@contextlib.contextmanager
def _games(context: Context) -> Iterator["Games"]:
    from solitario.storage.games import Games

    try:
        with contextlib.closing(Games(games_path())) as games:
            yield games
    except StoreError as error:
        raise CommandError(context.cause(error)) from error
    for passed_over in games.set_aside():
        print(context.cause(passed_over), file=sys.stderr)
