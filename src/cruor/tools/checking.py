"""Checks a mod or a script in each game that it is for, and collects all its faults."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.loader import Loading
from cruor.content.mod_games import games_of
from cruor.content.scripts import compile_script, read_script
from cruor.content.yaml.errors import ContentError, Faults, RejectedError
from cruor.content.yaml.files import Mod, is_hidden, mod_files, read_mod
from cruor.games import DEFAULT_GAME, GAME_SECTIONS, KNOWN_SECTIONS, bundled_ids
from cruor.games.installed import installed_game_at
from cruor.games.library import Library, games_for, with_packages
from cruor.games.yaml_games import bundled_game_at
from cruor.rules import bundled
from cruor.rules.effect import Effect
from cruor.script.host import Host
from cruor.tools.conflicts import warn_of_conflicts
from cruor.tools.testing.format import ModTest, read_test
from cruor.tools.unused import warn_of_unused


def script_hosts() -> dict[str, Host]:
    """Returns the hosts of script files, by suffix.

    A game declares them as SCRIPTS in its schema module.
    """
    schemas = (import_module(f"cruor.games.{id}.schema") for id in GAME_SECTIONS)
    return {suffix: host for one in schemas for suffix, host in getattr(one, "SCRIPTS", {}).items()}


def script_files(path: Path) -> list[Path]:
    """Returns the path itself if it is a script, or else every script under that folder."""
    suffixes = script_hosts()
    found: list[Path] = []
    for parent, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_hidden(name)]
        found += [Path(parent, name) for name in names if not is_hidden(name)]
    return sorted(file for file in found or [path] if file.suffix.lower() in suffixes)


def check_script(file: Path, faults: Faults) -> None:
    if (source := read_script(file, faults)) is not None:
        compile_script(source, script_hosts()[file.suffix.lower()], faults)


@dataclass(frozen=True, slots=True)
class Checked:
    """The result of checking a mod."""

    faults: Faults
    tests: list[ModTest]
    #: For each game that the mod is for. Empty if there are errors.
    loadings: Mapping[str, Loading]

    @property
    def contents(self) -> dict[str, Content]:
        return {game: loading.content() for game, loading in self.loadings.items()}

    @property
    def content(self) -> Content | None:
        return next(iter(self.contents.values()), None)


def game_at(path: str | os.PathLike[str]) -> str | None:
    """Returns the id of the bundled or installed game that a path names, if it names one."""
    return bundled_game_at(path) or installed_game_at(path)


def check_mod(
    path: str | os.PathLike[str] | None,
    effect_classes: Iterable[type[Effect]] = (),
    beneath: Iterable[str] = (),
    library: Library | None = None,
) -> Checked:
    """Loads a mod or a game, and reads its tests.

    With no path, it checks the bundled content. `beneath` lists the mods to load first.
    """
    faults, whole_game = Faults(), None if path is None else game_at(path)
    paths = [*beneath] if path is None or whole_game else [*beneath, path]
    mods = [read_mod(one, faults) for one in paths]
    games = [whole_game] if whole_game else games_for(mods, library) if mods else bundled_ids()
    loadings = _load_each(games, mods, list(effect_classes), library, faults)
    tests = []
    for loading in loadings.values():
        if not mods:
            loading.check_translations()
        nodes = loading.tests if mods or whole_game else [*loading.core_tests, *loading.tests]
        # If a file couldn't be read, the names that the tests use may be missing, so skip them.
        for node in () if faults.is_partial else nodes:
            with suppress(RejectedError):
                tests.append(read_test(node, loading.site))
    return Checked(faults, tests, {} if faults.errors else loadings)


def _load_each(
    games: Iterable[str],
    mods: Sequence[Mod],
    classes: list[type[Effect]],
    library: Library | None,
    faults: Faults,
) -> dict[str, Loading]:
    loadings, others = {}, () if library is None else library
    for game in games:
        try:
            whole = with_packages(game, mods, library)
            loadings[game] = load_mods(whole, classes, game, faults, others)
        except ContentError as error:
            faults.extend(error.faults)
    return loadings


def check_path(
    path: str | None,
    effect_classes: Iterable[type[Effect]] = (),
    beneath: Iterable[str] = (),
    library: Library | None = None,
) -> Faults:
    """Returns the faults of a mod, a game, a script, or a folder that holds mods and scripts."""
    root = bundled.DATA if path is None else Path(path)
    faults, classes = Faults(), list(effect_classes)
    if not holds_only_scripts(root):
        checked = check_mod(path, classes, beneath, library)
        faults = checked.faults
        if path is not None and checked.content is not None and checked.content.mods:
            _try_other_games(checked.content.mods, classes, faults)
            warn_of_unused(checked.loadings.values(), checked.content.mods[-1:], faults)
    for file in script_files(root):
        check_script(file, faults)
    return faults


def check_together(
    paths: Sequence[str], effect_classes: Iterable[type[Effect]], library: Library | None = None
) -> Faults:
    """Returns the faults of some mods as one set, and warns of what they do to each other."""
    faults = Faults()
    mods = [read_mod(path, faults) for path in paths if not holds_only_scripts(Path(path))]
    games = games_for(mods, library)
    if not any(mod.game_id is not None for mod in mods):
        own = (games_for([mod], library) for mod in mods if games_of(mod, KNOWN_SECTIONS))
        games = list(dict.fromkeys(game for some in own for game in some)) or games
    loadings = _load_each(games, mods, list(effect_classes), library, faults).values()
    for loading in loadings:
        warn_of_conflicts(loading.order, loading.lineage, faults)
        for mod, node in () if faults.is_partial else loading.merged.tests:
            with suppress(RejectedError):
                if mod in mods:
                    read_test(node, loading.site)
    if not faults.errors:
        warn_of_unused(loadings, mods, faults)
    for file in (file for path in paths for file in script_files(Path(path))):
        check_script(file, faults)
    return faults


def holds_only_scripts(path: Path) -> bool:
    return bool(script_files(path)) and not mod_files(path)


def _try_other_games(mods: Sequence[Mod], classes: list[type[Effect]], faults: Faults) -> None:
    """Warns if a mod for every game fails in one other than the default, which is checked."""
    if any(games_of(mod, KNOWN_SECTIONS) for mod in mods):
        return
    for game in GAME_SECTIONS:
        errors = [] if game == DEFAULT_GAME else load_mods(mods, classes, game).faults.errors
        if errors:
            problem = f"this mod is for every game, but in {game}: {errors[0].problem}"
            cure = f"Add the line 'game: {DEFAULT_GAME}' to keep it to that game."
            faults.warn(errors[0].place, problem, cure)
            return
