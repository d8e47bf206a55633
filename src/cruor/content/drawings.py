"""Maps that a mod draws in ASCII."""

from cruor.content.nodes import Node
from cruor.content.shapes import Schema, Shape, Word
from cruor.content.site import Site

MAX_MAP_SIDE = 60
MARK = Word("one character that is no tile's", r"[^\s#.+'<>]")


class Picture(Shape[list[str]]):
    title = "a map, as lines under |"

    def read(self, node: Node, site: Site) -> list[str]:
        rows = self.scalar(node, site).text.split()
        if not rows or max(len(rows), *map(len, rows)) > MAX_MAP_SIDE:
            raise site.fault(node.place, f"a map has 1 to {MAX_MAP_SIDE} rows and columns")
        if len(set(map(len, rows))) > 1:
            raise site.fault(node.place, "the map's rows differ in length", "Write floor as a dot.")
        return rows

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}
