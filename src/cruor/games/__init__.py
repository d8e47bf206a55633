"""The games, and how they are found.

Each bundled game is a package here: `dungeon`, `arena`, `powers` and `tower`. In each, `game.py`
defines `GAME`, and `schema.py` its sections of the mod format. `installed` finds the games of other
packages by entry point, and `checking` tests a game for its author.
"""

import pkgutil
from collections.abc import Callable, Collection, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cruor.content.sections.section import Section
from cruor.games.installed import installed_game, installed_ids
from cruor.rules.errors import UnknownNameError

if TYPE_CHECKING:
    from cruor.ui.scene import ShownGame

DEFAULT_GAME = "dungeon"
_FOLDERS = [found.name for found in pkgutil.iter_modules(__path__) if found.ispkg]
_BUNDLED = sorted(_FOLDERS, key=lambda id: id != DEFAULT_GAME)


class _Sections(Mapping[str, tuple[Section[Any], ...]]):
    """Maps a game's id to its sections.

    It is lazy, so starting one game imports no other's schema and searches no packages.
    """

    def __init__(self, other_ids: Callable[[], list[str]] = list) -> None:
        self._other_ids = other_ids

    def __contains__(self, id: object) -> bool:
        return id in _BUNDLED or id in self._other_ids()

    def __getitem__(self, id: str) -> tuple[Section[Any], ...]:
        if id not in self:
            raise KeyError(id)
        return import_module(f"{__name__}.{id}.schema").SECTIONS if id in _BUNDLED else ()

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*_BUNDLED, *self._other_ids()]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


#: The sections that each bundled game adds to the mod format. The default game is first.
GAME_SECTIONS = _Sections()
#: The same for all games. Installed games have none, since their code is not imported.
KNOWN_SECTIONS = _Sections(installed_ids)


def game_ids() -> Collection[str]:
    return KNOWN_SECTIONS.keys()


def find_game(id: str) -> "ShownGame[Any]":
    """Imports and returns a game. Raises BrokenGameError if an installed one can't be used.

    Games are imported on demand because they load tcod and numpy.
    """
    if id in GAME_SECTIONS:
        game: ShownGame[Any] = import_module(f"{__name__}.{id}.game").GAME
        return game
    if id not in installed_ids():
        raise UnknownNameError("game", id, game_ids())
    return installed_game(id)
