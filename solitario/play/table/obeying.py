"""Gives a command to the part of the table that it is meant for."""

from solitario.engine.position import Pile
from solitario.play.commands import COMMANDS, Action, Command
from solitario.play.events import Event, Note, is_refusal
from solitario.play.table.moving import move
from solitario.play.table.questions import answer
from solitario.play.table.table import Table
from solitario.play.table.walking import missing_pile, walk, with_far_columns


def obey(table: Table, command: Command, again: bool, typed: bool) -> list[Event]:
    """`again` is for the same command twice running."""
    command = with_far_columns(table.rules, command)
    action = Action.AUTO if command.action is Action.EXPLAIN_AUTO else command.action
    if (row := COMMANDS.get(action)) and not row.serves(table.rules):
        events = [missing_pile(table, Pile(row.needs[0]))]
    else:
        events = (
            answer(table, command, again, typed) or walk(table, command) or move(table, command)
        )
    # The player must hear that cards are still held: the next digit would move them.
    return [*events, Note.STILL_HELD] if table.hand and any(map(is_refusal, events)) else events
