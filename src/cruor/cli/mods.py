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
from cruor.games.library import games_for, with_packages
from cruor.rules.messages import Phrase
from cruor.runs.game import Game
from cruor.runs.mods.watcher import real_path
from cruor.runs.notices import Notices
from cruor.tools.classes import effect_classes

_FOR_OTHERS = "this mod is for {games}, and does nothing in {game}"
#: Why a mod may do nothing: the key of the player's notice, and a tool's warning with its cure.
_IDLE_MODS = {
    "mods.is_a_game": ("this is a game, and not a mod", "Give its path in place of GAME."),
    "mods.keeps_levels": (_FOR_OTHERS, "A mod that changes levels stays with its own game."),
    "mods.for_another_game": (_FOR_OTHERS, "A file with 'game: core' is for every game."),
}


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
        if idle := _why_idle(mod, lineage):
            key, others = idle
            problem, cure = _IDLE_MODS[key]
            problem = problem.format(games=" and ".join(others), game=game)
            faults.warn(Place(mod.sources[0]), problem, cure)
    loading = load_mods(mods, effect_classes(options.classes), game, faults, library)
    for warning in loading.content().warnings:
        print(warning, file=sys.stderr)
    return loading


def warn_of_other_games(paths: Iterable[str], lineage: Lineage, notices: Notices) -> None:
    """Warn the player of mods that are for another game. Faults are reported on loading."""
    for path in paths:
        if idle := _why_idle(read_mod(path, Faults()), lineage):
            key, others = idle
            titles = tuple(Phrase(f"game.{other}") for other in others)
            notices.warn(key, mod=Path(path).resolve().name, games=titles)


def _why_idle(mod: Mod, lineage: Lineage) -> tuple[str, list[str]] | None:
    """If a game loads nothing of a mod, returns a key of `_IDLE_MODS` and the mod's own games."""
    if lineage.documents_of(mod) or not (others := lineage.games_of(mod)):
        return None
    if mod.game_id is not None:
        return "mods.is_a_game", others
    return "mods.keeps_levels" if lineage.home_of_levels(mod) else "mods.for_another_game", others


def plain_content(game: Game[Any]) -> Content:
    """A game's content with no mods, for its texts. If it doesn't load, the default game's."""
    with suppress(ContentError):
        return load_mods(game.packages, game=game.id).content()
    return load_mods([]).content()
