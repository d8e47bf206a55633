"""Tunes the garbage collector for a program that loads many objects and keeps them."""

import gc

#: At Python's default of 700, collections that free almost nothing take a seventh of start-up.
_OBJECTS_BETWEEN_COLLECTIONS = 25_000


def collect_seldom() -> None:
    """Call this only in Cruor's own processes. A program that imports Cruor keeps its settings."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
