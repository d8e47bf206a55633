"""The `always` key of levels and quests."""

from cruor.content.shapes import Choice, Key, ListOf, Record, Reference, Values, Whole
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, keys_of
from cruor.roguelike.level_kinds import Guarantee
from cruor.roguelike.sections.pools import pool_of

_THINGS = ("item", "monster", "terrain")


def _guarantee(values: Values, node: Node, site: Site) -> Guarantee:
    if sum(key in _THINGS for key in keys_of(node)) != 1:
        cure = "Give one of them. For more, write a list of entries."
        raise site.fault(node.place, "this needs exactly one of item, monster and terrain", cure)
    return Guarantee(**values)


ALWAYS = Key(
    ListOf(
        Record(
            {
                "item": Key(pool_of("item", most=9), "An item."),
                "monster": Key(pool_of("monster", most=9), "A monster."),
                "terrain": Key(Reference("terrain"), "Terrain, on one cell."),
                "count": Key(Whole(1, 100), "How many, each in a place of its own. By default 1."),
                "at": Key(
                    Choice("place", ("start", "far", "anywhere")),
                    "Beside the entrance, in the farthest room or, by default, anywhere.",
                ),
            }
        ).then(_guarantee)
    ),
    "What is sure to be placed on the level, within safe reach.",
)
