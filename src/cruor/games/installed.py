"""The games that other packages add. Nothing of one is imported until it is asked for."""

import re
import sys
from functools import cache
from typing import TYPE_CHECKING, Any

from cruor.content.owners import CORE

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from cruor.ui.game import ShownGame

ENTRY_POINT_GROUP = "cruor.games"
#: An id names folders and files.
_ID = re.compile(r"[a-z][a-z0-9_]{0,31}")


class BrokenGameError(Exception):
    """Another package's game can't be used. The message is for the user."""


@cache
def _entries() -> dict[str, "EntryPoint"]:
    # Slow to import, and a bundled game starts without it.
    from importlib.metadata import entry_points

    found = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
    return {entry.name: entry for entry in found if entry.name != CORE}


def installed_ids() -> list[str]:
    return list(_entries())


@cache
def installed_game(id: str) -> "ShownGame[Any]":
    from cruor.ui.game import ShownGame

    entry = _entries()[id]

    def broken(problem: str) -> BrokenGameError:
        return BrokenGameError(f"the game '{id}' ({entry.value}) can't be used: {problem}")

    if not _ID.fullmatch(id):
        raise broken("a game's id is one word of small letters, digits and _")
    try:
        game = entry.load()
    except Exception as error:
        raise broken(f"{type(error).__name__}: {error}") from error
    if not isinstance(game, ShownGame):
        raise broken("its entry point must name an instance of cruor.engine.Game")
    if getattr(game, "id", None) != id:
        raise broken(f"its id must be '{id}', as its entry point is called")
    if not sys.modules[type(game).__module__].__package__:
        raise broken("its class must be in a package, whose folder holds its YAML files")
    return game
