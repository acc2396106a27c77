"""How a subcommand gives up."""


class CommandError(Exception):
    """Its text is one line in the player's language."""

    status = 1


class UsageError(CommandError):
    """Bad usage or bad input."""

    status = 2
