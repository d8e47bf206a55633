"""The pytest plugin.

It runs the tests of the mods that a project names under `cruor_mods`, and has fixtures for testing
effects that are written in Python.
"""

from __future__ import annotations

import glob
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

import cruor
from cruor.content.yaml.errors import ContentError
from cruor.content.yaml.files import is_hidden, is_mod_file, is_zip
from cruor.roguelike.forecast.outcomes import Allowance

if TYPE_CHECKING:
    from cruor.content.content import Content
    from cruor.tools.checking import Checked
    from cruor.tools.testing.format import ModTest

_MODS = pytest.StashKey[list[Path]]()
#: Folders passed to pytest only because a mod inside them has `[` in its path.
_PARENT_FOLDERS = pytest.StashKey[list[Path]]()
_CHECKED = pytest.StashKey[dict[Path, "Checked"]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("cruor_mods", "Cruor mods to test, each apart; * matches several", type="args")
    parser.addini("cruor_classes", "Python files with those mods' Effect subclasses", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    # During play, an exception in a forecast is only reported. In a test it should be raised.
    Allowance.raises = True
    mods = config.stash[_MODS] = []
    config.stash[_CHECKED], config.stash[_PARENT_FOLDERS] = {}, []
    for pattern in config.getini("cruor_mods"):
        # Try the pattern as a literal path first, so that a name such as `my [mods]` works.
        names = [pattern] if os.path.lexists(config.rootpath / pattern) else []
        for spelling in (pattern.replace("[", "[[]"), pattern):
            names = names or glob.glob(spelling, root_dir=config.rootpath, recursive=True)  # noqa: PTH207
        found = [config.rootpath / name for name in names]
        matches = sorted(path.resolve() for path in found if _is_mod(path))
        if not matches:
            raise pytest.UsageError(f"cruor_mods: there is no mod at {pattern}")
        mods += matches
    if mods and config.args_source is pytest.Config.ArgsSource.INVOCATION_DIR:
        # pytest refuses an argument that contains `[`, as the absolute path may.
        config.args[:] = [os.curdir]
    # A project that lists its `testpaths` needn't list its mods there too.
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        searched = [Path(argument).resolve() for argument in config.args]
        for mod in mods:
            if not any(map(mod.is_relative_to, searched)):
                config.args.append(_argument_for(mod, config))
        config.args[:] = dict.fromkeys(config.args)


def _argument_for(mod: Path, config: pytest.Config) -> str:
    """Returns an argument that makes pytest collect a mod.

    pytest refuses a path that contains `[`, so this is a relative path, or else a folder above the
    mod.
    """
    here = config.invocation_params.dir.resolve()
    path = Path(os.path.relpath(mod, here)) if mod.anchor == here.anchor else mod
    argument = next(one for one in (path, *path.parents) if "[" not in str(one))
    if argument != path:
        config.stash[_PARENT_FOLDERS].append((here / argument).resolve())
    return str(argument)


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    if not (parents := config.stash[_PARENT_FOLDERS]):
        return None
    path = collection_path.resolve()
    asked = (Path(argument).resolve() for argument in config.args)
    wanted = [*config.stash[_MODS], *(one for one in asked if one not in parents)]
    is_wanted = any(path.is_relative_to(one) or one.is_relative_to(path) for one in wanted)
    return None if is_wanted else True


def _is_mod(path: Path) -> bool:
    return (
        not is_hidden(path.name) if path.is_dir() else is_mod_file(path.name) or is_zip(path.name)
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ModFile | None:
    is_listed_zip = is_zip(file_path.name) and file_path.resolve() in parent.config.stash[_MODS]
    if is_mod_file(file_path.name) or is_listed_zip:
        for mod in parent.config.stash[_MODS]:
            if file_path.resolve().is_relative_to(mod):
                return ModFile.from_parent(parent, path=file_path, mod=mod)
    return None


def _listed_classes(config: pytest.Config) -> list[type[cruor.Effect]]:
    """Returns the Effect subclasses in the files under `cruor_classes`. Raises ContentError."""
    from cruor.tools.classes import effect_classes

    return effect_classes(map(str, config.getini("cruor_classes")))


@pytest.fixture(scope="module")
def content(request: pytest.FixtureRequest) -> Content:
    """Cruor's core content, with the Effect classes of the test's module and of `cruor_classes`."""
    found = [one for one in vars(request.module).values() if isinstance(one, type)]
    try:
        listed = _listed_classes(request.config)
        # A listed file that the module also imports has been run twice. The import's classes win.
        by_name = {one.__name__: one for one in (*listed, *found) if issubclass(one, cruor.Effect)}
        return cruor.load_content(game="core", effect_classes=by_name.values())
    except ContentError as error:
        faults = str(error)
    # Outside the handler, so that pytest shows the faults alone, and none of Cruor's code.
    pytest.fail(faults, pytrace=False)


@pytest.fixture
def log(content: Content) -> Iterator[cruor.Log]:
    """A Cruor context that keeps every message. A fault that is left in it fails the test."""
    context = cruor.Log(content.text())
    yield context
    if faults := [f"{place}: {problem}" for place, problem in context.faults.items()]:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def creature() -> cruor.Creature:
    """A Cruor creature called Dummy, with 20 HP and the default stats."""
    return cruor.Creature("Dummy", 20, {}, id="dummy")


class ModFile(pytest.File):
    """Collects the tests in one YAML file of a mod."""

    def __init__(self, *, mod: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._mod = mod

    def collect(self) -> Iterator[ModItem]:
        # Imported late, because pytest also loads this plugin in projects that have no mods.
        from cruor.tools.checking import check_mod

        cache = self.config.stash[_CHECKED]
        is_first = self._mod not in cache
        if is_first:
            try:
                classes = _listed_classes(self.config)
            except ContentError as error:
                raise self.CollectError(str(error)) from None
            cache[self._mod] = check_mod(self._mod, classes)
        checked = cache[self._mod]
        if checked.content is None:
            if is_first:
                raise self.CollectError(str(ContentError(checked.faults.errors)))
            return
        for test in checked.tests:
            if Path(test.place.source.path).resolve().is_relative_to(self.path.resolve()):
                content = checked.contents[test.game]
                yield ModItem.from_parent(self, name=test.name, test=test, content=content)


class ModItem(pytest.Item):
    """One test of a mod."""

    def __init__(self, *, test: ModTest, content: Content, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._test, self._content = test, content

    def runtest(self) -> None:
        if failures := self._test.run(self._content):
            pytest.fail("\n".join(map(str, failures)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.place.line - 1, self.name
