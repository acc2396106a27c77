"""How a subcommand gives up."""

import errno

from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording

_FILE_PROBLEMS = {errno.ENOENT: "missing", errno.EISDIR: "folder", errno.EACCES: "forbidden"}


class CommandError(Exception):
    """Its text is one line in the player's language."""

    status = 1


class UsageError(CommandError):
    """Bad usage or bad input."""

    status = 2


def file_problem(say: Wording, error: OSError) -> str:
    known = _FILE_PROBLEMS.get(error.errno or 0)
    return say(f"file.{known}") if known else harmless(error.strerror)
