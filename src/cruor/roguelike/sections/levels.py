"""The `levels` and `set_pieces` sections."""

from dataclasses import replace

from cruor.content.sections.section import Section
from cruor.content.shapes import Choice, Key, MapOf, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import COLOUR, MARK, Picture
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, child, keys_of
from cruor.roguelike.kinds import NEXT, PREVIOUS, LegendEntry, LevelKind, Patches, SetPiece
from cruor.roguelike.sections.pools import POOL_TAGS, pool_of
from cruor.rules.world import DIRECTIONS, Cell

#: The largest size of a set piece. It fits in the smallest level.
PIECE_WIDTH, PIECE_HEIGHT = 21, 13

_PATCHES = Record(
    {
        "patches": Key(Whole(0, 100), "How many patches of it there are.", required=True),
        "size": Key(Whole(1, 500), "The most cells in one. By default 1."),
        "amount": Key(Whole(1), "The amount on each cell. By default 1."),
    },
    main="patches",
).then(lambda values, node, site: Patches(**values))

LEVELS = Section(
    "levels",
    "level",
    "The levels. They follow each other by `depth`, unless `exits` or a `route` say otherwise.",
    Record(
        {
            "depth": Key(
                Whole(1, 99),
                "Its place in the order, and the depth that `found` means. By default one more "
                "than the level above.",
            ),
            "tags": POOL_TAGS,
            "exits": Key(
                pool_of("level", also=[NEXT], most=9),
                "The levels that its stairs lead down to. By default `next`: on along the route.",
            ),
            "stairs_up": Key(Truth(), "Whether the hero can go back up from it. By default true."),
            "width": Key(Whole(40, 200), "Its columns.", required=True),
            "height": Key(Whole(20, 200), "Its rows.", required=True),
            "rooms": Key(Whole(3, 60), "The most rooms, besides its set pieces.", required=True),
            "colour": replace(COLOUR, doc="The colour of its walls."),
            "floor_colour": replace(COLOUR, doc="The colour of its floor."),
            "terrain": Key(
                MapOf(Reference("terrain"), _PATCHES),
                "The ground that it starts with. No lasting hazard cuts a way off.",
            ),
            "set_pieces": Key(
                pool_of("set piece"),
                "Its drawn rooms, as many as fit, but always the final boss's. "
                "The hero starts far from the first.",
            ),
            "monsters": Key(Whole(0, 1000), "How many monsters it has."),
            "items": Key(Whole(0, 1000), "How many items lie in it."),
            "gold": Key(Whole(0, 10_000), "About how much gold lies in it."),
            "boss": Key(pool_of("monster"), "Who waits in its farthest room."),
            "quests": Key(pool_of("quest"), "The quests that begin on it."),
            "inhabitants": Key(
                pool_of("monster", also=[PREVIOUS]),
                "The kinds of its `monsters`. By default, those that are `found` at its depth.",
            ),
            "loot": Key(
                pool_of("item", also=[PREVIOUS]),
                "The kinds of its `items`. By default, those that are `found` at its depth.",
            ),
            "effects": Key(
                pool_of("effect", also=[PREVIOUS]),
                "The level's own effects. They tick each round; one with no `turns` never ends.",
            ),
            "affixes": Key(
                MapOf(Choice("bearer of affixes", ("items", "monsters")), Whole(0, 100)),
                "The chance that one of its `monsters`, or of its wearable `items`, has an affix.",
            ),
        }
    ),
    lambda values, node, site: LevelKind(id=site.id, **values),
    texts={"level.{id}": ()},
)

_LEGEND_ENTRY = Record(
    {
        "terrain": Key(Reference("terrain"), "The ground there."),
        "amount": Key(Whole(1), "Its amount. By default 1."),
        "monster": Key(Reference("monster"), "Who stands there."),
        "item": Key(Reference("item"), "What lies there."),
        "count": Key(Whole(1, 10_000), "How many of that. By default 1."),
    }
).then(lambda values, node, site: LegendEntry(**values))


def _set_piece(values: Values, node: Node, site: Site) -> SetPiece:
    rows, place = values["map"], (child(node, "map") or node).place
    width, height = len(rows[0]), len(rows)
    if not (width % 2 and height % 2 and 3 <= width <= PIECE_WIDTH and 3 <= height <= PIECE_HEIGHT):
        cure = f"Make both odd, from 3 by 3 to {PIECE_WIDTH} by {PIECE_HEIGHT}."
        raise site.fault(place, f"this set piece is {width} by {height}", cure)
    if {"#", "+"} & {*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}:
        cure = "Draw only the room's inside, with floor all round: corridors come in anywhere."
        raise site.fault(place, "there is a wall or a door on the outer ring", cure)
    for mark in sorted({*"".join(rows)} - {*"#.+", *keys_of(child(node, "legend"))}):
        site.fault(place, f"the map's '{mark}' stands for nothing", "Add it under 'legend'.")
    if walled_in := _walled_in(rows):
        site.fault(place, f"the cell {list(min(walled_in))} is walled in", "Give it a door, +.")
    return SetPiece(tuple(rows), values.get("legend", {}), values.get("tags", frozenset()))


def _walled_in(rows: list[str]) -> set[Cell]:
    """Returns the open cells that can't be reached from the set piece's edge."""
    left = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"}
    edge = {(0, 0)}
    while edge:
        left -= edge
        edge = left & {(x + dx, y + dy) for x, y in edge for dx, dy in DIRECTIONS}
    return left


SET_PIECES = Section(
    "set_pieces",
    "set piece",
    "Rooms that are written as ASCII.",
    Record(
        {
            "map": Key(
                Picture(),
                "The room's inside: `.` floor, `#` wall, `+` door. Its sides are odd, and its "
                "outer ring has no wall.",
                required=True,
            ),
            "tags": POOL_TAGS,
            "legend": Key(MapOf(MARK, _LEGEND_ENTRY), "What its other marks stand for."),
        }
    ),
    _set_piece,
)
