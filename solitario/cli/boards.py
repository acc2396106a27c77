"""Board files named on the command line."""

import sys
from contextlib import nullcontext
from pathlib import Path

from solitario.cli.context import Context
from solitario.cli.errors import UsageError, file_problem
from solitario.engine.board_text import Board, BoardError, Fault, read_board
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.storage.text_files import NotTextError, TooLargeError, read_text


def load_board(context: Context, name: str, piped: bool = False) -> Board:
    """`piped` lets "-" stand for standard input."""
    say = context.say
    try:
        with (
            nullcontext(sys.stdin.buffer)
            if piped and name == "-"
            else Path(name).open("rb") as file
        ):
            board = read_board(read_text(file), vars(context.arguments).get("variant"))
    except (OSError, BoardError, TooLargeError, NotTextError) as error:
        raise UsageError(f"{harmless(name)}: {_cause(say, error)}") from error
    if context.flags.get("variant", board.variant) != board.variant:
        variant = say(f"value.variant.{board.variant}")
        raise UsageError(f"{harmless(name)}: {say('file.other_variant', variant=variant)}")
    return board


def _cause(say: Wording, error: Exception) -> str:
    match error:
        case BoardError(fault=Fault.MISSING_CARDS):
            return say("file.missing_cards", error.found, text=harmless(error.text, 60))
        case BoardError():
            values = {"line": error.line, "found": error.found, "wanted": error.wanted}
            return say(f"file.{error.fault}", text=harmless(error.text, 30), **values)
        case OSError():
            return file_problem(say, error)
    return say("file.too_large" if isinstance(error, TooLargeError) else "file.not_text")
