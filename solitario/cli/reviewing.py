"""`solitario review`."""

import json
import sys
import time

from solitario.cli.context import Context, cause_of
from solitario.cli.errors import CommandError
from solitario.cli.reports import game_fields, newest_first, opened_games
from solitario.narration.telling import parts_of
from solitario.narration.wording import capital
from solitario.play.advice.searches import Search
from solitario.play.events import Fate, Note, Reviewed
from solitario.play.records import PEEK, Record, StoreError
from solitario.play.review.review import Review
from solitario.play.saving import Saver
from solitario.solver.work import complete
from solitario.storage.games import Games


def review(context: Context) -> None:
    with opened_games(context) as games:
        record = _latest(games, vars(context.arguments).get("variant"))
        if record is None:
            raise CommandError(context.say(f"note.{Note.NOTHING_TO_REVIEW}"))
        now = time.monotonic
        found = complete(Review(record, Search(now), now, Saver(games)).find()).events[0]
        assert isinstance(found, Reviewed)
        _count(context, games, record)
    if "json" in context.arguments:
        print(json.dumps(_fields(record, found)))
        return
    say = context.say.about(record.game.rules)
    for line in say.game(record.game.rules, record.deal), *parts_of(say, found):
        print(capital(line))


def _latest(games: Games, variant: str | None) -> Record | None:
    """As in the game, one with no move gives way to the last that has one."""
    latest = games.latest(variant)
    if latest and not latest.played:
        for game in newest_first(games):
            if variant in (None, game.rules.variant):
                return games.load(game.id)
        return None
    return latest


def _count(context: Context, games: Games, record: Record) -> None:
    try:
        is_news = not (record.game.won or games.help_with(record.game.deal).bars_records)
        games.count_help(record.game.deal, PEEK)
        if is_news:
            print(context.say("review.is_help"), file=sys.stderr)
    except StoreError as error:
        print(cause_of(context.say, error), file=sys.stderr)


def _fields(record: Record, found: Reviewed) -> dict[str, object]:
    blame = found.blame if found.fate is Fate.LOST else None
    return {
        **game_fields(record.game.rules),
        "deal": record.deal,
        "moves": found.moves,
        "won": found.fate is Fate.WON,
        "cause": found.cause,
        "lost_at": blame.number if blame else None,
        "played": str(blame.played.move) if blame and blame.played else None,
        "better": str(found.better.move) if blame and found.better else None,
        "solver_moves": found.solver_moves,
        "wasted": [
            {"first": each.first, "last": each.last, "needed": each.needed}
            for each in found.stretches
        ],
    }
