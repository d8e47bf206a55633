"""Checks a mod or a script in each game that it is for, and collects all its faults."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.mod_games import CORE, game_named_in, games_of
from cruor.content.scripts import compile_script, read_script
from cruor.content.yaml.errors import Faults, RejectedError
from cruor.content.yaml.files import Mod, is_hidden, mod_files, read_mod
from cruor.content.yaml.reader import read_documents
from cruor.games import DEFAULT_GAME, GAME_SECTIONS, KNOWN_SECTIONS
from cruor.rules import bundled
from cruor.rules.effect import Effect
from cruor.script.host import Host
from cruor.tools.testing.format import ModTest, read_test


def games_for(mods: Sequence[Mod]) -> list[str]:
    """Returns the games of the last mod that is for particular games, or else the default one."""
    named = (games_of(mod, KNOWN_SECTIONS) for mod in reversed(mods))
    return next(filter(None, named), [DEFAULT_GAME])


def meant_elsewhere(mod: Mod, game: str) -> list[str]:
    """Returns the games that a mod is for if none of it loads in `game`, and otherwise []."""
    games = games_of(mod, KNOWN_SECTIONS)
    documents = (one for source in mod.sources for one in read_documents(source)[0])
    return [] if game in games or CORE in map(game_named_in, documents) else games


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
    #: The content of each game that the mod is for. Empty if there are errors.
    contents: Mapping[str, Content]

    @property
    def content(self) -> Content | None:
        return next(iter(self.contents.values()), None)


def check_mod(
    path: str | os.PathLike[str] | None,
    effect_classes: Iterable[type[Effect]] = (),
    beneath: Iterable[str] = (),
) -> Checked:
    """Loads a mod and reads its tests.

    With no path, it checks the bundled content. `beneath` lists the mods to load first.
    """
    faults = Faults()
    mods = [read_mod(one, faults) for one in (*beneath, *([] if path is None else [path]))]
    classes = list(effect_classes)
    games = games_for(mods) if mods else list(GAME_SECTIONS)
    loadings = {game: load_mods(mods, classes, game, faults) for game in games}
    tests = []
    for loading in loadings.values():
        if not mods:
            loading.check_translations()
        # If a file couldn't be read, the names that the tests use may be missing, so skip them.
        for node in () if faults.is_partial else loading.tests:
            with suppress(RejectedError):
                tests.append(read_test(node, loading.site))
    contents = {} if faults.errors else {game: one.content() for game, one in loadings.items()}
    return Checked(faults, tests, contents)


def check_path(
    path: str | None, effect_classes: Iterable[type[Effect]] = (), beneath: Iterable[str] = ()
) -> Faults:
    """Returns the faults of a mod, a script, or a folder that holds either or both."""
    root = bundled.DATA if path is None else Path(path)
    faults, classes = Faults(), list(effect_classes)
    if not holds_only_scripts(root):
        checked = check_mod(path, classes, beneath)
        faults = checked.faults
        if path is not None and checked.content is not None:
            _try_other_games(checked.content.mods, classes, faults)
    for file in script_files(root):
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
