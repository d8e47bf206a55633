"""The games, and how they are found.

Each bundled game is a package here: `dungeon`, `arena`, `powers` and `tower`. In each, `game.py`
defines `GAME`, and `schema.py` its sections of the mod format. `installed` finds the games of other
packages by entry point, and `checking` tests a game for its author. `yaml_games` finds the games
that have no Python, and `library` those of them that a player has.
"""

import pkgutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cruor.content.headers import GameHeader
from cruor.content.mod_games import CORE, ROGUELIKE, Lineage
from cruor.content.sections.section import Section
from cruor.content.yaml.files import Mod
from cruor.games.installed import installed_game, installed_ids
from cruor.games.yaml_games import BASES, bundled_yaml_ids, headers_of, not_extensible, packages_in
from cruor.rules import bundled
from cruor.rules.errors import UnknownNameError
from cruor.runs.game import folder_of

if TYPE_CHECKING:
    from cruor.ui.roguelike.game import RoguelikeGame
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


class _Ids(Collection[str]):
    """Several collections of ids as one. It looks into each only if those before it lack an id."""

    def __init__(self, *parts: Collection[str]) -> None:
        self._parts = parts

    def __contains__(self, id: object) -> bool:
        return any(id in part for part in self._parts)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(id for part in self._parts for id in part))

    def __len__(self) -> int:
        return sum(1 for _ in self)


#: The sections that each bundled game in Python adds to the mod format. The default game is first.
GAME_SECTIONS = _Sections()
#: The same for all games in Python. Installed games have none, since their code is not imported.
KNOWN_SECTIONS = _Sections(installed_ids)


def bundled_ids() -> list[str]:
    return [DEFAULT_GAME, *bundled_yaml_ids(), *_BUNDLED[1:]]


def game_ids() -> Collection[str]:
    """The games that are bundled, or that Python packages add."""
    return _Ids(bundled_ids(), KNOWN_SECTIONS)


def find_game(id: str, mods: Iterable[Mod] = ()) -> "ShownGame[Any]":
    """Imports and returns a game. One in YAML that isn't bundled must be among `mods`.

    Raises BrokenGameError if an installed game can't be used, and ContentError for a bad header.
    Games are imported on demand because they load tcod and numpy.
    """
    packages = packages_in(mods)
    if id in packages or id in bundled_yaml_ids():
        from cruor.ui.roguelike.game import RoguelikeGame

        headers = headers_of(id, packages, game_ids())
        limits = [header.most_turns for header in headers if header.most_turns]
        own = [packages[header.id] for header in headers if header.id in packages]
        most_turns = limits[-1] if limits else None
        base = _python_base(headers[0]) or RoguelikeGame()
        return base.extended_in_yaml(lineage_of(id, own).ids, own, most_turns, headers[-1].sequel)
    if id in GAME_SECTIONS:
        game: ShownGame[Any] = import_module(f"{__name__}.{id}.game").GAME
        return game
    if id not in installed_ids():
        raise UnknownNameError("game", id, game_ids())
    return installed_game(id)


def lineage_of(id: str, mods: Iterable[Mod] = (), other_games: Collection[str] = ()) -> Lineage:
    """Returns what to load for a game. It imports none but an installed one, and raises as
    `find_game` does.

    `other_games` has the ids of the player's games in YAML, which a mod's files may name.
    """
    packages = packages_in(mods)
    known = _Ids((CORE, ROGUELIKE), packages, game_ids(), other_games)
    if id in packages or id in bundled_yaml_ids():
        headers = headers_of(id, packages, game_ids())
        ids = (*dict.fromkeys([ROGUELIKE, headers[0].extends]), *(one.id for one in headers))
        if base := _python_base(headers[0]):
            below = _lineage_of_installed(base, known)
            return replace(below, ids=(*below.ids, *(one.id for one in headers)))
        own = {one.id for one in headers} & packages.keys()
        folders = tuple(bundled.DATA / one for one in ids if one not in own)
        return Lineage(ids, folders, GAME_SECTIONS[DEFAULT_GAME], KNOWN_SECTIONS, known)
    if id == CORE:
        return Lineage((CORE,), (), (), KNOWN_SECTIONS, known)
    if id in GAME_SECTIONS:
        ids = (*getattr(import_module(f"{__name__}.{id}.schema"), "BASES", ()), id)
        folders = tuple(bundled.DATA / one for one in ids)
        return Lineage(ids, folders, GAME_SECTIONS[id], KNOWN_SECTIONS, known)
    return _lineage_of_installed(find_game(id), known)


def _lineage_of_installed(game: "ShownGame[Any]", known: Collection[str]) -> Lineage:
    folders = (*(bundled.DATA / one for one in game.bases), folder_of(game))
    # A mod that names no game is the dungeon's if it has a roguelike's sections.
    own = [one for one in game.sections if one not in GAME_SECTIONS[DEFAULT_GAME]]
    games = {**KNOWN_SECTIONS, game.id: own}
    return Lineage((*game.bases, game.id), folders, game.sections, games, known, game.extensions)


def _python_base(header: GameHeader) -> "RoguelikeGame | None":
    """Returns the installed game that a game in YAML extends, if it extends one."""
    if header.extends in BASES:
        return None
    from cruor.ui.roguelike.game import RoguelikeGame

    base = installed_game(header.extends)
    if not isinstance(base, RoguelikeGame):
        raise not_extensible(header)
    return base
