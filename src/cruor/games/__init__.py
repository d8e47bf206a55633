"""The games: a folder here for each bundled one, and an entry point for each of other packages."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cruor.games.installed import installed_game, installed_ids
from cruor.rules.errors import UnknownNameError

if TYPE_CHECKING:
    from cruor.ui.game import ShownGame

DEFAULT_GAME = "dungeon"
_FOLDERS = [found.name for found in pkgutil.iter_modules(__path__) if found.ispkg]
#: The sections that each bundled game adds to the mod format. The default game is first.
GAME_SECTIONS = {
    id: import_module(f"{__name__}.{id}.schema").SECTIONS
    for id in sorted(_FOLDERS, key=lambda id: id != DEFAULT_GAME)
}


def game_ids() -> list[str]:
    return list(dict.fromkeys([*GAME_SECTIONS, *installed_ids()]))


def find_game(id: str) -> "ShownGame[Any]":
    """Imported only now, because a game brings tcod and numpy with it. Raises BrokenGameError."""
    if id in GAME_SECTIONS:
        game: ShownGame[Any] = import_module(f"{__name__}.{id}.game").GAME
        return game
    if id not in installed_ids():
        raise UnknownNameError("game", id, game_ids())
    return installed_game(id)
