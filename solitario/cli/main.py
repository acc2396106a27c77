"""The `solitario` command."""

import contextlib
import os
import sys
from importlib import import_module

from solitario.cli.arguments import early_language
from solitario.cli.context import gather
from solitario.cli.errors import CommandError
from solitario.cli.streams import drop_unwritable, prepare_streams
from solitario.cli.window import hold_window, name_window
from solitario.narration.catalogue import harmless, language_for
from solitario.narration.wording import Wording

# Each is imported only when asked for, since most runs need just one.
_SUBCOMMANDS = {
    None: ("playing", "play"),
    "tutorial": ("playing", "play"),
    "deal": ("reports", "deal"),
    "export": ("reports", "export"),
    "stats": ("reports", "stats"),
    "history": ("reports", "history"),
    "review": ("reviewing", "review"),
    "solve": ("solving", "solve"),
    "completion": ("completion", "completion"),
    "doctor": ("doctor", "doctor"),
}


def main(argv: list[str] | None = None) -> int:
    """Returns the exit status: 2 for bad usage or input, 1 for any other failure."""
    prepare_streams()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    finally:
        drop_unwritable()


def _run(argv: list[str]) -> int:
    say = Wording(early_language(argv) or language_for("auto"))
    name_window()
    try:
        if sys.stdout is None:
            raise CommandError(say("usage.no_output"))
        context = gather(argv)
        say = context.say
        module, function = _SUBCOMMANDS[vars(context.arguments).get("command")]
        command = getattr(import_module(f"solitario.cli.{module}"), function)
        command(context)
        sys.stdout.flush()
        if module != "playing":
            hold_window(say)
    except SystemExit:  # after --help or --version
        hold_window(say)
    except CommandError as error:
        return _fail(say, str(error), error.status)
    except KeyboardInterrupt:
        return _fail(say, say("usage.interrupted"))
    except BrokenPipeError:  # whoever was reading has gone
        return 1
    except OSError as error:
        return _fail(say, harmless(error.strerror or error))
    except Exception as error:
        if os.environ.get("SOLITARIO_DEBUG"):
            raise
        detail = harmless(f"{type(error).__name__}: {error}")
        return _fail(say, say("usage.internal", error=detail))
    return 0


def _fail(say: Wording, message: str, status: int = 1) -> int:
    with contextlib.suppress(OSError):  # the status is then all that can be told
        print(f"solitario: {message}", file=sys.stderr)
    hold_window(say)
    return status
