"""Gives each of a level's locks a key or a lever that can be reached before it."""

from cruor.content.content import Content
from cruor.roguelike.level import Level
from cruor.roguelike.mapgen.building import LevelBuilder
from cruor.roguelike.mapgen.draft import Mask, mask_of, widened
from cruor.roguelike.mapgen.reach import all_openers, count_locks, safe_ground
from cruor.rules.inventory import Item


def add_openers(builder: LevelBuilder, content: Content) -> None:
    """Adds only what the level lacks, so that a drawn chain of locks and keys stays as it is.

    All the keys of one kind are within reach before any is spent, so no order of use goes wrong.
    """
    level, opened = builder.level, set[str]()
    while waiting := sorted(all_openers(level) - opened):
        reach = safe_ground(level, builder.entrance, opened)
        lacking = {id: _lacking(level, id, id in content.items, reach) for id in waiting}
        ahead = {id for id in waiting if _is_beside(level, id, reach)}
        opener = min(waiting, key=lambda id: (lacking[id] > 0, id not in ahead))
        for _ in range(lacking[opener]):
            _add(builder, content, opener, reach)
        opened.add(opener)


def _lacking(level: Level, opener: str, is_key: bool, reach: Mask) -> int:
    if not is_key:
        levers = (cells for terrain, cells in level.cells_with.items() if terrain.id == opener)
        return int(not any(reach[cell] for cells in levers for cell in cells))
    keys = sum(
        item.count
        for cell, pile in level.items.items()
        for item in pile
        if item.id == opener and reach[cell] and not level.offer_of(cell, item)
    )
    return max(count_locks(level, opener) - keys, 0)


def _is_beside(level: Level, opener: str, reach: Mask) -> bool:
    near = widened(reach)
    locks = (cells for terrain, cells in level.cells_with.items() if terrain.opened_by == opener)
    return any(near[cell] for cells in locks for cell in cells)


def _add(builder: LevelBuilder, content: Content, opener: str, reach: Mask) -> None:
    level, is_key = builder.level, opener in content.items
    in_rooms = mask_of((cell for room in builder.rooms for cell in room.cells), reach.shape)
    has_room = (builder.free & builder.reach & reach).any()
    if has_room and not is_key:
        builder.put_terrain(content.terrain[opener], None, reach, in_rooms)
        return
    # The hero may start in a locked set piece, which has no free cell.
    cell = builder.find_cell(None, reach, in_rooms) if has_room else builder.spare_cell(reach)
    if is_key:
        level.drop(builder.claim(cell), Item(content.items[opener]))
    else:
        level.set_ground(builder.claim(cell), content.terrain[opener], 1)
