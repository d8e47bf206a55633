"""The bundled games. Each keeps its rules apart from its views."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cruor.games.dungeon.schema import SECTIONS as DUNGEON_SECTIONS

if TYPE_CHECKING:
    from cruor.ui.scene import ShownGame

DEFAULT_GAME = "dungeon"
#: The sections that each game adds to the mod format.
GAME_SECTIONS = {"dungeon": DUNGEON_SECTIONS}


def find_game(id: str) -> "ShownGame[Any]":
    """Imported only now, because a game brings tcod and numpy with it."""
    game: ShownGame[Any] = import_module(f"{__name__}.{id}.game").GAME
    return game
