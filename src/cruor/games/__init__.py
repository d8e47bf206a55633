"""The games. Each is a folder here, which keeps its rules apart from its views."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cruor.ui.game import ShownGame

DEFAULT_GAME = "dungeon"
_FOLDERS = [found.name for found in pkgutil.iter_modules(__path__) if found.ispkg]
#: The sections that each game adds to the mod format. The default game is first.
GAME_SECTIONS = {
    id: import_module(f"{__name__}.{id}.schema").SECTIONS
    for id in sorted(_FOLDERS, key=lambda id: id != DEFAULT_GAME)
}


def game_ids() -> list[str]:
    return list(GAME_SECTIONS)


def find_game(id: str) -> "ShownGame[Any]":
    """Imported only now, because a game brings tcod and numpy with it."""
    game: ShownGame[Any] = import_module(f"{__name__}.{id}.game").GAME
    return game
