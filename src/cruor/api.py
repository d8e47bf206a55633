"""Loads content for any game."""

import os
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import yaml

from cruor.content.content import Content
from cruor.content.loader import Loading, load
from cruor.content.yaml.errors import Faults, Source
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
        _mod_from_data(mod, number) if isinstance(mod, Mapping) else read_mod(mod, faults)
        for number, mod in enumerate(given, start=1)
    ]
    if is_path(game, game_ids()):
        read.insert(0, read_package(game))
        game = str(read[0].game_id)
    return load_mods(read, effect_classes, str(game), faults).content()


def _mod_from_data(data: Mapping[str, Any], number: int) -> Mod:
    """It is written out as YAML, so that a fault can show its line, and a save can hold it."""
    name = f"mod {number}"
    try:
        text = yaml.safe_dump(dict(data), sort_keys=False, allow_unicode=True, width=10**9)
    except yaml.YAMLError as error:
        raise TypeError(f"{name} must be plain data, but holds {error.args[-1]!r}") from error
    return Mod(name, (Source(name, text),))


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
    return load(lineage, read, classes, Faults() if faults is None else faults)
