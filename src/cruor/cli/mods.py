"""The options that bring in mods and Python classes."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cruor.api import load_mods
from cruor.cli.games import user_library
from cruor.content.content import Content
from cruor.content.loader import Loading
from cruor.content.mod_games import Lineage
from cruor.content.yaml.errors import ContentError, Faults, Place
from cruor.content.yaml.files import Mod, read_mod
from cruor.games import lineage_of
from cruor.rules.messages import Phrase
from cruor.runs.game import Game
from cruor.runs.mods.watcher import real_path
from cruor.runs.notices import Notices
from cruor.tools.checking import games_for, with_packages
from cruor.tools.classes import effect_classes


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        action="append",
        default=[],
        metavar="PATH",
        help="a mod's file, folder or zip; give it again for each, in the order to load them",
    )


def add_classes_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--classes",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, so that mods can pick its Effect subclasses with 'class:'",
    )


def load_named(
    options: argparse.Namespace, game: str | None = None, packages: Sequence[Mod] = ()
) -> Loading:
    """Load the `--mod` mods, by default for their own game. `packages` are that game's.

    Prints warnings; raises ContentError.
    """
    faults, library = Faults(), user_library()
    own = [package.path for package in packages]
    mods = [read_mod(path, faults) for path in options.mod if real_path(path) not in own]
    game = game or games_for(mods, library)[0]
    mods = [*packages, *mods] if packages else with_packages(game, mods, library)
    lineage = lineage_of(game, mods)
    for mod in mods:
        if not lineage.documents_of(mod) and (others := lineage.games_of(mod)):
            problem = f"this mod is for {' and '.join(others)}, and does nothing in {game}"
            cure = "A file with 'game: core' is for every game."
            if mod.game_id is not None:
                problem, cure = "this is a game, and not a mod", "Give its path in place of GAME."
            elif lineage.home_of_levels(mod):
                cure = "A mod that changes levels stays with its own game."
            faults.warn(Place(mod.sources[0]), problem, cure)
    loading = load_mods(mods, effect_classes(options.classes), game, faults, library)
    for warning in loading.content().warnings:
        print(warning, file=sys.stderr)
    return loading


def warn_of_other_games(paths: Iterable[str], lineage: Lineage, notices: Notices) -> None:
    """Warn the player of mods that are for another game. Faults are reported on loading."""
    for path in paths:
        mod = read_mod(path, Faults())
        if not lineage.documents_of(mod) and (others := lineage.games_of(mod)):
            name = Path(path).resolve().name
            titles = tuple(Phrase(f"game.{other}") for other in others)
            if mod.game_id is not None:
                notices.warn("mods.is_a_game", mod=name)
            elif lineage.home_of_levels(mod):
                notices.warn("mods.keeps_levels", mod=name, games=titles)
            else:
                notices.warn("mods.for_another_game", mod=name, games=titles)


def plain_content(game: Game[Any]) -> Content:
    """A game's content with no mods, for its texts. If it doesn't load, the default game's."""
    with suppress(ContentError):
        return load_mods(game.packages, game=game.id).content()
    return load_mods([]).content()
