"""Loads one mod by itself, with its tests, and keeps every fault."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.faults import Faults, RejectedError
from cruor.content.files import read_mod
from cruor.rules.effects.effect import Effect
from cruor.tools.testing.format import ModTest, read_test


@dataclass(frozen=True, slots=True)
class Checked:
    faults: Faults
    tests: list[ModTest]
    #: None if there are faults other than warnings.
    content: Content | None


def check_mod(
    path: str | os.PathLike[str] | None,
    effect_classes: Iterable[type[Effect]] = (),
    beneath: Iterable[str] = (),
) -> Checked:
    """With no path, the bundled content is checked. `beneath` are mods that this one builds on."""
    faults = Faults()
    mods = [read_mod(one, faults) for one in (*beneath, *([] if path is None else [path]))]
    loading = load_mods(mods, effect_classes, faults=faults)
    tests = []
    # Tests can't be read rightly while a file that may define their names is unread.
    for node in () if faults.is_partial else loading.tests:
        with suppress(RejectedError):
            tests.append(read_test(node, loading.site))
    return Checked(faults, tests, None if faults.errors else loading.content())
