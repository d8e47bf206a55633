"""Lets pytest run the tests of the mods that a project names under `cruor_mods`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from cruor.content.faults import ContentError
from cruor.content.files import is_hidden, is_mod_file

if TYPE_CHECKING:
    from cruor.content.content import Content
    from cruor.tools.checking import Checked
    from cruor.tools.testing.format import ModTest

_MODS = pytest.StashKey[list[Path]]()
_CHECKED = pytest.StashKey[dict[Path, "Checked"]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("cruor_mods", "Cruor mods to test, each apart; * matches several", type="args")
    parser.addini("cruor_classes", "Python files with those mods' Effect subclasses", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    mods = config.stash[_MODS] = []
    config.stash[_CHECKED] = {}
    for pattern in config.getini("cruor_mods"):
        named = config.rootpath / pattern
        found = Path(named.anchor).glob(str(named.relative_to(named.anchor)))
        matches = sorted(path.resolve() for path in found if _is_mod(path))
        if not matches:
            raise pytest.UsageError(f"cruor_mods: there is no mod at {pattern}")
        mods += matches
    # A project that lists its `testpaths` needn't list its mods there too.
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        searched = [Path(argument).resolve() for argument in config.args]
        config.args += [str(mod) for mod in mods if not any(map(mod.is_relative_to, searched))]


def _is_mod(path: Path) -> bool:
    return not is_hidden(path.name) if path.is_dir() else is_mod_file(path.name)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ModFile | None:
    if is_mod_file(file_path.name):
        for mod in parent.config.stash[_MODS]:
            if file_path.resolve().is_relative_to(mod):
                return ModFile.from_parent(parent, path=file_path, mod=mod)
    return None


class ModFile(pytest.File):
    def __init__(self, *, mod: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._mod = mod

    def collect(self) -> Iterator[ModItem]:
        # Imported only now: pytest loads this plugin in projects that have no mods too.
        from cruor.tools.checking import check_mod
        from cruor.tools.classes import effect_classes

        cache = self.config.stash[_CHECKED]
        is_first = self._mod not in cache
        if is_first:
            classes = effect_classes(map(str, self.config.getini("cruor_classes")))
            cache[self._mod] = check_mod(self._mod, classes)
        checked = cache[self._mod]
        if checked.content is None:
            if is_first:
                raise self.CollectError(str(ContentError(checked.faults.errors)))
            return
        for test in checked.tests:
            if Path(test.place.source.path).resolve() == self.path.resolve():
                content = checked.contents[test.game]
                yield ModItem.from_parent(self, name=test.name, test=test, content=content)


class ModItem(pytest.Item):
    def __init__(self, *, test: ModTest, content: Content, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._test, self._content = test, content

    def runtest(self) -> None:
        if failures := self._test.run(self._content):
            pytest.fail("\n".join(map(str, failures)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.place.line - 1, self.name
