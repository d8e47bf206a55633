"""Checks that what a level must hold can fit in it, and that its locks can be opened."""

from collections.abc import Mapping
from dataclasses import replace

from cruor.content.content import Content
from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import child
from cruor.roguelike.drawings import FLOOR, STAIRS, START, size_of
from cruor.roguelike.level_kinds import PIECE_MARGIN, LevelKind
from cruor.roguelike.pools import Pool, fixed_ids, possible_ids
from cruor.roguelike.quests import Quest
from cruor.roguelike.sections.drawings import SET_PIECES
from cruor.roguelike.sections.levels import LEVELS
from cruor.roguelike.sections.quests import QUESTS

#: A generated level can guarantee one thing for so many of its cells, and any level so many.
_CELLS_FOR_EACH, _MOST_THINGS = 10, 300


def check_fit(content: Content, homes: Mapping[str, str], site: Site) -> None:
    """`homes` has the level of each quest with a depth. Each level must have its `needed_ids`."""
    for level in content.table(LEVELS).values():
        _check_pieces(level, content, site)
        own = (id for id, home in homes.items() if home == level.id and id not in level.quests)
        _check_room(replace(level, quests=(*level.quests, *own)), content.table(QUESTS), site)
    for lock in content.terrain.values():
        is_lever = lock.opened_by not in content.items
        lever = content.terrain.get(lock.opened_by or "") if is_lever else None
        if lever is not None and (lever.blocks_movement or lever.hazard or not lever.lasts):
            problem = f"'{lever.id}' can't be the lever of '{lock.id}'"
            cure = "A lever must last, and be safe to step on."
            _fault(
                site, problem, cure, ("terrain", lock.id, "opened_by"), ("terrain", lever.id, "")
            )


def _check_pieces(level: LevelKind, content: Content, site: Site) -> None:
    """A level grows for a set piece that is needed to win, but not for any other."""
    for id in dict.fromkeys(possible_ids(level.set_pieces)):
        piece = content.table(SET_PIECES)[id]
        if id not in level.needed_ids and not piece.turns_within(level.width, level.height):
            width, height = size_of(piece.marks)
            problem = f"the set piece '{id}' is {width} by {height}, and can't fit in '{level.id}'"
            least = (side + 2 * PIECE_MARGIN for side in (width, height))
            cure = "Draw it smaller, or make the level at least {} by {}.".format(*least)
            _fault(site, problem, cure, ("set piece", id, "map"), ("level", level.id, ""))


def _check_room(level: LevelKind, quests: Mapping[str, Quest], site: Site) -> None:
    def cells_for(id: str) -> int:
        quest = quests[id]
        return sum(one.cells for one in quest.always) + bool(quest.quarry) + len(quest.guards)

    deals = (one for one in level.quests if not isinstance(one, str))
    dealt = (id for one in deals for id in sorted(one.ids, key=cells_for)[-one.count :])
    wanted = sum(one.cells for one in level.always) + _length(level.boss)
    wanted += sum(map(cells_for, (*fixed_ids(level.quests), *dealt)))
    if level.generator or level.drawing is None:
        room, key = level.width * level.height // _CELLS_FOR_EACH, "always"
        cure = "Guarantee less, or make the level larger."
    else:
        marks = list(level.drawing.marks.values())
        wanted += max(_length(level.exits) - marks.count(STAIRS), 0) + (START not in marks)
        room, key = marks.count(FLOOR), "map"
        cure = "Draw more floor, as dots: the start, stairs, bosses and guarantees each need one."
    if min(wanted, room) > _MOST_THINGS:
        room, key, cure = _MOST_THINGS, "always", "No level can guarantee more."
    if wanted > room:
        problem = f"'{level.id}' must hold {wanted} things, but has room for {room}"
        on_quests = (("quest", id, "always") for id in possible_ids(level.quests))
        _fault(site, problem, cure, ("level", level.id, key), *on_quests)


def _length(pool: Pool) -> int:
    return sum(1 if isinstance(one, str) else one.count for one in pool)


def _fault(site: Site, problem: str, cure: str, *entries: tuple[str, str, str]) -> None:
    """Adds a fault at the first of these entries that a mod wrote. Each is a kind, id and key."""
    places: list[Place] = []
    for kind, id, key in entries:
        if node := site.linker.modded_nodes.get((kind, id)):
            places.append((child(node, key) or node).place)
    for place in (places or list(reversed(site.linker.modded.values())))[:1]:
        site.fault(place, problem, cure)
