"""Loads content for any game."""

import os
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from cruor.content.content import Content
from cruor.content.data_mods import mod_from_data
from cruor.content.loader import Loading, load
from cruor.content.recipes import ContentRecipe
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import Mod, read_mod
from cruor.games import DEFAULT_GAME, game_ids, lineage_of
from cruor.games.yaml_games import is_path, read_package
from cruor.rules.effect import Effect


def load_content(
    *,
    mods: Iterable[str | os.PathLike[str] | Mapping[str, Any]] = (),
    effect_classes: Iterable[type[Effect]] = (),
    game: str | os.PathLike[str] = DEFAULT_GAME,
) -> Content:
    """A game's content with these mods over it, in order. Raises ContentError on any fault.

    `game` is an id, `core` for what all games share, or the path of a game in YAML. A mod is a
    path, or the data that its file would hold.
    """
    given = [mods] if isinstance(mods, str | os.PathLike | Mapping) else mods
    faults = Faults()
    read = [
        mod_from_data(f"mod {number}", mod, faults)
        if isinstance(mod, Mapping)
        else read_mod(mod, faults)
        for number, mod in enumerate(given, start=1)
    ]
    if is_path(game, game_ids()):
        read.insert(0, read_package(game))
        game = str(read[0].game_id)
    recipe = ContentRecipe(load_mods, tuple(read), tuple(effect_classes), str(game))
    unpickled = None if faults.errors else recipe.find_unpickled()
    return unpickled or load_mods(read, recipe.effect_classes, recipe.game, faults).content()


def load_mods(
    mods: Iterable[Mod],
    effect_classes: Iterable[type[Effect]] = (),
    game: str = DEFAULT_GAME,
    faults: Faults | None = None,
    other_games: Collection[str] = (),
) -> Loading:
    """Load mods that have been read already. A game that isn't bundled must be among them.

    Faults are returned in the result. Only those in a game's header raise ContentError.
    """
    read, classes = list(mods), list(effect_classes)
    lineage = lineage_of(game, read, other_games)
    for given in classes:
        if not (isinstance(given, type) and issubclass(given, Effect)):
            raise TypeError(f"effect_classes takes subclasses of Effect, not {given!r}")
    loading = load(lineage, read, classes, Faults() if faults is None else faults)
    if not loading.faults.errors:
        recipe = ContentRecipe(load_mods, tuple(read), tuple(classes), game)
        recipe.make_picklable(loading.content())
    return loading
