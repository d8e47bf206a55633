"""Makes a level and fills it. A level depends only on the seed and its depth."""

from cruor.content.content import Content
from cruor.games.dungeon.kinds import HeroClass, MonsterKind, Quest
from cruor.games.dungeon.play.actors import MONEY, Hero, Mind, Monster
from cruor.games.dungeon.play.dungeon import Dungeon, Floor, Hunt, level_kinds
from cruor.games.dungeon.schema import MONSTERS, QUESTS
from cruor.rules.dice import Dice
from cruor.rules.items import Item
from cruor.rules.places import Cell, is_free
from cruor.world.clock import TURN_COST
from cruor.world.generation import Plan, Room, dig
from cruor.world.level import Level, Stack, Tile
from cruor.world.paths import path_down

_GOLD_PILES = 4
#: The chance of a drop on each cell of a trail. There are never two clean cells in a row.
_TRAIL_CHANCE = 55


def new_dungeon(content: Content, seed: int, hero_class: HeroClass, name: str | None) -> Dungeon:
    hero = Hero(hero_class, name, content)
    hero.energy = TURN_COST
    for id, count in hero_class.pack.items():
        hero.stow(content.items[id], count)
    builder = FloorBuilder(content, seed, depth=1)
    builder.floor.level.place(hero, builder.entrance)
    dungeon = Dungeon(content, seed, hero, [builder.floor], at=0)
    dungeon.ctx.tell(hero, "dungeon.welcome", level=builder.floor.kind.name)
    builder.populate(dungeon)
    dungeon.endow(hero)
    return dungeon


class FloorBuilder:
    def __init__(self, content: Content, seed: int, depth: int) -> None:
        kinds = level_kinds(content)
        kind = kinds[depth - 1]
        self._content = content
        self._dice = Dice(f"{seed}/{depth}")
        tiles, rooms = dig(Plan(kind.width, kind.height, kind.rooms), self._dice)
        self.floor = Floor(Level(tiles, depth), kind)
        self.entrance = rooms[0].centre
        from_entrance = self.floor.paths.distances_to(self.entrance)
        #: The rooms but the first, from the nearest to the farthest.
        self._rooms = sorted(rooms[1:], key=lambda room: from_entrance.item(room.centre))
        self._quests = [one for one in content.table(QUESTS).values() if one.depth == depth]
        if depth > 1:
            tiles[self.entrance] = Tile.STAIRS_UP
        if depth < len(kinds):
            # Not in a lair: the way down doesn't wait on the quest.
            tiles[self._far_room(len(self._quests)).centre] = Tile.STAIRS_DOWN

    def populate(self, dungeon: Dungeon) -> None:
        """Call this once the hero has come to the floor."""
        kind, monsters = self.floor.kind, self._content.table(MONSTERS)
        if kind.boss is not None:
            self._add(dungeon, monsters[kind.boss], self._far_room(0).centre)
        for rank, quest in enumerate(self._quests):
            self._lay_trail(dungeon, quest, self._far_room(rank))
        lairs = len(self._quests) + (kind.boss is not None)
        self._scatter_monsters(dungeon, self._rooms[: -lairs or None] or self._rooms)
        self._scatter_items()
        for monster in tuple(self.floor.monsters):
            dungeon.endow(monster)

    def _far_room(self, rank: int) -> Room:
        return self._rooms[max(len(self._rooms) - 1 - rank, 0)]

    def _add(self, dungeon: Dungeon, kind: MonsterKind, near: Cell) -> Monster:
        monster = dungeon.new_monster(kind)
        self.floor.level.place(monster, self.floor.level.free_cell_near(near))
        if self._dice.chance(kind.asleep):
            monster.mind = Mind.ASLEEP
        return monster

    def _lay_trail(self, dungeon: Dungeon, quest: Quest, lair: Room) -> None:
        level, monsters = self.floor.level, self._content.table(MONSTERS)
        trail = path_down(self.floor.paths.distances_to(lair.centre), self.entrance)[1:]
        was_stained = False
        for cell in trail:
            if not was_stained or self._dice.chance(_TRAIL_CHANCE):
                level.stain(cell)
            was_stained = level.blood[cell]
        quarry = self._add(dungeon, monsters[quest.quarry], lair.centre)
        dungeon.hunts.append(Hunt(quest, quarry.id))
        floor_cells = [cell for cell in trail if level.tile(cell) == Tile.FLOOR]
        for number, guard in enumerate(quest.guards, start=2):
            spot = floor_cells[len(floor_cells) * number // (len(quest.guards) + 3)]
            self._add(dungeon, monsters[guard], spot).mind = Mind.ASLEEP

    def _scatter_monsters(self, dungeon: Dungeon, rooms: list[Room]) -> None:
        kinds = self._content.table(MONSTERS).values()
        weighted = [(kind, weight) for kind in kinds if (weight := self._weight(kind))]
        left = self.floor.kind.monsters if weighted else 0
        unvisited: list[Room] = []
        while left > 0:
            # Room by room, so that they don't all stand in one.
            unvisited = unvisited or list(rooms)
            room = unvisited.pop(self._dice.roll(1, len(unvisited)) - 1)
            kind = self._dice.pick_weighted(weighted)
            for _ in range(min(self._dice.roll(1, kind.group), left)):
                left -= 1
                if spot := self._spot(room):
                    self._add(dungeon, kind, spot)

    def _scatter_items(self) -> None:
        kind, items = self.floor.kind, self._content.items.values()
        weighted = [(item, weight) for item in items if (weight := self._weight(item))]
        stacks = []
        for _ in range(kind.items):
            if weighted:
                item = self._dice.pick_weighted(weighted)
                stacks.append(Stack(item))
                # A second sword of one kind is of no use.
                weighted = [pair for pair in weighted if not (item.slot and pair[0] is item)]
        if (coin := money(self._content)) and kind.gold:
            share = kind.gold // _GOLD_PILES + 1
            stacks += [
                Stack(coin, self._dice.roll(share // 2 + 1, share * 3 // 2))
                for _ in range(_GOLD_PILES)
            ]
        for stack in stacks:
            if spot := self._spot(self._dice.pick(self._rooms)):
                self.floor.level.drop(spot, stack)

    def _weight(self, kind: MonsterKind | Item) -> int:
        return kind.found.get(self.floor.level.depth, 0)

    def _spot(self, room: Room) -> Cell | None:
        level = self.floor.level
        clean = [
            cell for cell in room.cells if level.tile(cell) == Tile.FLOOR and not level.blood[cell]
        ]
        free = [cell for cell in clean if is_free(level, cell) and cell not in level.items]
        return self._dice.pick(free) if free else None


def money(content: Content) -> Item | None:
    return next((item for item in content.items.values() if MONEY in item.tags), None)
