"""Games that are written in YAML alone: finding the bundled ones, and following `extends`.

The files of such a game are a `Mod` with a game's header, called a package here. One that isn't
bundled is loaded among the mods, so saves and replays hold it as they hold them.
"""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path

from cruor.content.headers import GameHeader, read_game_header
from cruor.content.mod_games import CORE, ROGUELIKE, WHERE_GAMES_ARE
from cruor.content.yaml.errors import ContentError, Fault, Faults, Place, Source
from cruor.content.yaml.files import Mod, read_mod
from cruor.games.installed import installed_ids
from cruor.rules import bundled

#: The file that holds a bundled game's header.
_HEADER_FILE = "game.yaml"
#: Besides the bases, these are folders in `saves/`, and the ends of the text keys `game.*`.
RESERVED_IDS = (CORE, ROGUELIKE, "aside", "kept", "about", "choice", "chosen")
#: The bundled games in Python that a game in YAML can extend.
BASES = (ROGUELIKE, "dungeon")


def bundled_yaml_ids() -> tuple[str, ...]:
    return _ids_in(bundled.DATA)


@cache
def _ids_in(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(file.parent.name for file in folder.glob(f"*/{_HEADER_FILE}")))


def bundled_game_at(path: str | os.PathLike[str]) -> str | None:
    """Returns the id of the bundled game in YAML whose folder this is, if there is one."""
    folder = Path(path).resolve()
    return next((id for id in bundled_yaml_ids() if folder == (bundled.DATA / id).resolve()), None)


def is_path(game: str | os.PathLike[str], ids: Collection[str]) -> bool:
    """Whether a game was given by its path. A known id comes before a folder of that name."""
    if not isinstance(game, str):
        return True
    is_word = re.fullmatch(r"[\w-]*", game) is not None
    return not is_word or (game != CORE and game not in ids and os.path.lexists(game))


def read_package(path: str | os.PathLike[str]) -> Mod:
    """Reads a game's folder, zip or file, and checks its header. Raises ContentError."""
    faults = Faults()
    package = read_mod(path, faults)
    if not faults.errors and package.game_id is None:
        # A mistake in the YAML may have hidden the header.
        faults.extend(package.syntax_faults)
        if not faults.errors:
            cure = (
                "A game has a header, as in game: {id: caves}. To play a mod, give it with --mod."
            )
            faults.add(Place(Source(package.path)), "this is not a game", cure)
    if faults.errors:
        raise ContentError(faults.errors)
    read_game_header(package)
    return package


def packages_in(mods: Iterable[Mod]) -> dict[str, Mod]:
    """Returns the mods that define games, by id. Raises ContentError if two have one id."""
    packages: dict[str, Mod] = {}
    for mod in mods:
        if (id := mod.game_id) is not None and packages.setdefault(id, mod) != mod:
            raise id_taken(mod, f"the game at {packages[id].path}")
    return packages


def id_taken(package: Mod, owner: str) -> ContentError:
    header = read_game_header(package)
    problem = f"the id '{header.id}' is taken by {owner}"
    return _error(header.place_of("id"), problem, "Choose another.")


def check_id_is_free(package: Mod, taken: Collection[str]) -> None:
    """Raises ContentError if a package's id is reserved, or is among the ids of other games."""
    if package.game_id in RESERVED_IDS:
        raise id_taken(package, "Cruor")
    if package.game_id in taken:
        raise id_taken(package, "another game")


def headers_of(id: str, packages: Mapping[str, Mod], taken: Collection[str]) -> list[GameHeader]:
    """Returns the headers of a game and of those in YAML that it extends, the most basic first.

    `taken` has the ids of the games that are no packages. Raises ContentError.
    """
    headers: list[GameHeader] = []
    while not headers or id not in BASES:
        ids = [header.id for header in headers]
        if id in ids:
            problem = f"games extend each other in a circle: {' -> '.join([*ids, id])}"
            raise _error(headers[-1].place_of("extends"), problem, "Let one extend 'roguelike'.")
        if id in packages:
            check_id_is_free(packages[id], taken)
            headers.append(read_game_header(packages[id]))
        elif id in bundled_yaml_ids():
            headers.append(read_game_header(read_mod(bundled.DATA / id / _HEADER_FILE, Faults())))
        elif id not in taken or id not in installed_ids() or (bundled.DATA / id).is_dir():
            raise _bad_base(headers[-1], [*packages], taken)
        else:
            break
        id = headers[-1].extends
    return headers[::-1]


def _bad_base(header: GameHeader, packages: list[str], taken: Collection[str]) -> ContentError:
    base, place = header.extends, header.place_of("extends")
    known = [id for id in (*BASES, *bundled_yaml_ids(), *packages) if id != header.id]
    if base in taken or base == CORE:
        problem = f"'{base}' can't be extended in YAML"
        return _error(place, problem, f"Choose from: {', '.join(known)}.")
    cure = f"{Faults().suggest(base, known)} {WHERE_GAMES_ARE}"
    return _error(place, f"unknown game '{base}'", f"{cure} One in Python must be installed.")


def not_extensible(header: GameHeader) -> ContentError:
    problem = f"'{header.extends}' can't be extended in YAML"
    return _error(header.place_of("extends"), problem, "It isn't a roguelike.")


def _error(place: Place, problem: str, cure: str) -> ContentError:
    return ContentError([Fault(place, problem, cure)])
