"""`solitario completion`: a script for the shell, made from the parser."""

import shtab

from solitario.cli.arguments import SHELLS, parser_for
from solitario.cli.context import Context
from solitario.cli.errors import UsageError


def completion(context: Context) -> None:
    if context.arguments.shell is None:
        raise UsageError(context.say("usage.no_shell", choices=context.say.either(SHELLS)))
    top = parser_for(context.say)
    for parser in (top, *top.commands.values()):
        for action in parser.files:
            action.complete = shtab.FILE  # type: ignore[attr-defined]
    print(shtab.complete(top, context.arguments.shell))
