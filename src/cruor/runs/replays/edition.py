"""Identifies a release's rules by a digest, so that nobody has to raise a version number."""

import os
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from cruor.content.mod_games import CORE
from cruor.release import VERSION
from cruor.rules import bundled
from cruor.runs.game import Game, digest, folder_of

_PACKAGE = Path(__file__).parents[2]
_ENGINE = ("rules", "script", "content", "roguelike", "runs")
#: The libraries whose results reach a run: arrays, distance maps, and the parsing of content.
_LIBRARIES = ("numpy", "tcod", "yaml")
_SUFFIXES = (".py", ".yaml", ".toml", ".pilot")


@dataclass(frozen=True, slots=True)
class Edition:
    #: Only for people to read.
    release: str
    #: A digest of the code, the bundled content and the libraries that decide how a game plays.
    rules: str


def edition_of(game: Game[Any]) -> Edition:
    # The files of a game that isn't bundled are in the replay, so they needn't be in the digest.
    code = () if game.is_yaml else (folder_of(game),)
    return _edition((*code, *(bundled.DATA / id for id in (CORE, *game.bases, game.id))))


@cache
def _edition(game_folders: tuple[Path, ...]) -> Edition:
    folders = [*(_PACKAGE / name for name in _ENGINE), *game_folders]
    files = [file for folder in folders for file in _files_in(folder)]
    texts = (file.read_bytes() for file in (*files, bundled.DATA / "creature.toml"))
    # A checkout on Windows may have other line ends.
    source = b"".join(texts).replace(b"\r\n", b"\n")
    return Edition(VERSION, digest(source + _versions().encode()))


def _versions() -> str:
    """Returns the versions of Python and the libraries.

    Every supported version should give the same runs. If one doesn't, the difference in a replay
    or a journal is then put down to other rules, and not to damage.
    """
    return repr([sys.version_info[:2], *(import_module(name).__version__ for name in _LIBRARIES)])


def _files_in(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        unwanted = ("__pycache__", "views") if parent == str(folder) else ("__pycache__",)
        folders[:] = [name for name in folders if name not in unwanted]
        found += [Path(parent, name) for name in names if name.endswith(_SUFFIXES)]
    return sorted(filter(Path.is_file, found), key=lambda file: file.parts)
