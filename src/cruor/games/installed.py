"""Finds the games that other packages add. A game is imported only when it is requested."""

import re
import sys
import traceback
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cruor.content.headers import GAME_ID_PATTERN
from cruor.content.mod_games import CORE
from cruor.runs.game import BrokenGameError, folder_of
from cruor.runs.settings.settings import can_be_chosen

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from cruor.ui.scene import ShownGame

ENTRY_POINT_GROUP = "cruor.games"
#: The folder of each game that has been imported, by id.
loaded_folders: dict[str, Path] = {}


@cache
def _entries() -> dict[str, "EntryPoint"]:
    # Imported here because it is slow, and bundled games don't need it.
    from importlib.metadata import entry_points

    found = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
    return {entry.name: entry for entry in found if entry.name != CORE}


def installed_ids() -> list[str]:
    return list(_entries())


@cache
def installed_game(id: str) -> "ShownGame[Any]":
    from cruor.ui.scene import ShownGame

    entry = _entries()[id]

    def broken(problem: str) -> BrokenGameError:
        return BrokenGameError(f"the game '{id}' ({entry.value}) can't be used: {problem}")

    if not re.fullmatch(GAME_ID_PATTERN, id):
        raise broken("a game's id is one word of small letters, digits and _")
    try:
        game = entry.load()
    except Exception as error:
        raise broken(f"{type(error).__name__}: {error}{_where(error, entry)}") from error
    if not isinstance(game, ShownGame):
        raise broken("its entry point must name an instance of cruor.engine.Game")
    if getattr(game, "id", None) != id:
        raise broken(f"its id must be '{id}', as its entry point is called")
    if not sys.modules[type(game).__module__].__package__:
        raise broken("its class must be in a package, whose folder holds its YAML files")
    for problem in _key_problems(game):
        raise broken(problem)
    loaded_folders[id] = folder_of(game)
    return game


def _where(error: Exception, entry: "EntryPoint") -> str:
    """Returns ", at FILE:LINE" for the traceback's last frame in the game's package, or ""."""
    package = entry.module.partition(".")[0]
    lines = [
        f", at {frame.f_code.co_filename}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] == package
    ]
    return lines[-1] if lines else ""


def _key_problems(game: "ShownGame[Any]") -> Iterator[str]:
    for action, keys in game.keys.items():
        if isinstance(keys, str):
            yield f"the keys of '{action}' must be a list, such as [{keys!r}]"
        for key in keys:
            if key == "space":
                yield f"'{action}' has the key 'space', which is written ' '"
            elif key != "escape" and not can_be_chosen(key):
                yield f"'{action}' has the key {key!r}, which is taken or doesn't exist"
