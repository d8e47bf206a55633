"""What a bot plays. It holds text rather than paths, so that it can go to another machine."""

import linecache
import sys
from dataclasses import dataclass
from functools import cache, lru_cache
from types import ModuleType

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.faults import Source
from cruor.content.files import Mod
from cruor.rules.effects.effect import Effect


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    hero: str | None
    bot: str
    mods: tuple[Mod, ...] = ()
    #: The Python files that the user named with --classes.
    classes: tuple[Source, ...] = ()
    #: The seconds that one command may take.
    patience: float = 10
    #: Whether every run leaves a replay, and not only those that go wrong.
    records_all: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    setup: Setup
    seed: int


@lru_cache(maxsize=4)
def content_for(setup: Setup) -> Content:
    classes = [found for source in setup.classes for found in _classes_in(source)]
    return load_mods(setup.mods, classes, setup.game).content()


@cache
def _classes_in(source: Source) -> list[type[Effect]]:
    module = ModuleType(f"<{source.path}>")
    module.__file__ = source.path
    # Dataclasses look their module up.
    sys.modules[module.__name__] = module
    # So that a traceback quotes its lines where the file is absent.
    linecache.cache[source.path] = 0, None, source.text.splitlines(keepends=True), source.path
    exec(compile(source.text, source.path, "exec"), vars(module))
    names = vars(module).values()
    return [one for one in names if isinstance(one, type) and issubclass(one, Effect)]
