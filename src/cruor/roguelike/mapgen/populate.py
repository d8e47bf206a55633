"""Generates a level and fills it with monsters and items.

A level depends only on the run's seed and the level's plan.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TypeVar

import numpy as np

from cruor.content.content import Content
from cruor.roguelike.actors import MONSTER_SIDE, Hero, Mind, Monster
from cruor.roguelike.dungeon import Dungeon, Floor, first_level
from cruor.roguelike.kinds import TURN_COST, HeroClass, LevelKind, MonsterKind
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.mapgen.rooms import Room, RoomsPlan, dig
from cruor.roguelike.mapgen.set_pieces import lay_patches, legend_entries, open_ways, stamp
from cruor.roguelike.paths import distance_map, path_down
from cruor.roguelike.quests import Quest, progress_of, start_quest
from cruor.roguelike.run_plan import LevelPlan, found_depth
from cruor.roguelike.sections import MONSTERS, QUESTS, SET_PIECES
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.affixes import add_affix, roll_affix
from cruor.rules.definitions import ItemKind
from cruor.rules.dice import Dice
from cruor.rules.inventory import MONEY, Item, make_items
from cruor.rules.items import give_item
from cruor.rules.triggers import fire_progress
from cruor.rules.world import Cell, cells_within, is_free

K = TypeVar("K", MonsterKind, ItemKind)

_TERRAIN_STEPS = 50
#: The most set pieces that a level is enlarged to fit. Any one of them is enough to win the run.
_MOST_NEEDED = 10
#: The weight of a kind that a level lists, if its `found` gives none.
_USUAL_WEIGHT = 10


def new_dungeon(content: Content, seed: int, hero_class: HeroClass, name: str | None) -> Dungeon:
    """Returns the dungeon of a new run, with the hero at the entrance of its first floor."""
    hero = Hero(hero_class, name, content)
    hero.energy = TURN_COST
    builder = FloorBuilder(content, seed, first_level(content, seed))
    builder.floor.level.place(hero, builder.entrance)
    dungeon = Dungeon(content, seed, hero, [builder.floor], at=0)
    dungeon.ctx.tell(hero, "dungeon.welcome", level=builder.floor.kind.name)
    ctx = dungeon.ctx
    # She knows the things that she sets out with.
    appearances = ctx.view.appearances
    appearances.identified = appearances.looks.keys() & {*hero_class.pack, *hero_class.equipment}
    with ctx.chain.command():
        for id, count in hero_class.pack.items():
            for item in make_items(content.items[id], count):
                give_item(hero, item, ctx)
        builder.populate(dungeon)
        hero.start_effects(content, ctx)
        dungeon.start_own_effects()
        for trigger in ("on_run_start", "on_enter_level"):
            fire_progress(trigger, hero, ctx)
    return dungeon


class FloorBuilder:
    """Builds one floor: the constructor makes its map, and `populate` fills it."""

    def __init__(self, content: Content, seed: int, plan: LevelPlan, number: int = 1) -> None:
        kind = plan.kind
        self._content, self._rules = content, rules_of(content)
        self._dice = Dice(f"{seed}/{plan.index}")
        pieces = [content.table(SET_PIECES)[id] for id in plan.set_pieces]
        sizes = tuple((len(piece.rows[0]), len(piece.rows)) for piece in pieces)
        needed = [n for n, id in enumerate(plan.set_pieces) if id in kind.needed_ids][:_MOST_NEEDED]
        rooms_plan = RoomsPlan(kind.width, kind.height, kind.rooms, sizes, frozenset(needed))
        tiles, rooms, halls = dig(rooms_plan, self._dice)
        self.floor = Floor(Level(tiles, plan.depth), plan, number)
        self._halls = [(piece, hall) for piece, hall in zip(pieces, halls, strict=True) if hall]
        if self._halls:
            from_hall = distance_map(self.floor.level.walkable, [self._halls[0][1].centre])
            rooms.sort(key=lambda room: -from_hall.item(room.centre))
        for piece, hall in self._halls:
            stamp(self.floor.level, piece, hall, content)
        self.entrance = rooms[0].centre
        goals = [room.centre for room in rooms] + self._needed_cells()
        open_ways(self.floor.level, [hall for _, hall in self._halls], self.entrance, goals)
        from_entrance = self.floor.paths.distances_to(self.entrance)
        #: Every room except the entrance's, from the nearest to the farthest.
        self._rooms = sorted(rooms[1:], key=lambda room: from_entrance.item(room.centre))
        self._quests = [content.table(QUESTS)[id] for id in plan.quests]
        self._hunts = [quest for quest in self._quests if quest.quarry is not None]
        if plan.has_stairs_up:
            tiles[self.entrance] = Tile.STAIRS_UP
        elif plan.index > 1:
            self.floor.entrance = self.entrance
        for rank in range(len(self._hunts), len(self._hunts) + len(plan.exits)):
            # The stairs avoid the quests' lairs, so the hero can descend without doing a quest.
            near = cells_within(self._far_room(rank).centre, 1)
            tiles[next(one for one in near if tiles[one] == Tile.FLOOR)] = Tile.STAIRS_DOWN
        self._trails = {
            quest.id: self._lay_trail(self._far_room(rank), is_bloody=quest.trail)
            for rank, quest in enumerate(self._hunts)
        }
        self._lay_terrain()

    def _needed_cells(self) -> list[Cell]:
        """Returns the cells of set pieces that hold a monster or item needed to win the run."""
        return [
            cell
            for piece, hall in self._halls
            for cell, legend_entry in legend_entries(piece, hall)
            if not self.floor.kind.needed_ids.isdisjoint((legend_entry.monster, legend_entry.item))
        ]

    def _lay_terrain(self) -> None:
        level = self.floor.level
        bare = (level.tiles == Tile.FLOOR) & ~level.blood
        for _, hall in self._halls:
            bare[hall.area()] = False
        # Keep terrain off the trails, and off the cells where creatures start.
        centres = [self._far_room(rank).centre for rank in range(len(self._hunts) + 1)]
        for cell in (*chain(*self._trails.values()), *centres, *cells_within(self.entrance, 1)):
            bare[cell] = False
        for id, patches in self.floor.kind.terrain.items():
            lay_patches(level, self._content.terrain[id], patches, bare, self.entrance, self._dice)

    def populate(self, dungeon: Dungeon) -> None:
        """Adds the monsters, quests and items. Call it once the hero is on the floor."""
        bosses, monsters = self.floor.plan.bosses, self._content.table(MONSTERS)
        # Monsters that are already here fell from the floor above, and have their effects.
        already_here = len(self.floor.monsters)
        for id in bosses:
            self._add(dungeon, monsters[id], self._far_room(0).centre)
        for piece, hall in self._halls:
            for cell, legend_entry in legend_entries(piece, hall):
                if legend_entry.monster is not None:
                    self._add(dungeon, monsters[legend_entry.monster], cell)
        for quest in self._quests:
            # A quest may already have started, if a mod edited in mid-run moved it to this level.
            if progress_of(dungeon.bearer, quest.id) is None:
                start_quest(quest, dungeon.ctx, self._add_quarry(dungeon, quest))
        lairs = len(self._hunts) + bool(bosses)
        self._scatter_monsters(dungeon, self._rooms[: -lairs or None] or self._rooms)
        self._scatter_items()
        newcomers = self.floor.monsters[already_here:]
        for monster in newcomers:
            monster.start_effects(self._content, dungeon.ctx)
        self._roll_affixes(dungeon, newcomers)

    def _roll_affixes(self, dungeon: Dungeon, monsters: list[Monster]) -> None:
        kind, dice = self.floor.kind, self._dice
        for item in chain(*self.floor.level.items.values()):
            roll_item_affix(item, kind, dice, dungeon)
        for monster in monsters:
            is_chosen = monster.side == MONSTER_SIDE and dice.chance(
                kind.affixes.get("monsters", 0)
            )
            if is_chosen and (
                affix := roll_affix(monster, self._content, dungeon.level.depth, dice)
            ):
                add_affix(monster, affix, dungeon.ctx)
                monster.hp = monster.max_hp

    def _far_room(self, rank: int) -> Room:
        """Returns the farthest room from the entrance for rank 0, the next for 1, and so on."""
        return self._rooms[max(len(self._rooms) - 1 - rank, 0)]

    def _add(self, dungeon: Dungeon, kind: MonsterKind, near: Cell) -> Monster:
        monster = dungeon.new_monster(kind)
        self.floor.level.place(monster, self.floor.level.free_cell_near(near))
        if not kind.is_peaceful and self._dice.chance(kind.asleep):
            monster.mind = Mind.ASLEEP
        return monster

    def _lay_trail(self, lair: Room, *, is_bloody: bool) -> list[Cell]:
        """Returns a path from the entrance to a lair that avoids terrain. It can lay dry blood."""
        level = self.floor.level
        cost = level.walkable.astype(np.int8)
        for cell in level.terrain:
            cost[cell] = _TERRAIN_STEPS
        trail = path_down(distance_map(cost, [lair.centre]), self.entrance)[1:]
        was_stained = False
        for cell in trail if is_bloody else ():
            if not was_stained or self._dice.chance(self._rules.trail_chance):
                level.stain(cell, is_fresh=False)
            was_stained = level.blood[cell]
        return trail

    def _add_quarry(self, dungeon: Dungeon, quest: Quest) -> Monster | None:
        """Adds a quest's quarry, if it has one, and the guards on the way to it."""
        if quest.quarry is None:
            return None
        level, monsters, trail = (
            self.floor.level,
            self._content.table(MONSTERS),
            self._trails[quest.id],
        )
        quarry = self._add(dungeon, monsters[quest.quarry], trail[-1])
        floor_cells = [cell for cell in trail if level.tile(cell) == Tile.FLOOR]
        for number, guard in enumerate(quest.guards, start=2):
            spot = floor_cells[len(floor_cells) * number // (len(quest.guards) + 3)]
            self._add(dungeon, monsters[guard], spot).mind = Mind.ASLEEP
        return quarry

    def _scatter_monsters(self, dungeon: Dungeon, rooms: list[Room]) -> None:
        plan = self.floor.plan
        weighted = _weights(self._content.table(MONSTERS), plan.inhabitants, plan.depth)
        left = self.floor.kind.monsters if weighted else 0
        unvisited: list[Room] = []
        while left > 0:
            # Use every room once before any is used again, to spread the monsters out.
            unvisited = unvisited or list(rooms)
            room = unvisited.pop(self._dice.roll(1, len(unvisited)) - 1)
            kind = self._dice.pick_weighted(weighted)
            for _ in range(min(self._dice.roll(1, kind.group), left)):
                left -= 1
                if spot := self._random_free_cell(room):
                    self._add(dungeon, kind, spot)

    def _scatter_items(self) -> None:
        kind, plan = self.floor.kind, self.floor.plan
        weighted = _weights(self._content.items, plan.loot, plan.depth)
        stacks = []
        for _ in range(kind.items):
            if weighted:
                item = self._dice.pick_weighted(weighted)
                stacks.append(Item(item))
                # Place each kind of equipment at most once: a duplicate would be useless.
                weighted = [pair for pair in weighted if not (item.slot and pair[0] is item)]
        if (coin := money(self._content)) and kind.gold:
            share = kind.gold // self._rules.gold_piles + 1
            stacks += [
                Item(coin, self._dice.roll(share // 2 + 1, share * 3 // 2))
                for _ in range(self._rules.gold_piles)
            ]
        for stack in stacks:
            if spot := self._random_free_cell(self._dice.pick(self._rooms)):
                self.floor.level.drop(spot, stack)

    def _random_free_cell(self, room: Room) -> Cell | None:
        """Returns a random empty floor cell of the room with no blood or hazard, if any."""
        level = self.floor.level
        clean = [
            cell for cell in room.cells if level.tile(cell) == Tile.FLOOR and not level.blood[cell]
        ]
        free = [cell for cell in clean if is_free(level, cell) and cell not in level.items]
        free = [cell for cell in free if not any(one.hazard for one, _ in level.ground(cell))]
        return self._dice.pick(free) if free else None


def _weights(kinds: Mapping[str, K], listed: Sequence[str], depth: int) -> list[tuple[K, int]]:
    """The kinds that a level lists, or else those that are found at its depth, with weights."""
    if listed:
        return [(kinds[id], kinds[id].found.get(depth) or _USUAL_WEIGHT) for id in listed]
    at = found_depth(kinds.values(), depth) or depth
    return [(kind, weight) for kind in kinds.values() if (weight := kind.found.get(at))]


def roll_item_affix(item: Item, level: LevelKind, dice: Dice, dungeon: Dungeon) -> None:
    """Gives a new item its chance of an affix. By default, only equipment has one."""
    chance = item.kind.affix_chance
    if chance is None:
        chance = level.affixes.get("items", 0) if item.slot else 0
    if dice.chance(chance) and (
        affix := roll_affix(item, dungeon.content, dungeon.level.depth, dice)
    ):
        add_affix(item, affix, dungeon.ctx)


def money(content: Content) -> ItemKind | None:
    """Returns the item that serves as money, if there is one."""
    return next((item for item in content.items.values() if MONEY in item.tags), None)
