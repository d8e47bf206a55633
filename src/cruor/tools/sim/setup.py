"""The settings of a simulation.

They hold the files' text, not their paths, so that they can be sent to another machine.
"""

from dataclasses import dataclass
from functools import lru_cache

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod
from cruor.tools.classes import classes_in


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    hero: str | None
    bot: str
    mods: tuple[Mod, ...] = ()
    #: The Python files that the user named with --classes.
    classes: tuple[Source, ...] = ()
    #: The seconds that one command may take before the run counts as hung.
    patience: float = 10
    #: Whether every run leaves a replay, and not only those that go wrong.
    records_all: bool = False


@dataclass(frozen=True, slots=True)
class RunRequest:
    setup: Setup
    seed: int


@lru_cache(maxsize=4)
def content_for(setup: Setup) -> Content:
    classes = [found for source in setup.classes for found in classes_in(source)]
    return load_mods(setup.mods, classes, setup.game).content()
