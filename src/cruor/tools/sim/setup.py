"""The settings of a simulation.

They hold the files' text, not their paths, so that they can be sent to another machine.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cruor.api import load_mods
from cruor.content.content import Content
from cruor.content.mod_games import game_named_in
from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod
from cruor.games import find_game
from cruor.runs.game import Game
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
    challenges: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RunRequest:
    setup: Setup
    seed: int


@lru_cache(maxsize=4)
def content_for(setup: Setup) -> Content:
    classes = [found for source in setup.classes for found in classes_in(source)]
    # The mods have loaded once, so any game that they name exists, though perhaps not here.
    named = {game_named_in(document) or "" for mod in setup.mods for document in mod.documents}
    return load_mods(setup.mods, classes, setup.game, other_games=named).content()


@lru_cache(maxsize=4)
def game_of(setup: Setup) -> Game[Any]:
    return find_game(setup.game, setup.mods)
