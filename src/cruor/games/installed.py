"""Finds the games that other packages add. A game is imported only when it is requested."""

import os
import re
import sys
import traceback
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cruor.content.headers import GAME_ID_PATTERN
from cruor.content.mod_games import CORE
from cruor.content.signatures import DeclarationError
from cruor.content.yaml.files import mod_files
from cruor.rules import bundled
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


def installed_game_at(path: str | os.PathLike[str]) -> str | None:
    """Returns the id of the installed game that is named by its id, package or project folder.

    Raises BrokenGameError for another copy of its package, since its code isn't what would run.
    """
    folder = Path(path).resolve()
    if re.fullmatch(GAME_ID_PATTERN, str(path)) and not mod_files(folder):
        return str(path) if path in _entries() else None
    is_project = (folder / "pyproject.toml").is_file()
    places = [folder, *folder.glob("*"), *folder.glob("src/*")] if is_project else [folder]
    for package in (one for one in places if (one / "__init__.py").is_file()):
        for id in (id for id, it in _entries().items() if package.name in it.module.split(".")):
            if not (own := folder_of(installed_game(id)).resolve()).is_relative_to(package):
                raise BrokenGameError(
                    f"the game '{id}' is installed at {own}, and {path} has another copy. To work "
                    "on that copy, install it with: pip install -e"
                )
            return id
    return None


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
    if any(not (bundled.DATA / base).is_dir() for base in game.bases):
        raise broken(f"its bases must be bundled games, such as ('roguelike',), not {game.bases!r}")
    try:
        _ = game.extensions
    except (DeclarationError, NameError) as error:
        raise broken(str(error)) from error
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
