"""The argument GAME: a game's id, or the path of a game in YAML."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cruor.cli.errors import WrongCallError
from cruor.games import DEFAULT_GAME, bundled_ids, find_game, game_ids
from cruor.games.installed import installed_game_at
from cruor.games.library import Library
from cruor.games.yaml_games import bundled_game_at, is_path
from cruor.rules.errors import suggest
from cruor.runs.folders import Folders
from cruor.runs.mods.installed import read_mods
from cruor.runs.mods.watcher import real_path

if TYPE_CHECKING:
    from cruor.ui.scene import ShownGame


def add_game_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        default=DEFAULT_GAME,
        metavar="GAME",
        help=f"{', '.join(bundled_ids())}, the id of an installed game, or the path of a game's "
        "folder or zip; by default %(default)s",
    )


def user_library() -> Library:
    return Library(Folders.of_user())


def choose_game(asked: str, mod_paths: Iterable[str] = ()) -> ShownGame[Any]:
    """Returns the game that the argument names. Raises ContentError or WrongCallError.

    `mod_paths` are those given with --mod, which may hold the games that it extends.
    """
    if asked in game_ids():
        return find_game(asked)
    if (id := bundled_game_at(asked) or installed_game_at(asked)) is not None:
        return find_game(id)
    library = user_library()
    # A folder that is named as its game's id is the version that its author is working on.
    if is_path(asked, game_ids()):
        package = library.package_at(asked)
    elif asked in library:
        package = library.package(asked)
    else:
        for name, error in library.broken.items():
            if Path(name).stem == asked:
                raise error
        known = [*game_ids(), *library]
        raise WrongCallError(f"unknown game '{asked}'. {suggest(asked, known)}")
    given, _ = read_mods(map(real_path, mod_paths))
    return find_game(str(package.game_id), library.with_bases(package, given.values()))
