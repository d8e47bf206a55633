"""Python's collector of garbage, set for a program that loads much and then keeps it."""

import gc

#: At Python's usual 700, a seventh of a start goes on finding that nearly every object stays.
_OBJECTS_BETWEEN_COLLECTIONS = 25_000


def collect_seldom() -> None:
    """For our own processes. A program that imports the library keeps its own settings."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
