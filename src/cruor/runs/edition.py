"""Tells one release's rules from another's, with no number for anyone to forget to raise."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cruor.release import VERSION
from cruor.rules import bundled
from cruor.runs.game import Game, digest, folder_of

_PACKAGE = Path(__file__).parent.parent
_ENGINE = ("rules", "script", "content", "world")
_SUFFIXES = (".py", ".yaml", ".toml", ".pilot")


@dataclass(frozen=True, slots=True)
class Edition:
    #: Only for people to read.
    release: str
    #: A digest of the code and the bundled content that decide how a game plays.
    rules: str


def edition_of(game: Game[Any]) -> Edition:
    return _edition(game.id, folder_of(game))


@cache
def _edition(game_id: str, game_folder: Path) -> Edition:
    folders = [*(_PACKAGE / name for name in _ENGINE), game_folder]
    folders += [bundled.DATA / "core", bundled.DATA / game_id]
    files = [file for folder in folders for file in _files_in(folder)]
    texts = (file.read_bytes() for file in (*files, bundled.DATA / "creature.toml"))
    # A checkout on Windows may have other line ends.
    return Edition(VERSION, digest(b"".join(texts).replace(b"\r\n", b"\n")))


def _files_in(folder: Path) -> list[Path]:
    found = (file for file in folder.rglob("*") if file.suffix in _SUFFIXES and file.is_file())
    by_name = {file.relative_to(folder).parts: file for file in found}
    return [by_name[parts] for parts in sorted(by_name) if parts[0] != "views"]
