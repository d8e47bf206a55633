"""Generates a level and fills it with monsters and items.

A level depends only on the run's seed and the level's plan.
"""

from dataclasses import dataclass
from itertools import chain

from cruor.content.content import Content
from cruor.roguelike.actors import MONSTER_SIDE, Hero, Mind, Monster
from cruor.roguelike.dungeon import Dungeon, Floor, first_level
from cruor.roguelike.elites import make_elites
from cruor.roguelike.kinds import TURN_COST, HeroClass, MonsterKind
from cruor.roguelike.level import Tile
from cruor.roguelike.level_kinds import Guarantee, LevelKind
from cruor.roguelike.mapgen.building import LevelBuilder
from cruor.roguelike.mapgen.dealing import deal_level
from cruor.roguelike.mapgen.draft import Mask, Room, count_round, mask_of
from cruor.roguelike.mapgen.openers import add_openers
from cruor.roguelike.mapgen.reach import safe_cells
from cruor.roguelike.paths import STRAIGHT
from cruor.roguelike.pools import fixed_ids
from cruor.roguelike.quests import Quest, quests_of, start_quest
from cruor.roguelike.run_plan import LevelPlan
from cruor.roguelike.sections import MONSTERS, QUESTS
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.affixes import add_affix, roll_affix
from cruor.rules.definitions import ItemKind
from cruor.rules.dice import Dice
from cruor.rules.inventory import MONEY, Item, is_duplicate, make_items
from cruor.rules.items import give_item
from cruor.rules.triggers import fire_progress
from cruor.rules.world import Cell

#: No random monster starts within this many steps of the entrance, if there is room elsewhere.
_CALM_STEPS = 6


def new_dungeon(
    content: Content,
    seed: int,
    hero_class: HeroClass,
    name: str | None,
    challenges: tuple[str, ...] = (),
) -> Dungeon:
    """Returns the dungeon of a new run, with the hero at the entrance of its first floor."""
    hero = Hero(hero_class, name, content)
    hero.energy = TURN_COST
    builder = FloorBuilder(content, seed, first_level(content, seed))
    builder.floor.level.place(hero, builder.entrance)
    dungeon = Dungeon(content, seed, hero, [builder.floor], at=0)
    dungeon.challenges = challenges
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


@dataclass(frozen=True, slots=True)
class Placement:
    """A monster that a level starts with."""

    kind: MonsterKind
    cell: Cell
    is_asleep: bool
    #: The id of the quest whose quarry or guard it is.
    quest: str | None = None


class FloorBuilder:
    """Builds one floor. The constructor settles all that is on it, and needs no run.

    `populate` then brings its monsters, quests and affixes into a run.
    """

    def __init__(self, content: Content, seed: int, plan: LevelPlan, number: int = 1) -> None:
        self._content, self._rules, self._plan = content, rules_of(content), plan
        self._dice = Dice(f"{seed}/{plan.index}")
        self._kinds = content.table(MONSTERS)
        dealt = deal_level(content, seed, plan)
        self._builder = builder = LevelBuilder(content, plan, dealt, self._dice)
        self.entrance, self.set_pieces = builder.entrance, builder.set_pieces
        self.floor = Floor(builder.level, plan, number)
        self.floor.entrance = None if plan.has_stairs_up else self.entrance
        self.monsters: list[Placement] = []
        self._quests = [content.table(QUESTS)[id] for id in plan.quests]
        hunts = [quest for quest in self._quests if quest.quarry is not None]
        for id in plan.bosses:
            self._add(id, builder.add_goal(builder.far_room().centre))
        for cell, square in builder.squares.items():
            for id in square.monsters:
                self._add(id, cell)
        for rank, quest in enumerate(hunts):
            self._add_hunt(quest, builder.add_goal(builder.far_room(rank).centre))
        # The stairs avoid the quests' lairs, so the hero can descend without doing a quest.
        builder.add_stairs(first_rank=len(hunts))
        # A hazard is placed last, where it is in nobody's way.
        for guarantee in sorted(dealt.guarantees, key=lambda one: one.terrain is not None):
            self._keep(guarantee)
        builder.add_terrain()
        builder.add_secret_doors()
        add_openers(builder, content)
        lairs = len(hunts) + bool(plan.bosses)
        self._placed = len(self.monsters)
        self._scatter_monsters(builder.rooms[: -lairs or None] or builder.rooms)
        self._scatter_items()
        #: The items that it starts with.
        self.items = list(chain(*builder.level.items.values()))

    def populate(self, dungeon: Dungeon) -> None:
        """Adds the monsters and begins the quests. Call it once the hero is on the floor."""
        # A quest may already have begun: by an action, or if an edited mod has moved it here.
        begun = {stage.quest_id: (stage, effect) for stage, effect in quests_of(dungeon.bearer)}
        unneeded = {id for id, (stage, effect) in begun.items() if stage.is_final or effect.source}
        level, newcomers, quarries = self.floor.level, [], dict[str | None, Monster]()
        for placement in self.monsters:
            if placement.quest not in unneeded:
                newcomers.append(monster := dungeon.new_monster(placement.kind))
                level.place(monster, level.free_cell_near(placement.cell))
                if placement.is_asleep:
                    monster.mind = Mind.ASLEEP
                quarries.setdefault(placement.quest, monster)
        for quest in self._quests:
            if quest.id not in begun:
                start_quest(quest, dungeon.ctx, quarries.get(quest.id))
            elif quest.id in quarries:
                begun[quest.id][1].source = quarries[quest.id]
        for monster in newcomers:
            monster.start_effects(self._content, dungeon.ctx)
        self._replace_duplicates(dungeon.hero.items)
        self._roll_affixes(dungeon, newcomers)
        scattered = len(self.monsters) - self._placed
        with dungeon.ctx.log.muted():
            make_elites(dungeon, newcomers[len(newcomers) - scattered :])

    def _replace_duplicates(self, held: list[Item]) -> None:
        """A unique item that the hero has gives way to another kind with the same tags, if any."""
        level = self.floor.level
        for cell, pile in level.items.items():
            for place, item in enumerate(pile):
                if not is_duplicate(item.kind, held):
                    continue
                others = [
                    kind
                    for kind in self._content.items.values()
                    if kind.tags - {kind.id} == item.kind.tags - {item.id}
                    if not is_duplicate(kind, [*held, *self.items])
                ]
                if others:
                    pile[place] = new = Item(self._dice.pick(others))
                    self.items = [new if one is item else one for one in self.items]
                    for counts in (offer.get(cell, {}) for offer in level.offers):
                        if item.id in counts:
                            counts[new.id] = counts.pop(item.id)

    def _roll_affixes(self, dungeon: Dungeon, monsters: list[Monster]) -> None:
        kind, dice = self.floor.kind, self._dice
        for item in self.items:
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

    def _add(self, id: str, cell: Cell, quest: str | None = None) -> None:
        kind = self._kinds[id]
        is_asleep = not kind.is_peaceful and self._dice.chance(kind.asleep)
        self.monsters.append(Placement(kind, self._builder.claim(cell), is_asleep, quest))

    def _add_hunt(self, quest: Quest, lair: Cell) -> None:
        """Adds a quest's quarry, and the guards and any dry blood on the way to it."""
        level, trail = self.floor.level, self._builder.keep_trail(lair)
        was_stained = False
        for cell in trail if quest.trail else ():
            if not was_stained or self._dice.chance(self._rules.trail_chance):
                level.stain(cell, is_fresh=False)
            was_stained = level.blood[cell]
        self._add(str(quest.quarry), lair, quest.id)
        floor = [one for one in trail if level.tile(one) == Tile.FLOOR and level.is_open(one)]
        for number, guard in enumerate(quest.guards, start=2):
            cell = self._builder.find_cell(floor[len(floor) * number // (len(quest.guards) + 3)])
            self._builder.claim(cell)
            self.monsters.append(Placement(self._kinds[guard], cell, True, quest.id))

    def _keep(self, guarantee: Guarantee) -> None:
        builder, level = self._builder, self.floor.level
        near = {"start": self.entrance, "far": builder.far_room().centre}.get(guarantee.at)
        cells = (cell for room in builder.rooms for cell in room.cells)
        where = [] if near else [mask_of(cells, level.tiles.shape)]
        if guarantee.terrain is not None:
            builder.put_terrain(self._content.terrain[guarantee.terrain], near, *where)
        for id in fixed_ids(guarantee.monster):
            cell = builder.find_cell(near, self._out_of_the_way(self._kinds[id]), *where)
            self._add(id, builder.keep(cell, with_room=self._kinds[id].is_peaceful))
        if guarantee.item:
            cell = builder.keep(builder.find_cell(near, ~level.blood, *where))
            for id in fixed_ids(guarantee.item):
                level.drop(cell, Item(self._content.items[id]))

    def _out_of_the_way(self, kind: MonsterKind) -> Mask:
        """Where it may stand. The hero can't pass a seller or a talker, who needs room round it."""
        safe = safe_cells(self.floor.level)
        return count_round(safe) == 9 if kind.is_peaceful else safe

    def _scatter_monsters(self, rooms: list[Room]) -> None:
        plan, builder = self._plan, self._builder
        weighted = plan.monster_weights(self._kinds)
        left = plan.kind.monsters if weighted else 0
        free = builder.free & ~self.floor.level.blood
        if (distant := free & (builder.steps > _CALM_STEPS * STRAIGHT)).sum() >= left:
            free = distant
        unvisited: list[Room] = []
        while left > 0:
            # Use every room once before any is used again, to spread the monsters out.
            unvisited = unvisited or [one for one in rooms if any(map(free.item, one.cells))]
            if not unvisited:
                return
            room = unvisited.pop(self._dice.roll(1, len(unvisited)) - 1)
            kind = self._dice.pick_weighted(weighted)
            for _ in range(min(self._dice.roll(1, kind.group), left)):
                if not any(map(free.item, room.cells)):
                    break
                left -= 1
                if spot := self._take_cell(room, free, kind):
                    self._add(kind.id, spot)

    def _scatter_items(self) -> None:
        kind, plan = self.floor.kind, self.floor.plan
        weighted = plan.item_weights(self._content.items)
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
        free, rooms = self._builder.free & ~self.floor.level.blood, self._builder.rooms
        for stack in stacks:
            rooms = [room for room in rooms if any(map(free.item, room.cells))]
            if rooms and (spot := self._take_cell(self._dice.pick(rooms), free, stack.kind)):
                self.floor.level.drop(spot, stack)

    def _take_cell(self, room: Room, free: Mask, kind: MonsterKind | ItemKind) -> Cell | None:
        """Takes a random cell of the room with no hazard out of `free`, if one suits the kind."""
        level, cells = self.floor.level, list(filter(free.item, room.cells))
        cells = [cell for cell in cells if not any(one.hazard for one, _ in level.ground(cell))]
        if kind.id in self._plan.kind.needed_ids:
            cells = list(filter(self._builder.reach.item, cells))
        if isinstance(kind, MonsterKind) and kind.is_peaceful:
            cells = list(filter(self._out_of_the_way(kind).item, cells))
        if not cells:
            return None
        free[cell := self._dice.pick(cells)] = False
        return cell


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
