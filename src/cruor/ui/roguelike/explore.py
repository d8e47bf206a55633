"""Auto-explore, travel, running and resting. Each is a plan that yields ordinary commands."""

from collections.abc import Generator
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at, hazard_of_step
from cruor.roguelike.level import Tile
from cruor.roguelike.routes import Costs, Mask, Router, squares
from cruor.roguelike.shops import seller_at
from cruor.rules.definitions import ItemKind
from cruor.rules.inventory import MONEY, Item
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Message, Noun
from cruor.rules.world import DIRECTIONS, Cell, cells_within
from cruor.runs.game import Command

Plan: TypeAlias = Generator[Command, None, Message]
_CAREFUL = Costs(avoids_harmless_hazards=True, active_terrain=4, beside_enemy=6)
_LONGEST_REST = 300
_STRAIGHT = DIRECTIONS[:4]


def _why_no_step(router: Router, usual: str, dungeon: Dungeon) -> Message:
    if router.danger is None:
        return reason(usual, dungeon)
    return reason("hazard_near", dungeon, terrain=router.danger.name)


def reason(name: str, dungeon: Dungeon, **args: Argument) -> Message:
    return Message(f"stop.{name}", {"name": dungeon.hero.name, **args})


def rest(dungeon: Dungeon) -> Plan:
    hero = dungeon.hero
    for turns in range(_LONGEST_REST):
        hazard = hazard_at(dungeon, dungeon.cell_of(hero))
        if hazard is not None:
            return reason("hazard_near", dungeon, terrain=hazard.name)
        is_whole = hero.hp == hero.max_hp and hero.mana == hero.max_mana
        is_ailing = any(effect.turns < FOREVER for effect in hero.effects_tagged("harmful"))
        if is_whole and not is_ailing and not hero.cooldowns:
            return reason("rested", dungeon, n=turns) if turns else reason("fresh", dungeon)
        yield ("wait",)
    return reason("rested", dungeon, n=_LONGEST_REST)


def travel(dungeon: Dungeon, goal: Cell) -> Plan:
    """To a cell; or to its side, if it holds a hazard or a pedlar."""
    level = dungeon.level
    if not level.seen[goal]:
        return reason("unexplored", dungeon)
    if not level.is_open(goal):
        return reason("wall", dungeon)
    hazard = hazard_at(dungeon, goal)
    is_taken = hazard or (dungeon.ctx.view.visible[goal] and seller_at(dungeon, goal))
    goals = squares(dungeon, [*filter(level.is_open, cells_within(goal, 1 if is_taken else 0))])
    router = Router(dungeon, _CAREFUL)
    while not goals[dungeon.cell_of(dungeon.hero)]:
        step = router.safe_step(goals)
        if step is None:
            return _why_no_step(router, "no_way", dungeon)
        yield "move", *step
    return (
        reason("hazard_ahead", dungeon, terrain=hazard.name) if hazard else reason("there", dungeon)
    )


def travel_to_stairs(dungeon: Dungeon, stairs: Tile) -> Plan:
    """She stops on them, so that to leave the level is always the player's own choice."""
    for cell in known_stairs(dungeon, stairs):
        return (yield from travel(dungeon, cell))
    return reason("no_stairs_down" if stairs is Tile.STAIRS_DOWN else "no_stairs_up", dungeon)


def known_stairs(dungeon: Dungeon, stairs: Tile) -> list[Cell]:
    # By their numbers, since numpy is slow to compare with an enum and to find pairs of indices.
    level = dungeon.level
    numbers = ((level.tiles == stairs.value) & level.seen).ravel().nonzero()[0]
    return [divmod(number, level.height) for number in numbers.tolist()]


class PickupChoices:
    """Which items auto-explore picks up, stops at, or ignores."""

    def __init__(self) -> None:
        self._dropped: set[Noun] = set()
        self._stood_on: set[ItemKind] = set()

    def note(self, dungeon: Dungeon) -> None:
        self._stood_on.update(stack.kind for stack in _underfoot(dungeon))

    def note_drops(self, dungeon: Dungeon) -> None:
        """Read what she has dropped from the log, which is saved."""
        for entry in dungeon.ctx.log:
            names = entry.message.args.get("items")
            if entry.message.key == "pack.drops" and isinstance(names, tuple):
                self._dropped.update(Noun(name.key) for name in names if isinstance(name, Noun))

    def would_take(self, dungeon: Dungeon, item: ItemKind) -> bool:
        hero = dungeon.hero
        is_supply = item.slot is None or item.on_throw is not None
        has_room = len(hero.inventory) < hero.inventory.size and item.name not in self._dropped
        return MONEY in item.tags or (
            is_supply and (has_room or bool(hero.inventory.find(item.id)))
        )

    def would_look_at(self, dungeon: Dungeon, item: ItemKind) -> bool:
        """Gear, and what there is no room for, is for the player to judge: once for each kind."""
        hero = dungeon.hero
        is_owned = any(one.kind is item for one in hero.items)
        return not (is_owned or item in self._stood_on or item.name in self._dropped)


def explore(dungeon: Dungeon, choices: PickupChoices) -> Plan:
    level, router, trodden = dungeon.level, Router(dungeon, _CAREFUL), squares(dungeon, [])
    choices.note_drops(dungeon)
    had_stairs = bool(known_stairs(dungeon, Tile.STAIRS_DOWN))
    while True:
        news = [one for one in _underfoot(dungeon) if choices.would_look_at(dungeon, one.kind)]
        for stack in _underfoot(dungeon):
            if choices.would_take(dungeon, stack.kind):
                yield "take", stack.kind.id
        for stack in _underfoot(dungeon):
            if stack in news:
                return reason("item", dungeon, item=stack.kind.name)
        if not had_stairs and known_stairs(dungeon, Tile.STAIRS_DOWN):
            return reason("stairs_found", dungeon)
        # One who can't see is still beside the unknown when she gets there.
        trodden[dungeon.cell_of(dungeon.hero)] = True
        edge = _edge_of_the_known(dungeon) & ~trodden
        finds = [
            cell
            for cell, stacks in level.known_items().items()
            for stack in stacks
            if choices.would_take(dungeon, stack.kind) or choices.would_look_at(dungeon, stack.kind)
        ]
        step = router.safe_step(squares(dungeon, finds)) if finds else None
        step = step or router.safe_step(edge)
        if step is None:
            return _why_no_step(router, "explored_safe" if edge.any() else "explored", dungeon)
        yield "move", *step


def _underfoot(dungeon: Dungeon) -> list[Item]:
    return list(dungeon.level.items.get(dungeon.cell_of(dungeon.hero), ()))


def _edge_of_the_known(dungeon: Dungeon) -> Mask:
    level = dungeon.level
    beside_unseen = sliding_window_view(np.pad(~level.seen, 1), (3, 3)).any(axis=(2, 3))
    return np.where(beside_unseen, level.walkable & level.seen, False)


def run(dungeon: Dungeon, step: Cell) -> Plan:
    start = dungeon.cell_of(dungeon.hero)
    here = start
    while (obstacle := _obstacle(dungeon, step)) is None:
        yield "move", *step
        behind, here = here, dungeon.cell_of(dungeon.hero)
        if stacks := dungeon.level.items.get(here):
            return reason("item", dungeon, item=stacks[-1].kind.name)
        if (tile := dungeon.level.tile(here)) != Tile.FLOOR:
            return reason("door" if tile == Tile.OPEN_DOOR else "stairs", dungeon)
        if here == start:
            return reason("there", dungeon)
        if step not in _STRAIGHT:
            continue
        sides = [(step[1], step[0]), (-step[1], -step[0])]
        openings = [
            side
            for side in sides
            if _is_open(dungeon, here, side) and not _is_open(dungeon, behind, side)
        ]
        onward = [way for way in (step, *sides) if _is_open(dungeon, here, way)]
        if len(onward) == 1 and onward == openings:
            step = onward[0]
        elif openings:
            return reason("opening", dungeon)
    return obstacle


def _obstacle(dungeon: Dungeon, step: Cell) -> Message | None:
    cell = _beside(dungeon.cell_of(dungeon.hero), step)
    if not dungeon.level.is_open(cell):
        return reason("wall", dungeon)
    for monster in dungeon.in_sight():
        if dungeon.cell_of(monster) == cell:
            return reason("creature_ahead", dungeon, other=monster.name)
    if hazard := hazard_at(dungeon, cell):
        return reason("hazard_ahead", dungeon, terrain=hazard.name)
    hazard = hazard_of_step(dungeon, step)
    return None if hazard is None else reason("hazard_near", dungeon, terrain=hazard.name)


def _beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _is_open(dungeon: Dungeon, cell: Cell, step: Cell) -> bool:
    there = _beside(cell, step)
    return dungeon.level.is_open(there) and bool(dungeon.level.seen[there])
