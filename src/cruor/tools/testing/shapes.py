"""Shapes that only tests use."""

import re

from cruor.content.shapes import Key, ListOf, Record, Schema, Shape, Values, Whole
from cruor.content.shapes.common import MAX_MAP_SIDE
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.rules.world import Cell

#: The key in `Linker.names` for the creatures of the test that is being read.
TEST_CREATURE = "creature"


class WithStats(Record):
    """A record that also accepts any stat as a key. A mod's stat shadows a key of its name."""

    def read(self, node: Node, site: Site) -> Values:
        stats = dict.fromkeys(site.linker.stat_defaults, Key(Whole(), "A stat."))
        return Record({**self.keys, **stats}).read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        stats = dict.fromkeys(STAT_DEFAULTS, Key(Whole(), "A stat."))
        record = Record({**self.keys, **stats}).schema(definitions)
        return {**record, "additionalProperties": Whole().schema(definitions)}


class CreatureName(Shape[str]):
    title = "the name of one of the test's creatures"

    def read(self, node: Node, site: Site) -> str:
        name, names = self.scalar(node, site).text, site.linker.names
        is_spawned = re.sub(r"_\d+$", "", name) in names["monster"]
        if name not in names[TEST_CREATURE] and not is_spawned:
            if name == "hero":
                raise site.fault(node.place, "this test has no hero", "Add 'creature: {}'.")
            raise site.unknown(node.place, "creature", name, names[TEST_CREATURE])
        return name

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _cell(numbers: tuple[float, ...], node: Node, site: Site) -> Cell:
    if len(numbers) != 2:
        raise site.fault(node.place, "a cell is two numbers", "Write [column, row], each from 0.")
    return int(numbers[0]), int(numbers[1])


CELL = ListOf(Whole(0, MAX_MAP_SIDE)).then(_cell)
CELL.title = "[column, row]"
