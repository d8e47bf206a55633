"""Auto-explore, travel, running and resting. Each is a plan that yields ordinary commands."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cruor.roguelike.doors import key_for
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at, hazard_of_step
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.places import (
    Place,
    PlaceKind,
    how_to_open,
    known_offers,
    known_places,
    known_stairs,
    route_from,
)
from cruor.roguelike.routes import Costs, Mask, Router, squares
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import MONEY, Item, uppermost
from cruor.rules.limits import FOREVER
from cruor.rules.messages import Argument, Message, Noun
from cruor.rules.world import DIRECTIONS, Cell, distance, heading
from cruor.runs.game import Command
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.targets import seen_at

Plan: TypeAlias = Generator[Command, None, Message]
_CAREFUL = Costs(avoids_harmless_hazards=True, active_terrain=4, beside_enemy=6)
#: A quest may show her a place before the way to it, so she tries through what is unexplored.
_HOPEFUL = replace(_CAREFUL, unseen=2)
_PATIENT = replace(_CAREFUL, passing_hazard=1)
_LONGEST_REST = 300
#: A rest gives up on her HP when it is this many turns late in rising.
_PATIENCE = 20
#: The places that she stops beside.
_TAKEN = (PlaceKind.SHOP, PlaceKind.TALKER)
_STRAIGHT = DIRECTIONS[:4]


def _why_no_step(router: Router, goals: Mask, usual: str, dungeon: Dungeon) -> Message:
    if router.danger is not None:
        return reason("hazard_near", dungeon, terrain=router.danger.name)
    for cell in reversed(Router(dungeon, _PATIENT).route_to(goals)):
        if hazard := hazard_at(dungeon, cell):
            return reason("barred_for_now", dungeon, terrain=hazard.name)
    return reason(usual, dungeon)


def reason(name: str, dungeon: Dungeon, **args: Argument) -> Message:
    return Message(f"stop.{name}", {"name": dungeon.hero.name, **args})


def rest(dungeon: Dungeon) -> Plan:
    hero = dungeon.hero
    hp, last_progress = hero.hp, 0
    for turns in range(_LONGEST_REST):
        hazard = hazard_at(dungeon, dungeon.cell_of(hero))
        if hazard is not None:
            return reason("hazard_near", dungeon, terrain=hazard.name)
        is_hurt = hero.hp < hero.max_hp
        is_helped = any(effect.turns < FOREVER for effect in hero.effects_tagged("helpful"))
        is_mending = is_hurt and (is_helped or not hero.has_flag("no_recovery"))
        is_ailing = any(effect.turns < FOREVER for effect in hero.effects_tagged("harmful"))
        is_waiting = is_ailing or hero.mana < hero.max_mana or bool(hero.cooldowns)
        if hero.hp != hp or is_helped or is_waiting:
            hp, last_progress = hero.hp, turns
        if turns - last_progress >= hero.kind.hp_every + _PATIENCE:
            return reason("no_recovery", dungeon)
        if not (is_mending or is_waiting):
            if turns:
                return reason("rested", dungeon, n=turns)
            return reason("no_recovery" if is_hurt else "fresh", dungeon)
        yield ("wait",)
    return reason("rested", dungeon, n=_LONGEST_REST)


def travel(
    dungeon: Dungeon, goal: Cell, *, is_taken: bool = False, costs: Costs = _CAREFUL
) -> Plan:
    """To a cell; or to its side, if `is_taken` or it holds a hazard, a lock or someone peaceful."""
    level = dungeon.level
    if not level.seen[goal]:
        return reason("unexplored", dungeon)
    lock = next((terrain for terrain, _ in level.known_ground(goal) if terrain.opened_by), None)
    if lock is None and (barrier := _barrier(dungeon, goal)):
        return barrier
    hazard = hazard_at(dungeon, goal)
    is_peaceful = (monster := seen_at(dungeon, goal)) and monster.kind.is_peaceful
    goals = squares(dungeon, [goal], 1 if is_taken or is_peaceful or hazard or lock else 0)
    router = Router(dungeon, costs)
    while not goals[dungeon.cell_of(dungeon.hero)]:
        step = router.safe_step(goals)
        if step is None:
            if monster := seen_at(dungeon, goal):
                return reason("spotted", dungeon, other=name_of(dungeon, monster))
            return _why_no_step(router, goals, "no_way", dungeon)
        yield "move", *step
    if lock is not None:
        return how_to_open(dungeon, lock)
    return (
        reason("hazard_ahead", dungeon, terrain=hazard.name) if hazard else reason("there", dungeon)
    )


def travel_to(dungeon: Dungeon, place: Place) -> Plan:
    """To one of `known_places`; or to its side, if someone or something stands on it."""
    costs = _HOPEFUL if place.kind is PlaceKind.QUEST else _CAREFUL
    return travel(dungeon, place.cell, is_taken=place.kind in _TAKEN, costs=costs)


class PickupChoices:
    """Which items auto-explore picks up, stops at, or ignores. It knows them by their looks."""

    def __init__(self) -> None:
        #: The names of what she has dropped, as `_lasting_name` gives them.
        self._dropped: set[Noun] = set()
        self._stood_on: set[Noun] = set()
        #: The items that an effect has kept her from picking up.
        self.refused: set[Noun] = set()
        #: The cells of the altars that she has stood on.
        self._altars: set[tuple[Level, Cell]] = set()
        #: The locks at which exploring has stopped to say that she has the key.
        self.announced_locks: set[tuple[Level, Cell]] = set()

    def note(self, dungeon: Dungeon) -> None:
        self._stood_on.update(_known_name(dungeon, item) for item in _underfoot(dungeon))
        level, here = dungeon.level, dungeon.cell_of(dungeon.hero)
        self._altars.update((level, at) for offer in level.offers if here in offer for at in offer)

    def new_altars(self, dungeon: Dungeon) -> list[Cell]:
        """The known cells of the altars that she has yet to visit."""
        level = dungeon.level
        return [cell for cell in known_offers(level) if (level, cell) not in self._altars]

    def note_drops(self, dungeon: Dungeon) -> None:
        """Read what she has dropped from the log, which is saved."""
        for entry in dungeon.ctx.log:
            names = entry.message.args.get("items")
            if entry.message.key == "pack.drops" and isinstance(names, tuple):
                nouns = (name for name in names if isinstance(name, Noun))
                self._dropped.update(_lasting_name(dungeon, name) for name in nouns)

    def _has_dropped_kind(self, dungeon: Dungeon, item: Item) -> bool:
        key = _lasting_name(dungeon, item.name).key
        return any(name.key == key for name in self._dropped)

    def _is_discarded(self, dungeon: Dungeon, item: Item) -> bool:
        """Whether she has dropped one of this very name, and has no stack for it to join."""
        is_dropped = _lasting_name(dungeon, item.name) in self._dropped
        return is_dropped and not any(one.stacks_with(item) for one in dungeon.hero.inventory.items)

    def would_take(self, dungeon: Dungeon, item: Item, pile: Iterable[Item]) -> bool:
        """`pile` is all that lies on its cell. `take` picks up every item of one kind there."""
        inventory, name = dungeon.hero.inventory, _known_name(dungeon, item)
        if name in self.refused:
            return False
        is_missile = item.kind.on_throw is not None
        is_supply = item.slot is None or (is_missile and name == item.name)
        is_wanted = not self._has_dropped_kind(dungeon, item) or bool(inventory.find(item.id))
        is_wanted &= not any(one.id == item.id and self._is_discarded(dungeon, one) for one in pile)
        return MONEY in item.kind.tags or (is_supply and is_wanted and inventory.has_room_for(item))

    def would_look_at(self, dungeon: Dungeon, item: Item) -> bool:
        """Gear, and what there is no room for, is for the player to judge: once for each name."""
        name = _known_name(dungeon, item)
        is_owned = any(one.name == item.name for one in dungeon.hero.items)
        return not (is_owned or name in self._stood_on or self._has_dropped_kind(dungeon, item))


def _known_name(dungeon: Dungeon, item: Item) -> Noun:
    """It ignores hallucination, which would change her goal at every step."""
    return dungeon.ctx.view.appearances.hide_kind(item.name)


def _lasting_name(dungeon: Dungeon, name: Noun) -> Noun:
    """The name of one item, by its look if it has one, so that identifying it changes nothing."""
    return replace(dungeon.ctx.view.appearances.by_look(name), count=1)


def explore(dungeon: Dungeon, choices: PickupChoices) -> Plan:
    level, router, trodden = dungeon.level, Router(dungeon, _CAREFUL), squares(dungeon, [])
    choices.note_drops(dungeon)
    old_stairs = known_stairs(dungeon, Tile.STAIRS_DOWN)
    while True:
        here, altars = dungeon.cell_of(dungeon.hero), choices.new_altars(dungeon)
        if here in altars:
            return reason("altar", dungeon)
        # What an altar offers is always the player's own choice.
        loose = [one for one in _underfoot(dungeon) if not level.offer_of(here, one)]
        news = [one for one in loose if choices.would_look_at(dungeon, one)]
        for item in loose:
            if item in _underfoot(dungeon) and choices.would_take(dungeon, item, loose):
                yield "take", item.id
                if item in _underfoot(dungeon):
                    choices.refused.add(_known_name(dungeon, item))
        for item in _underfoot(dungeon):
            if item in news:
                why = "item" if dungeon.hero.inventory.has_room_for(item) else "no_room"
                return reason(why, dungeon, item=name_of(dungeon, item))
        for cell in known_stairs(dungeon, Tile.STAIRS_DOWN):
            if cell not in old_stairs and (route := route_from(dungeon, cell)):
                return reason("route_found", dungeon, level=route)
            if not old_stairs:
                return reason("stairs_found", dungeon)
        # One who can't see is still beside the unknown when she gets there.
        trodden[dungeon.cell_of(dungeon.hero)] = True
        edge = edge_of_the_known(dungeon) & ~trodden
        finds = altars + [
            cell
            for cell, stacks in level.known_items().items()
            for stack in stacks
            if stack.id not in level.known_spot(cell).offered
            if choices.would_take(dungeon, stack, stacks) or choices.would_look_at(dungeon, stack)
        ]
        step = router.safe_step(squares(dungeon, finds)) if finds else None
        step = step or router.safe_step(edge)
        keyed = {} if step else _keyed_locks(dungeon)
        for cell, lock in keyed.items():
            if distance(here, cell) == 1:
                # A lock may hold something in, so she opens it only when asked a second time.
                if (level, cell) not in choices.announced_locks:
                    choices.announced_locks.add((level, cell))
                    return how_to_open(dungeon, lock)
                choices.announced_locks.remove((level, cell))
                step = heading(here, cell)
                break
        step = step or (router.safe_step(squares(dungeon, list(keyed), 1)) if keyed else None)
        if step is None:
            locks = [one.name for one in known_places(dungeon) if one.kind is PlaceKind.LOCK]
            if locks and router.danger is None:
                return reason("explored_locked", dungeon, terrain=locks[0])
            usual = "explored_safe" if edge.any() else "explored"
            return _why_no_step(router, edge, usual, dungeon)
        yield "move", *step


def _keyed_locks(dungeon: Dungeon) -> dict[Cell, Terrain]:
    """The known locks whose keys she has."""
    return {
        cell: terrain
        for cell, layers in sorted(dungeon.level.known_terrain().items())
        for terrain, _ in layers
        if terrain.opened_by and key_for(dungeon.hero, terrain)
    }


def _underfoot(dungeon: Dungeon) -> list[Item]:
    return list(dungeon.level.items.get(dungeon.cell_of(dungeon.hero), ()))


def edge_of_the_known(dungeon: Dungeon) -> Mask:
    level = dungeon.level
    beside_unseen = sliding_window_view(np.pad(~level.seen, 1), (3, 3)).any(axis=(2, 3))
    edge: Mask = np.where(
        beside_unseen, (level.known_tiles() != Tile.WALL.value) & level.seen, False
    )
    for cell, layers in level.known_terrain().items():
        edge[cell] &= not any(terrain.blocks_movement for terrain, _ in layers)
    return edge


def run(dungeon: Dungeon, step: Cell) -> Plan:
    start = dungeon.cell_of(dungeon.hero)
    here = start
    while (obstacle := _obstacle(dungeon, step)) is None:
        yield "move", *step
        behind, here = here, dungeon.cell_of(dungeon.hero)
        if stacks := dungeon.level.items.get(here):
            return reason("item", dungeon, item=name_of(dungeon, uppermost(stacks)))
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
    if barrier := _barrier(dungeon, cell):
        return barrier
    if monster := seen_at(dungeon, cell):
        return reason("creature_ahead", dungeon, other=name_of(dungeon, monster))
    if hazard := hazard_at(dungeon, cell):
        return reason("hazard_ahead", dungeon, terrain=hazard.name)
    hazard = hazard_of_step(dungeon, step)
    return None if hazard is None else reason("hazard_near", dungeon, terrain=hazard.name)


def _barrier(dungeon: Dungeon, cell: Cell) -> Message | None:
    """Returns the reason to stop, if she knows of a wall or of blocking terrain on a cell."""
    level = dungeon.level
    if not level.is_on_map(cell) or level.known_spot(cell).tile == Tile.WALL:
        return reason("wall", dungeon)
    blocking = (terrain for terrain, _ in level.known_ground(cell) if terrain.blocks_movement)
    return next((reason("blocked", dungeon, terrain=terrain.name) for terrain in blocking), None)


def _beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _is_open(dungeon: Dungeon, cell: Cell, step: Cell) -> bool:
    there = _beside(cell, step)
    return _barrier(dungeon, there) is None and bool(dungeon.level.seen[there])
