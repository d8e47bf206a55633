"""How a command gives up."""


class CommandError(Exception):
    """A file or the surroundings are at fault. The message is shown, with no traceback."""

    status = 1


class WrongCallError(CommandError):
    """The arguments are at fault."""

    status = 2
