"""One level to and from plain data."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cruor.roguelike.level import TILE_GLYPHS, Level, Offer, Spot
from cruor.rules.inventory import Item
from cruor.rules.messages import Name, Noun
from cruor.rules.rulebook import Rulebook
from cruor.rules.save import (
    Data,
    FindCreature,
    argument_from_data,
    argument_to_data,
    item_to_data,
    items_from_data,
)
from cruor.rules.world import Cell

_MARKS = ".x"


def level_to_data(level: Level) -> Data:
    return {
        "depth": level.depth,
        "tiles": _rows(level.tiles, TILE_GLYPHS),
        "seen": _rows(level.seen.view(np.uint8), _MARKS),
        "blood": _rows(level.blood.view(np.uint8), _MARKS),
        "round": level.scent.round,
        "scent": [[*cell, stamp] for cell, stamp in level.scent.stamps.items()],
        "corpses": [[*cell, argument_to_data(name)] for cell, name in level.corpses.items()],
        "items": [[*cell, _items_to_data(items)] for cell, items in level.items.items()],
        "terrain": [
            [*cell, terrain.id, amount]
            for cell, layers in level.terrain.items()
            for terrain, amount in layers.items()
        ],
        "memory": [[*cell, *_spot_to_data(spot)] for cell, spot in level.memory.items()],
        **({"secret_doors": sorted(map(list, level.secret_doors))} if level.secret_doors else {}),
        **({"offers": list(map(_offer_to_data, level.offers))} if level.offers else {}),
    }


def _offer_to_data(offer: Offer) -> list[Any]:
    return [[*cell, dict(counts)] for cell, counts in offer.items()]


def _offer_from_data(data: list[Any], level: Level) -> Offer:
    return {
        cell_on(level, x, y): {str(id): int(count) for id, count in counts.items()}
        for x, y, counts in data
    }


def _spot_to_data(spot: Spot) -> list[Any]:
    return [
        TILE_GLYPHS[spot.tile],
        spot.has_blood,
        None if spot.corpse is None else argument_to_data(spot.corpse),
        _items_to_data(spot.items),
        [[terrain.id, amount] for terrain, amount in spot.ground],
        *spot.offered,
    ]


def _spot_from_data(data: list[Any], rulebook: Rulebook) -> Spot:
    glyph, has_blood, corpse, items, ground, *offered = data
    return Spot(
        list(TILE_GLYPHS).index(glyph),
        bool(has_blood),
        None if corpse is None else _name_from_data(corpse),
        items_from_data(items, rulebook),
        tuple((rulebook.terrain[id], int(n)) for id, n in ground if id in rulebook.terrain),
        list(map(str, offered)),
    )


def _name_from_data(data: Any) -> Name:
    name = argument_from_data(data)
    return name if isinstance(name, Noun) else str(name)


def level_from_data(data: Data, rulebook: Rulebook, find: FindCreature | None = None) -> Level:
    """Items and terrain that are no longer defined are left out."""
    # So that a few bytes of a stranger's save can't ask for a vast map.
    if len(set(map(len, data["tiles"]))) != 1:
        raise ValueError("the rows of a level differ in length")
    level = Level.from_rows(data["tiles"], int(data["depth"]))
    level.blood[:] = _marked(data["blood"])
    level.scent.round = int(data["round"])
    level.scent.stamps = {cell_on(level, x, y): int(stamp) for x, y, stamp in data["scent"]}
    for x, y, name in data["corpses"]:
        level.leave_corpse(cell_on(level, x, y), _name_from_data(name))
    for x, y, items in data["items"]:
        if pile := items_from_data(items, rulebook, find):
            level.items.setdefault(cell_on(level, x, y), []).extend(pile)
    for x, y, id, amount in data["terrain"]:
        if id in rulebook.terrain:
            level.set_ground(cell_on(level, x, y), rulebook.terrain[id], int(amount))
    level.secret_doors = {cell_on(level, x, y) for x, y in data.get("secret_doors", ())}
    level.offers = [_offer_from_data(offer, level) for offer in data.get("offers", ())]
    # Last, so that filling the level doesn't count as changing it out of view.
    level.seen[:] = _marked(data["seen"])
    for x, y, *spot in data.get("memory", ()):
        level.memory[cell_on(level, x, y)] = _spot_from_data(spot, rulebook)
    return level


def cell_on(level: Level, x: int, y: int) -> Cell:
    if not level.is_on_map((x, y)):
        raise ValueError(f"({x}, {y}) is not on the level")
    return int(x), int(y)


def item_ids_in(data: Data) -> list[str]:
    return [id for _, _, items in data["items"] for id, *_ in items]


def terrain_ids_in(data: Data) -> list[str]:
    return [id for _, _, id, _ in data["terrain"]]


def _items_to_data(items: Iterable[Item]) -> list[list[Any]]:
    return list(map(item_to_data, items))


def _rows(layer: NDArray[np.uint8], glyphs: str) -> list[str]:
    letters = np.frombuffer(glyphs.encode(), dtype=np.uint8)[layer.T]
    return [row.tobytes().decode() for row in letters]


def _marked(rows: list[str]) -> NDArray[np.bool_]:
    return np.array([[mark == _MARKS[1] for mark in row] for row in rows], dtype=bool).T
