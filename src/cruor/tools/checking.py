"""Loads one mod by itself, in each game that it is for, with its tests, and keeps every fault."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.faults import Faults, RejectedError
from cruor.content.files import Mod, mod_files, read_mod
from cruor.content.owners import games_of
from cruor.games import DEFAULT_GAME, GAME_SECTIONS, KNOWN_SECTIONS
from cruor.rules import bundled
from cruor.rules.effects.effect import Effect
from cruor.tools.mod_games import games_for
from cruor.tools.script_files import check_script, script_files
from cruor.tools.testing.format import ModTest, read_test


@dataclass(frozen=True, slots=True)
class Checked:
    faults: Faults
    tests: list[ModTest]
    #: For each game that the mod is for. Empty if there are faults other than warnings.
    contents: Mapping[str, Content]

    @property
    def content(self) -> Content | None:
        return next(iter(self.contents.values()), None)


def check_mod(
    path: str | os.PathLike[str] | None,
    effect_classes: Iterable[type[Effect]] = (),
    beneath: Iterable[str] = (),
) -> Checked:
    """With no path, the bundled content is checked. `beneath` are mods that this one builds on."""
    faults = Faults()
    mods = [read_mod(one, faults) for one in (*beneath, *([] if path is None else [path]))]
    classes = list(effect_classes)
    games = games_for(mods) if mods else list(GAME_SECTIONS)
    loadings = {game: load_mods(mods, classes, game, faults) for game in games}
    tests = []
    for loading in loadings.values():
        if not mods:
            loading.check_translations()
        # Tests can't be read rightly while a file that may define their names is unread.
        for node in () if faults.is_partial else loading.tests:
            with suppress(RejectedError):
                tests.append(read_test(node, loading.site))
    contents = {} if faults.errors else {game: one.content() for game, one in loadings.items()}
    return Checked(faults, tests, contents)


def check_path(
    path: str | None, effect_classes: Iterable[type[Effect]] = (), beneath: Iterable[str] = ()
) -> Faults:
    """The faults of a mod, of a script, or of a folder that holds either or both."""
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
    """A mod that is for every game has been tried in only one."""
    if any(games_of(mod, KNOWN_SECTIONS) for mod in mods):
        return
    for game in GAME_SECTIONS:
        errors = [] if game == DEFAULT_GAME else load_mods(mods, classes, game).faults.errors
        if errors:
            problem = f"this mod is for every game, but in {game}: {errors[0].problem}"
            cure = f"Add the line 'game: {DEFAULT_GAME}' to keep it to that game."
            faults.warn(errors[0].place, problem, cure)
            return
