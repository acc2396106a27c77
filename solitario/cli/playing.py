"""Wires up a game or the tutorial."""

import contextlib
import os
import sys
import time
from functools import partial

from solitario.cli import boards
from solitario.cli.arguments import day_named, deal_number
from solitario.cli.context import Context
from solitario.cli.doctor import during_play
from solitario.cli.errors import UsageError, file_problem
from solitario.narration.catalogue import harmless
from solitario.play.preferences import Preferences
from solitario.play.records import StoreError
from solitario.play.session import Opening, Session
from solitario.speech.transcript import Transcript
from solitario.storage.folders import games_path
from solitario.storage.games import Games
from solitario.tui.run import run

_STARTS = ("deal", "board", "daily", "date", "new")


def play(context: Context) -> None:
    """Everything that can be refused is, before the terminal is touched."""
    opening, preface = _opening(context), context.complaints
    if opening.how == "board":
        read = boards.load_board(context, context.arguments.board)
        context, opening = boards.under_its_rules(context, read), Opening("board", board=read.board)
        preface = [*preface, *boards.assumptions(read).values()]
    transcript = _transcript(context)
    if os.environ.get("MSYSTEM") and not any(map(os.isatty, (0, 1, 2))):
        print(context.say("doctor.winpty"), file=sys.stderr)  # an old Git Bash gives only pipes
    with contextlib.suppress(StoreError):  # only a change that is lost is worth a message
        context.settings_file.create()
    preferences = Preferences(
        context.stored, context.flags, context.remapped, context.settings_file
    )
    session = Session(preferences, Games(games_path()), time.monotonic)
    run(session, opening, preface, transcript, partial(during_play, context))


def _opening(context: Context) -> Opening:
    given, say = vars(context.arguments), context.say
    starts = [name for name in _STARTS if name in given]
    if starts[:1] in (["deal"], ["board"]):  # which leave no deal to be chosen
        starts += ["winnable"] if "winnable" in given else []
        starts += ["difficulty"] if given.get("difficulty", "any") != "any" else []
    if "daily" in starts and "date" in starts:
        starts.remove("date")
    if len(starts) > 1:
        raise UsageError(say("usage.conflict", flag=f"--{starts[0]}", other=f"--{starts[1]}"))
    if given.get("command") == "tutorial":
        return Opening("tutorial")
    if "deal" in given:
        last = context.settings.game_rules.last_deal
        return Opening("deal", deal=deal_number(say, given["deal"], last))
    if "board" in given:
        return Opening("board")
    if "date" in given:
        return Opening("daily", day=day_named(say, given["date"]))
    if starts:
        return Opening("daily" if "daily" in given else "new")
    return Opening("latest" if "variant" in given else "menu")


def _transcript(context: Context) -> Transcript | None:
    if "transcript" not in context.arguments:
        return None
    name = context.arguments.transcript
    try:
        return Transcript(name, unread=context.say("file.unread"))
    except OSError as error:
        problem = context.say(
            "usage.transcript", name=harmless(name), cause=file_problem(context.say, error)
        )
        raise UsageError(problem) from error
