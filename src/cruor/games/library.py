"""The games in YAML that a player has: in the games folder, the mods folder, or only in a save."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cruor.content.headers import read_game_header
from cruor.content.mod_games import ROGUELIKE, games_of
from cruor.content.yaml.errors import ContentError, Faults
from cruor.content.yaml.files import Mod, read_mod
from cruor.games import DEFAULT_GAME, KNOWN_SECTIONS, game_ids
from cruor.games.yaml_games import (
    BASES,
    RESERVED_IDS,
    check_id_is_free,
    id_taken,
    packages_in,
    read_package,
)
from cruor.runs.folders import Folders
from cruor.runs.mods.installed import mods_in, remember_named, shortest
from cruor.runs.mods.watcher import real_path
from cruor.runs.saves.slots import Save
from cruor.runs.saves.snapshots import read_snapshot
from cruor.runs.storage import RunFileError


@dataclass(slots=True)
class _Installed:
    packages: dict[str, Mod] = field(default_factory=dict)
    #: By file name, those that can't be listed under an id.
    broken: dict[str, ContentError] = field(default_factory=dict)


class Library(Collection[str]):
    """As a collection, it has the games' ids. It reads no file until it is asked something."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def __contains__(self, id: object) -> bool:
        return id in self._installed.packages or id in self._saved

    def __iter__(self) -> Iterator[str]:
        return iter(self._installed.packages | self._saved)

    def __len__(self) -> int:
        return len(self._installed.packages | self._saved)

    @property
    def broken(self) -> dict[str, ContentError]:
        return self._installed.broken

    def package(self, id: str) -> Mod:
        return self._installed.packages.get(id) or self._saved[id][-1]

    def package_at(self, path: str) -> Mod:
        """Reads a game by its path. If that fails, a save's copy of it stands in.

        Raises ContentError if there is none.
        """
        try:
            package = _read(path)
        except ContentError:
            for packages in self._saved.values():
                if packages[-1].path == real_path(path):
                    return packages[-1]
            raise
        self.check_id(package)
        return package

    def check_id(self, package: Mod) -> None:
        """Raises ContentError if an installed game has its id, and isn't a version of it."""
        other = self._installed.packages.get(str(package.game_id))
        if other is None or real_path(other.path) == real_path(package.path):
            return
        if read_game_header(other).title != read_game_header(package).title:
            raise id_taken(package, f"the game at {other.path}, which has another title")

    def with_bases(self, package: Mod, given: Iterable[Mod] = ()) -> list[Mod]:
        """Returns the packages that a game needs, itself last. Those in `given` are preferred.

        A base that can't be found is left for loading to report.
        """
        named, chain = packages_in(given), [package]
        while (base := read_game_header(chain[0]).extends) not in BASES:
            if base in (one.game_id for one in chain):
                break
            saved = (
                one for one in self._saved.get(str(package.game_id), ()) if one.game_id == base
            )
            found = named.get(base) or self._installed.packages.get(base) or next(saved, None)
            if found is None:
                break
            chain.insert(0, found)
        return chain

    @cached_property
    def _installed(self) -> _Installed:
        installed = _Installed()
        # A game is easily taken for a mod, so one in the mods folder counts too.
        astray = [
            path
            for path in mods_in(self._folders.mods)
            if read_mod(path, Faults()).game_id is not None
        ]
        for path in (*mods_in(self._folders.games), *astray):
            try:
                package = _read(path)
                id = str(package.game_id)
                if other := installed.packages.get(id):
                    raise id_taken(package, f"the game at {other.path}")
                check_id_is_free(package, game_ids())
                installed.packages[id] = package
            except ContentError as error:
                installed.broken[path.name] = error
        return installed

    @cached_property
    def _saved(self) -> dict[str, list[Mod]]:
        """For each game in YAML that has a current run, the save's copies of its packages."""
        saved, trusted = {}, remember_named(self._folders, [])
        for folder in mods_in(self._folders.saves):
            if (id := folder.name) not in RESERVED_IDS and id not in game_ids():
                packages = sorted(_packages_in_save(folder), key=lambda one: one.game_id == id)
                if packages and packages[-1].game_id == id:
                    saved[id] = [
                        one if one.path in trusted else replace(one, path=one.name)
                        for one in packages
                    ]
        return saved


def games_for(mods: Sequence[Mod], library: Library | None = None) -> list[str]:
    """Returns the games to load some mods for.

    That is the last game that one of them defines. Otherwise it is the games of the last mod that
    is for particular games, or else the default one.
    """
    if defined := [mod.game_id for mod in mods if mod.game_id is not None]:
        return defined[-1:]
    for mod in reversed(mods):
        named = (DEFAULT_GAME if id == ROGUELIKE else id for id in games_of(mod, KNOWN_SECTIONS))
        games = [id for id in named if id in game_ids() or (library is not None and id in library)]
        if games:
            return list(dict.fromkeys(games))
    return [DEFAULT_GAME]


def with_packages(game: str, mods: Sequence[Mod], library: Library | None) -> list[Mod]:
    """Returns the mods, after whichever of the game's packages they lack. Raises ContentError."""
    given = packages_in(mods)
    if library is None or (game not in given and game in game_ids()):
        return list(mods)
    if game in given:
        library.check_id(given[game])
    chain = library.with_bases(given.get(game) or library.package(game), mods)
    return [*(package for package in chain if package not in mods), *mods]


def _read(path: str | Path) -> Mod:
    real = real_path(path)
    return replace(read_package(shortest(real)), path=real)


def _packages_in_save(folder: Path) -> Sequence[Mod]:
    save = Save(folder)
    for file in (save.snapshot, save.previous):
        with suppress(RunFileError, ContentError):
            packages = [mod for mod in read_snapshot(file).mods if mod.game_id is not None]
            return [package for package in packages if read_game_header(package)]
    return []
