"""The options that bring in mods and Python classes."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from cruor.api import load_mods
from cruor.content.loader import Loading
from cruor.content.yaml.errors import Faults, Place
from cruor.content.yaml.files import read_mod
from cruor.rules.messages import Phrase
from cruor.runs.notices import Notices
from cruor.tools.checking import games_for, meant_elsewhere
from cruor.tools.classes import effect_classes


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        action="append",
        default=[],
        metavar="PATH",
        help="a mod's file or folder; give it again for each, in the order to load them",
    )


def add_classes_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--classes",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, so that mods can pick its Effect subclasses with 'class:'",
    )


def load_named(options: argparse.Namespace, game: str | None = None) -> Loading:
    """Load the `--mod` mods, by default for their own game.

    Prints warnings; raises ContentError.
    """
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
    """Warn the player of mods that are for another game. Faults are reported on loading."""
    for path in paths:
        if others := meant_elsewhere(read_mod(path, Faults()), game):
            titles = tuple(Phrase(f"game.{other}") for other in others)
            notices.warn("mods.for_another_game", mod=Path(path).resolve().name, games=titles)
