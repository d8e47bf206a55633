"""Tunes the garbage collector for a program that loads many objects and keeps them.

Call these only in Cruor's own processes. A program that imports Cruor keeps its settings.
"""

import atexit
import gc

#: More objects than a start makes. Nearly all of those are kept, so collecting only takes time.
_OBJECTS_OF_A_START = 400_000
#: Python's default is 700. With this many, a collection is still too short for a player to notice.
_OBJECTS_BETWEEN_COLLECTIONS = 25_000


def skip_collections_of_start() -> None:
    gc.set_threshold(_OBJECTS_OF_A_START)


def skip_collection_at_exit() -> None:
    """Python then exits sooner, but may not flush a file that a user's code has left open."""
    atexit.register(gc.freeze)


def collect_seldom() -> None:
    gc.set_threshold(max(gc.get_threshold()[0], _OBJECTS_BETWEEN_COLLECTIONS))


def collect_briefly() -> None:
    """Keeps collections short from now on. They skip all that has been loaded, which is kept."""
    gc.freeze()
    # Or a file that a game's own Python has left open would not be flushed.
    atexit.register(gc.unfreeze)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
