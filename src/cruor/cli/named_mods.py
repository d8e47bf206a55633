"""The mods that were named with --mod. One that would do nothing is worth a warning."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from cruor.api import load_mods
from cruor.content.faults import Faults, Place
from cruor.content.files import read_mod
from cruor.content.loader import Loading
from cruor.rules.words import Phrase
from cruor.runs.notices import Notices
from cruor.tools.classes import effect_classes
from cruor.tools.mod_games import games_for, meant_elsewhere


def load_named(options: argparse.Namespace, game: str | None = None) -> Loading:
    """With no game, in the mods' own. It prints any warnings, and raises ContentError."""
    faults = Faults()
    mods = [read_mod(path, faults) for path in options.mod]
    game = game or games_for(mods)[0]
    for mod in mods:
        if others := meant_elsewhere(mod, game):
            problem = f"this mod is for {' and '.join(others)}, and does nothing in {game}"
            faults.warn(
                Place(mod.sources[0]), problem, "A file with 'game: core' is for every game."
            )
    loading = load_mods(mods, effect_classes(options.classes), game, faults)
    for warning in loading.content().warnings:
        print(warning, file=sys.stderr)
    return loading


def warn_of_other_games(paths: Iterable[str], game: str, notices: Notices) -> None:
    """The same warning for a player. Any faults are told when the mods are loaded."""
    for path in paths:
        if others := meant_elsewhere(read_mod(path, Faults()), game):
            titles = tuple(Phrase(f"game.{other}") for other in others)
            notices.warn("mods.for_another_game", mod=Path(path).resolve().name, games=titles)
