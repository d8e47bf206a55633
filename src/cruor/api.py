"""Loads content for any game, by giving the loader every game's sections."""

import os
from collections.abc import Iterable

from cruor.content.content import Content
from cruor.content.loader import Loading, load
from cruor.content.mod_games import ROGUELIKE, GameFolder, GameSections
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import Mod, read_mod
from cruor.games import DEFAULT_GAME, GAME_SECTIONS, KNOWN_SECTIONS, find_game
from cruor.rules import bundled
from cruor.rules.effect import Effect
from cruor.runs.game import folder_of


def load_content(
    *,
    mods: Iterable[str | os.PathLike[str]] = (),
    effect_classes: Iterable[type[Effect]] = (),
    game: str = DEFAULT_GAME,
) -> Content:
    """The bundled content with these mods over it, in order. Raises ContentError on any fault."""
    paths = [mods] if isinstance(mods, str | os.PathLike) else mods
    faults = Faults()
    read = [read_mod(path, faults) for path in paths]
    return load_mods(read, effect_classes, game, faults).content()


def load_mods(
    mods: Iterable[Mod],
    effect_classes: Iterable[type[Effect]] = (),
    game: str = DEFAULT_GAME,
    faults: Faults | None = None,
) -> Loading:
    """Load mods that have been read already. Faults are returned in the result, not raised."""
    owner = GameFolder(game, bundled.DATA / game, (ROGUELIKE,) if game == DEFAULT_GAME else ())
    sections: GameSections = KNOWN_SECTIONS
    if game not in GAME_SECTIONS:
        installed = find_game(game)
        owner, sections = (
            GameFolder(game, folder_of(installed)),
            {**sections, game: installed.sections},
        )
    classes = list(effect_classes)
    for given in classes:
        if not (isinstance(given, type) and issubclass(given, Effect)):
            raise TypeError(f"effect_classes takes subclasses of Effect, not {given!r}")
    return load(owner, sections, mods, classes, Faults() if faults is None else faults)
