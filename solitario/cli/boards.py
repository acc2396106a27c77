"""Board files named on the command line."""

import sys
from pathlib import Path

from solitario.cli.context import BESIDE_ANY_GAME, Context, refuse_foreign_options
from solitario.cli.errors import UsageError, file_problem
from solitario.engine.board_text import BoardError, Fault, Guess, Interpretation, interpret_board
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.play.events import Event, remark
from solitario.storage.text_files import NotTextError, TooLargeError, read_text


def load_board(context: Context, name: str, piped: bool = False) -> Interpretation:
    """`piped` lets "-" stand for standard input."""
    say = context.say
    try:
        if not piped or name != "-":
            with Path(name).open("rb") as file:
                text = read_text(file)
        elif sys.stdin:
            text = read_text(sys.stdin.buffer)
        else:
            raise UsageError(say("usage.no_input"))
        read = interpret_board(text, vars(context.arguments).get("variant"))
    except (OSError, BoardError, TooLargeError, NotTextError) as error:
        raise UsageError(f"{harmless(name)}: {_cause(say, error)}") from error
    if context.flags.get("variant", read.board.variant) != read.board.variant:
        variant = say(f"value.variant.{read.board.variant}")
        raise UsageError(f"{harmless(name)}: {say('file.other_variant', variant=variant)}")
    refuse_foreign_options(say, context.flags, read.board.variant)
    for option, value in read.board.options.items():
        if context.flags.get(option, value) != value and option not in BESIDE_ANY_GAME:
            raise UsageError(f"{harmless(name)}: {say('file.other_cards', flag=option)}")
    return read


def under_its_rules(context: Context, read: Interpretation) -> Context:
    """What the board tells of its rules stands for the flags that were not given.

    Its cards outweigh a flag, since no other pack could make that board.
    """
    return context._replace(flags={**read.options, **context.flags, **read.board.options})


def assumptions(read: Interpretation) -> dict[Guess, Event]:
    return {guess: remark(f"assumed.{guess}", text=text) for guess, text in read.assumed.items()}


def _cause(say: Wording, error: Exception) -> str:
    match error:
        case BoardError(fault=Fault.MISSING_CARDS):
            return say("file.missing_cards", error.found, text=harmless(error.text, 60))
        case BoardError(fault=Fault.COLUMN_COUNT) if error.text:
            count = say("file.column_count", found=error.found, wanted=error.wanted)
            missing = len(error.text.split())
            return f"{count}; {say('file.missing_cards', missing, text=harmless(error.text, 60))}"
        case BoardError():
            values = {"line": error.line, "found": error.found, "wanted": error.wanted}
            return say(f"file.{error.fault}", text=harmless(error.text, 30), **values)
        case OSError():
            return file_problem(say, error)
    return say("file.too_large" if isinstance(error, TooLargeError) else "file.not_text")
