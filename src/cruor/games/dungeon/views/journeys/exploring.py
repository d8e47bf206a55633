"""Exploring: first to what is worth picking up, and then to the nearest edge of the known."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cruor.games.dungeon.play.actors import MONEY
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.schema import PACK_SIZE
from cruor.games.dungeon.views.journeys.plans import known_stairs
from cruor.games.dungeon.views.journeys.ways import Mask, Plan, Ways, mask_of, reason
from cruor.rules.items import Item
from cruor.rules.words import Noun
from cruor.world.level import Stack, Tile


class Tastes:
    """Which things the player has no need to be led to."""

    def __init__(self) -> None:
        self._dropped: set[Noun] = set()
        self._stood_on: set[Item] = set()

    def note(self, dungeon: Dungeon) -> None:
        self._stood_on.update(stack.item for stack in _underfoot(dungeon))

    def note_drops(self, dungeon: Dungeon) -> None:
        """From the log, which outlasts a save."""
        for entry in dungeon.ctx.log:
            names = entry.message.args.get("items")
            if entry.message.key == "pack.drops" and isinstance(names, tuple):
                self._dropped.update(Noun(name.key) for name in names if isinstance(name, Noun))

    def would_take(self, dungeon: Dungeon, item: Item) -> bool:
        hero = dungeon.hero
        is_supply = item.slot is None or item.on_throw is not None
        has_room = len(hero.pack) < PACK_SIZE and item.name not in self._dropped
        return MONEY in item.tags or (is_supply and (has_room or bool(hero.stack_of(item.id))))

    def would_look_at(self, dungeon: Dungeon, item: Item) -> bool:
        """Gear, and what there is no room for, is for the player to judge: once for each kind."""
        hero = dungeon.hero
        is_owned = item in hero.equipment.values() or hero.stack_of(item.id)
        return not (is_owned or item in self._stood_on or item.name in self._dropped)


def explore(dungeon: Dungeon, tastes: Tastes) -> Plan:
    level, ways, trodden = dungeon.level, Ways(dungeon), mask_of(dungeon, [])
    tastes.note_drops(dungeon)
    had_stairs = bool(known_stairs(dungeon, Tile.STAIRS_DOWN))
    while True:
        news = [one for one in _underfoot(dungeon) if tastes.would_look_at(dungeon, one.item)]
        for stack in _underfoot(dungeon):
            if tastes.would_take(dungeon, stack.item):
                yield "take", stack.item.id
        for stack in _underfoot(dungeon):
            if stack in news:
                return reason("item", dungeon, item=stack.item.name)
        if not had_stairs and known_stairs(dungeon, Tile.STAIRS_DOWN):
            return reason("stairs_found", dungeon)
        # One who can't see is still beside the unknown when she gets there.
        trodden[dungeon.cell_of(dungeon.hero)] = True
        edge = _edge_of_the_known(dungeon) & ~trodden
        finds = [
            cell
            for cell, stacks in level.known_items().items()
            for stack in stacks
            if tastes.would_take(dungeon, stack.item) or tastes.would_look_at(dungeon, stack.item)
        ]
        step = ways.step_towards(mask_of(dungeon, finds)) if finds else None
        step = step or ways.step_towards(edge)
        if step is None:
            return ways.why_not("explored_safe" if edge.any() else "explored")
        yield step


def _underfoot(dungeon: Dungeon) -> list[Stack]:
    return list(dungeon.level.items.get(dungeon.cell_of(dungeon.hero), ()))


def _edge_of_the_known(dungeon: Dungeon) -> Mask:
    level = dungeon.level
    beside_unseen = sliding_window_view(np.pad(~level.seen, 1), (3, 3)).any(axis=(2, 3))
    return np.where(beside_unseen, level.walkable & level.seen, False)
