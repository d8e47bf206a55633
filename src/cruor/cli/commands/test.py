"""Run mods' own tests, each mod taken apart."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cruor.cli.commands.check import add_paths, chosen, count, title
from cruor.cli.games import user_library
from cruor.content.content import Content
from cruor.content.yaml.errors import Fault, Place, Source
from cruor.tools.classes import effect_classes, fault_of

if TYPE_CHECKING:
    from cruor.tools.checking import Checked
    from cruor.tools.testing.format import ModTest


def configure(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)


def run(options: argparse.Namespace) -> int:
    from cruor.tools.checking import check_mod, holds_only_scripts

    classes, passes = effect_classes(options.classes), []
    for path in chosen(options.paths):
        if path is not None and holds_only_scripts(Path(path)):
            cure = "Find its faults with 'cruor check', and try it with 'cruor duel'."
            print(Fault(Place(Source(path)), "a script has no tests to run", cure))
            passes.append(False)
        else:
            checked = check_mod(path, classes, options.mod, user_library())
            passes.append(_test_mod(title(path), checked, options.classes))
    return 0 if all(passes) else 1


def _test_mod(name: str, checked: Checked, class_files: list[str]) -> bool:
    for fault in checked.faults:
        print(fault)
    if checked.content is None:
        print(f"{name}: {count(len(checked.faults.errors), 'fault')}, so no test was run")
        return False
    if not checked.tests:
        print(Fault(Place(Source(name)), "there are no tests to run", "Add a 'tests' section."))
        return False
    failed = 0
    for test in checked.tests:
        failures = _failures(test, checked.contents[test.game], class_files)
        failed += bool(failures)
        for failure in failures:
            print(failure)
    passed = count(len(checked.tests) - failed, "test")
    print(f"{name}: {passed} passed" + (f", {failed} failed" if failed else ""))
    return not failed


def _failures(test: ModTest, content: Content, class_files: list[str]) -> list[Fault]:
    try:
        return test.run(content)
    except Exception as error:
        fault = fault_of(error, class_files)
        if fault is None:
            raise
        return [replace(fault, cure=f"In the test: {test.name}")]
