"""What goes wrong with the workers, rather than with one task."""


class WorkersError(Exception):
    """A process can't be started, or a cluster can't be used. The message says why."""
