"""The places with names that the hero knows of on her level, and can travel to."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from cruor.roguelike.doors import key_for
from cruor.roguelike.drawings import groups
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.last_seen import LastSeen
from cruor.roguelike.level import Level, Tile
from cruor.roguelike.quests import quests_of
from cruor.roguelike.sections.quests import QUESTS
from cruor.rules.definitions import Terrain
from cruor.rules.inventory import Item
from cruor.rules.messages import Message, Noun, Phrase
from cruor.rules.world import Cell, distance


class PlaceKind(StrEnum):
    """The kinds of place, in the order in which they are listed."""

    STAIRS_DOWN = "stairs_down"
    STAIRS_UP = "stairs_up"
    #: Terrain that an open quest has placed, such as a beacon to light.
    QUEST = "quest"
    SHOP = "shop"
    #: A creature that talks, and sells nothing.
    TALKER = "talker"
    #: An item that an altar offers, as one of a choice.
    ALTAR = "altar"
    LOCK = "lock"
    LEVER = "lever"
    #: Where a monster that is now out of sight was last seen.
    LAST_SEEN = "last_seen"
    ITEM = "item"


@dataclass(frozen=True, slots=True)
class Place:
    kind: PlaceKind
    cell: Cell
    #: What the player would call it: "stairs down", "pedlar", "dagger".
    name: Noun | Phrase
    #: The level that stairs lead to, where there is a choice of route.
    leads_to: Phrase | None = None
    #: The item that lies there, as she remembers it.
    item: Item | None = field(default=None, compare=False)

    @property
    def label(self) -> Message:
        """Its name and what kind of place it is, for a list: "wolf (last seen)"."""
        if self.leads_to is not None:
            return Message("place.stairs_to", {"thing": self.name, "level": self.leads_to})
        return Message(f"place.label.{self.kind}", {"thing": self.name})


def known_places(dungeon: Dungeon) -> list[Place]:
    """Returns the places by their kind, and those of one kind from the nearest to the farthest."""
    here, order = dungeon.cell_of(dungeon.hero), list(PlaceKind)
    places = [
        *_stairs(dungeon),
        *_quest_sites(dungeon),
        *_creatures(dungeon),
        *_locks_and_levers(dungeon),
        *_items(dungeon),
    ]
    return sorted(
        places, key=lambda one: (order.index(one.kind), distance(here, one.cell), one.cell)
    )


def known_stairs(dungeon: Dungeon, stairs: Tile) -> list[Cell]:
    # By their numbers, since numpy is slow to compare with an enum and to find pairs of indices.
    level = dungeon.level
    numbers = ((level.tiles == stairs.value) & level.seen).ravel().nonzero()[0]
    return [divmod(number, level.height) for number in numbers.tolist()]


def route_from(dungeon: Dungeon, cell: Cell) -> Phrase | None:
    """Returns the name of the level that stairs down lead to, if others lead elsewhere."""
    exits = dungeon.exits() if dungeon.level.tile(cell) == Tile.STAIRS_DOWN else {}
    is_choice = len({plan.kind.id for plan in exits.values()}) > 1
    return exits[cell].kind.name if is_choice else None


def about_level(dungeon: Dungeon, name: Phrase | None) -> str | None:
    """Returns the key of the text that says what awaits on a level, if it has one."""
    key = name.key.replace("level.", "level.about.", 1) if name else None
    return key if key in dungeon.content.languages["en"].entries else None


def known_offers(level: Level) -> list[Cell]:
    """Returns the cells on which she knows of an item that an altar offers."""
    cells = {*(cell for offer in level.offers for cell in offer), *level.memory}
    return sorted(cell for cell in cells if level.known_spot(cell).offered)


def how_to_open(dungeon: Dungeon, lock: Terrain) -> Message:
    """Returns the sentence that says what a lock needs, or that she has its key."""
    content, opener = dungeon.content, str(lock.opened_by)
    if opener not in content.items:
        lever = content.terrain[opener].name
        return Message("refused.needs_lever", {"terrain": lock.name, "lever": lever})
    key = "place.has_key" if key_for(dungeon.hero, lock) else "refused.needs_key"
    item = dungeon.ctx.view.appearances.hide_kind(content.items[opener].name)
    return Message(key, {"name": dungeon.hero.name, "terrain": lock.name, "item": item})


def out_of_sight(dungeon: Dungeon) -> list[LastSeen]:
    """Returns the last sightings, on her level, of the monsters that she doesn't see now."""
    view = dungeon.ctx.view
    seen = {one.id: cell for one, cell in view.positions().items()}
    in_sight = {one.id for one in dungeon.in_sight()}
    # One that has disguised itself as an item where it stood isn't given away.
    sightings = view.last_seen.on(dungeon.level).items()
    return [one for id, one in sightings if id not in in_sight and seen.get(id) != one.cell]


def _stairs(dungeon: Dungeon) -> Iterator[Place]:
    for cell in known_stairs(dungeon, Tile.STAIRS_DOWN):
        yield Place(
            PlaceKind.STAIRS_DOWN, cell, Phrase("place.stairs_down"), route_from(dungeon, cell)
        )
    for cell in known_stairs(dungeon, Tile.STAIRS_UP):
        yield Place(PlaceKind.STAIRS_UP, cell, Phrase("place.stairs_up"))


def _quest_sites(dungeon: Dungeon) -> Iterator[Place]:
    quests = dungeon.content.table(QUESTS)
    stages = [stage for stage, _ in quests_of(dungeon.bearer) if not stage.is_final]
    placed = {one.terrain for stage in stages for one in quests[stage.quest_id].always}
    for cell, layers in dungeon.level.known_terrain().items():
        for terrain, _ in layers:
            if terrain.id in placed and not terrain.opened_by:
                yield Place(PlaceKind.QUEST, cell, terrain.name)


def _creatures(dungeon: Dungeon) -> Iterator[Place]:
    unseen = out_of_sight(dungeon)
    for one in dungeon.ctx.view.last_seen.on(dungeon.level).values():
        if one.is_friend and one.kind.is_peaceful:
            yield Place(PlaceKind.SHOP if one.kind.sells else PlaceKind.TALKER, one.cell, one.name)
        elif one in unseen:
            yield Place(PlaceKind.LAST_SEEN, one.cell, one.name)


def _locks_and_levers(dungeon: Dungeon) -> Iterator[Place]:
    """Cells of one lock that touch are one place."""
    here = dungeon.cell_of(dungeon.hero)
    openers = {terrain.opened_by for terrain in dungeon.content.terrain.values()}
    cells_with: defaultdict[Terrain, list[Cell]] = defaultdict(list)
    for cell, layers in dungeon.level.known_terrain().items():
        for terrain, _ in layers:
            if terrain.opened_by or terrain.id in openers:
                cells_with[terrain].append(cell)
    for terrain, cells in cells_with.items():
        for group in groups(cells):
            nearest = min(group, key=lambda cell: (distance(here, cell), cell))
            yield Place(
                PlaceKind.LOCK if terrain.opened_by else PlaceKind.LEVER, nearest, terrain.name
            )


def _items(dungeon: Dungeon) -> Iterator[Place]:
    """A monster that looks like an item is listed as that item, so it isn't given away."""
    view = dungeon.ctx.view
    for cell, items in dungeon.level.known_items().items():
        offered = dungeon.level.known_spot(cell).offered
        for item in items:
            name = replace(view.appearances.of(item).name, count=item.count)
            kind = PlaceKind.ALTAR if item.id in offered else PlaceKind.ITEM
            yield Place(kind, cell, name, item=item)
    for monster in dungeon.around(dungeon.hero):
        if monster.is_alive and view.is_seen(monster) and view.appearances.is_mimic(monster):
            yield Place(PlaceKind.ITEM, dungeon.cell_of(monster), view.appearances.of(monster).name)
