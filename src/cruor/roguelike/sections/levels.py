"""The `levels` section."""

from dataclasses import replace

from cruor.content.sections.section import Section
from cruor.content.shapes import Choice, Key, MapOf, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import COLOUR
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, child, keys_of
from cruor.roguelike.level_kinds import NEXT, PREVIOUS, LevelKind, Patches
from cruor.roguelike.sections.drawings import DRAWING_KEYS, Drawing, build_drawing
from cruor.roguelike.sections.generators import GENERATOR
from cruor.roguelike.sections.guarantees import ALWAYS
from cruor.roguelike.sections.pools import POOL_TAGS, pool_of

_LONGEST_SIDE = 200
#: The keys that count a level's random monsters and items, each with the key for their kinds.
_KINDS_OF = {"monsters": "inhabitants", "items": "loot"}


class _Count(Whole):
    """One of those counts, which is easily taken for the list."""

    def __init__(self, key: str) -> None:
        super().__init__(0, 1000)
        self._cure = f"This is how many there are. List their kinds under '{_KINDS_OF[key]}'."

    def mismatch(self, node: Node, site: Site, cure: str = "") -> RejectedError:
        return super().mismatch(node, site, cure or self._cure)


def _patches(values: Values, node: Node, site: Site) -> Patches:
    if {"patches", "rooms"}.isdisjoint((*values, *keys_of(node))):
        cure = "Say how many patches of it there are, or how many 'rooms' it fills."
        raise site.fault(node.place, "the key 'patches' is missing", cure)
    return Patches(**values)


_PATCHES = Record(
    {
        "patches": Key(Whole(0, 100), "How many patches of it there are."),
        "size": Key(Whole(1, 500), "The most cells in one. By default 1."),
        "rooms": Key(Whole(0, 1000), "How many whole rooms it fills, at most."),
        "amount": Key(Whole(1), "The amount on each cell. By default 1."),
    },
    main="patches",
).then(_patches)


def _level(values: Values, node: Node, site: Site) -> LevelKind:
    if not values.get("generator"):
        values.pop("generator", None)
    if "map" in values:
        is_whole = "generator" not in values
        if is_whole and values.get("set_pieces"):
            place = (child(node, "set_pieces") or node).place
            cure = "Draw them in its 'map', or give it a 'generator' to dig round the map."
            site.fault(place, "a level that is wholly drawn has no room for set pieces", cure)
        values["drawing"] = build_drawing(values, node, site, is_whole=is_whole)
        values.setdefault("generator", ())
    for key in (key for key in DRAWING_KEYS if key in values):
        if child(node, "map") is None:
            site.fault((child(node, key) or node).place, f"'{key}' needs a 'map' beside it")
        del values[key]
    for count, kinds in _KINDS_OF.items():
        listed = child(node, kinds)
        if listed is not None and child(node, count) is None:
            problem = f"this level lists its '{kinds}', but has no random {count}"
            cure = f"Say how many, as in '{count}: 6'. If you mean none, write '{count}: 0'."
            site.linker.faults.warn(listed.place, problem, cure)
    site.linker.offer_text(f"level.about.{site.id}")
    return LevelKind(id=site.id, **values)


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
            "generator": GENERATOR,
            "width": Key(Whole(40, _LONGEST_SIDE), f"Its columns. By default {LevelKind.width}."),
            "height": Key(Whole(20, _LONGEST_SIDE), f"Its rows. By default {LevelKind.height}."),
            "rooms": Key(
                Whole(3, 60),
                "The most rooms, besides its set pieces. By default they suit its size.",
            ),
            "loops": Key(Whole(0, 30), f"The most shortcuts to add. By default {LevelKind.loops}."),
            "secret_doors": Key(Whole(0, 30), "The most ways into rooms that are hidden."),
            "map": Key(
                Drawing(_LONGEST_SIDE),
                "The whole level, drawn as a set piece is. Any `generator` digs round it.",
            ),
            **DRAWING_KEYS,
            "colour": replace(COLOUR, doc="The colour of its walls."),
            "floor_colour": replace(COLOUR, doc="The colour of its floor."),
            "terrain": Key(
                MapOf(Reference("terrain"), _PATCHES),
                "The terrain that it starts with. A lasting hazard is never placed so that it "
                "blocks the way.",
            ),
            "set_pieces": Key(
                pool_of("set piece"),
                "Its drawn rooms, as many as fit, but always the final boss's. "
                "The hero starts far from the first.",
            ),
            "always": ALWAYS,
            "monsters": Key(_Count("monsters"), "How many monsters it has."),
            "items": Key(_Count("items"), "How many items lie in it."),
            "gold": Key(Whole(0, 10_000), "About how much gold lies in it."),
            "boss": Key(pool_of("monster"), "Who waits in its farthest room."),
            "lair": Key(
                Whole(0, 1000),
                "The cells that its boss's room should have. With this, the boss and the stairs "
                "down are in the farthest room that is so large, or else in the largest.",
            ),
            "quests": Key(pool_of("quest", is_optional=True), "The quests that begin on it."),
            "inhabitants": Key(
                pool_of("monster", also=[PREVIOUS]),
                "The kinds of its `monsters`. By default, those that are `found` at its depth.",
            ),
            "absent": Key(
                pool_of("monster"),
                "Kinds that are left out of its `monsters`, though `found` here.",
            ),
            "loot": Key(
                pool_of("item", also=[PREVIOUS]),
                "The kinds of its `items`. By default, those that are `found` at its depth.",
            ),
            "effects": Key(
                pool_of("effect", also=[PREVIOUS], is_optional=True),
                "The level's own effects. They tick each round; one with no `turns` never ends.",
            ),
            "affixes": Key(
                MapOf(Choice("bearer of affixes", ("items", "monsters")), Whole(0, 100)),
                "The chance that one of its `monsters`, or of its wearable `items`, has an affix.",
            ),
        }
    ),
    _level,
    texts={"level.{id}": ()},
)
