"""Drawn maps and their legends, for the `set_pieces` section and a level's own `map`."""

from collections.abc import Mapping
from dataclasses import replace
from textwrap import dedent

from cruor.content.sections.section import Section
from cruor.content.shapes import (
    Choice,
    Key,
    ListOf,
    MapOf,
    Record,
    Reference,
    Schema,
    Shape,
    Truth,
    Values,
    Whole,
)
from cruor.content.shapes.common import MARK, MAX_MAP_SIDE, Picture
from cruor.content.site import Site
from cruor.content.yaml.errors import Place
from cruor.content.yaml.nodes import Node, Scalar, child, keys_of
from cruor.roguelike.drawings import (
    DOOR,
    FLOOR,
    STAIRS,
    START,
    WALL,
    beside,
    groups,
    marks_of,
    outside_of,
    size_of,
)
from cruor.roguelike.level_kinds import INHABITANT, LegendEntry, SetPiece
from cruor.roguelike.sections.pools import POOL_TAGS, pool_of
from cruor.rules.world import DIRECTIONS, Cell

_TILE_MARKS = {WALL, FLOOR, DOOR, START, STAIRS}


class Drawing(Shape[dict[Cell, str]]):
    """An ASCII map of any shape, read as the mark on each cell. A space is no part of it.

    On one line, it is a rectangle with spaces between its rows.
    """

    title = Picture.title

    def __init__(self, longest_side: int) -> None:
        self._longest = longest_side

    def read(self, node: Node, site: Site) -> dict[Cell, str]:
        scalar = self.scalar(node, site)
        if "\n" not in scalar.text.strip():
            rows = scalar.text.split()
            if len(set(map(len, rows))) > 1:
                cure = "Write floor as a dot. For another shape, draw it in lines under 'map: |'."
                raise site.fault(node.place, "the map's rows differ in length", cure)
        else:
            # Web pages give no-break spaces.
            lines = (line.rstrip() for line in scalar.text.replace("\xa0", " ").split("\n"))
            rows = dedent("\n".join(filter(None, lines))).split("\n")
        if not rows:
            raise self.mismatch(node, site)
        if max(len(rows), *map(len, rows)) > self._longest:
            raise site.fault(node.place, f"a map has 1 to {self._longest} rows and columns")
        for y, row in enumerate(rows):
            if "\t" in row:
                place = _place_of((row.index("\t"), y), scalar)
                raise site.fault(place, "there is a tab in this map", "Replace it with spaces.")
        return marks_of(rows)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


def _place_of(cell: Cell, node: Node) -> Place:
    """Where a cell is in the file, if its map is drawn in lines."""
    if not (isinstance(node, Scalar) and node.is_block and "\n" in node.text.strip()):
        return node.place
    lines = node.text.split("\n")
    rows = [number for number, line in enumerate(lines) if line.strip()]
    indent = min(len(lines[number]) - len(lines[number].lstrip()) for number in rows)
    line = rows[min(max(cell[1], 0), len(rows) - 1)]
    return node.place_at(sum(len(one) + 1 for one in lines[:line]) + indent + cell[0])


def _legend_entry(values: Values, node: Node, site: Site) -> LegendEntry:
    entry = LegendEntry(**values)
    if entry.tile in ("wall", "secret_door") and (entry.terrain or entry.monster or entry.item):
        problem = f"nothing can be in a {entry.tile.replace('_', ' ')}"
        raise site.fault(node.place, problem, "Delete 'tile', or use two marks.")
    if entry.offer and child(node, "item") is None:
        raise site.fault(node.place, "this offers nothing", "Give it an 'item'.")
    return entry


_LEGEND_ENTRY = Record(
    {
        "tile": Key(
            Choice("tile", ("floor", "wall", "door", "secret_door")), "The tile. By default floor."
        ),
        "terrain": Key(Reference("terrain"), "The ground there."),
        "amount": Key(Whole(1), "Its amount. By default 1."),
        "monster": Key(
            pool_of("monster", also=[INHABITANT], most=9),
            "The monster there. `inhabitant` is any of the level's kinds. A random choice is made"
            " again for each cell.",
        ),
        "item": Key(
            pool_of("item", most=9), "The item there. A random choice is made again for each cell."
        ),
        "count": Key(Whole(1, 10_000), "How many of that. By default 1."),
        "chance": Key(Whole(0, 100), "The chance of all this on each cell. Otherwise it is floor."),
        "offer": Key(Truth(), "Whether taking its item removes the drawing's other offers."),
    }
).then(_legend_entry)

#: The keys that go with a `map`.
DRAWING_KEYS = {
    "legend": Key(
        MapOf(MARK, ListOf(_LEGEND_ENTRY)),
        "What the map's other marks stand for. Of a list, one is picked for all of a mark's cells.",
    ),
    "turn": Key(Truth(), "Whether the map may be turned by quarters."),
    "mirror": Key(Truth(), "Whether the map may be mirrored."),
}


def build_drawing(values: Values, node: Node, site: Site, *, is_whole: bool = False) -> SetPiece:
    """Takes `map` and the keys that go with it out of `values`, and checks them.

    A drawing that `is_whole` is all of a level. Any other needs a way in from outside.
    """
    marks, written = values.pop("map"), child(node, "map") or node
    legend = {mark: one or (LegendEntry(),) for mark, one in values.pop("legend", {}).items()}
    known = _TILE_MARKS | {*keys_of(child(node, "legend"))}
    _check_indentation(written, known, site)
    firsts = {mark: cell for cell, mark in reversed(marks.items())}
    for mark in sorted(firsts.keys() - known):
        problem = f"the map's '{mark}' stands for nothing"
        site.fault(_place_of(firsts[mark], written), problem, "Add it under 'legend'.")
    for cell in [cell for cell, mark in marks.items() if mark == START][1:2]:
        site.fault(_place_of(cell, written), f"this map has a start, {START}, already", "Keep one.")
    walls = {WALL} | {
        mark
        for mark, alternatives in legend.items()
        if all(one.tile == "wall" and one.chance == 100 for one in alternatives)
    }
    floor = {cell for cell, mark in marks.items() if mark not in walls}
    gates = {mark for mark, entries in legend.items() if any(_is_gate(it, site) for it in entries)}
    outside: set[Cell] = set()
    if not is_whole:
        marks, outside = _sealed(marks, {cell for cell in floor if marks[cell] not in gates})
    _check_ways(floor, outside, written, site)
    turn, mirror = values.pop("turn", False), values.pop("mirror", False)
    return SetPiece(marks, legend, turn=turn, mirror=mirror)


def _is_gate(entry: LegendEntry, site: Site) -> bool:
    terrain = site.linker.rulebook.terrain.get(entry.terrain or "")
    return entry.tile == "secret_door" or bool(terrain and terrain.opened_by)


def _check_indentation(node: Node, marks: set[str], site: Site) -> None:
    """YAML ends a block at a row that begins left of the first. A # there is a comment."""
    if not (isinstance(node, Scalar) and node.is_block):
        return
    after = Place(node.place.source, node.place.line + node.text.rstrip().count("\n") + 2)
    indent, keys_indent = (
        len(one.line_text) - len(one.line_text.lstrip()) for one in (after, node.place)
    )
    row = after.line_text.strip()
    if row.startswith(WALL) and indent > keys_indent and {*row} <= marks | {" "}:
        problem = "this row begins left of the map's first, so YAML takes it for a comment"
        cure = "Write 'map: |2', and indent the leftmost row two spaces more than 'map'."
        raise site.fault(Place(after.source, after.line, indent + 1), problem, cure)


def _check_ways(floor: set[Cell], outside: set[Cell], node: Node, site: Site) -> None:
    """Every part of the floor must touch the outside. With no outside, there must be one part."""
    parts = sorted(groups(floor), key=len, reverse=True)
    if not parts:
        raise site.fault(node.place, "this map has no floor", "Write floor as a dot.")
    shut = [part for part in parts if all(outside.isdisjoint(beside(cell)) for cell in part)]
    for part in shut[not outside :][:1]:
        problem = f"the cell {list(min(part))} is walled in"
        site.fault(_place_of(min(part), node), problem, "Give it a door, +.")


def _sealed(marks: Mapping[Cell, str], floor: set[Cell]) -> tuple[dict[Cell, str], set[Cell]]:
    """Fills a drawing's holes, and the corners that its walls and gates leave out.

    Otherwise a corridor could pass such a corner, and give a diagonal step into a locked room.
    Returns the filled drawing, and the cells round it.
    """
    width, height = size_of(marks)
    cells = [(x, y) for y in range(height) for x in range(width)]
    corners = {
        gap
        for gap in cells
        if gap not in marks and floor.isdisjoint(beside(gap))
        for x, y in floor.intersection(beside(gap, DIRECTIONS))
        if (gap[0], y) in marks and (x, gap[1]) in marks
    }
    outside = outside_of(marks.keys() | corners)
    return {cell: marks.get(cell, WALL) for cell in cells if cell not in outside}, outside


def _set_piece(values: Values, node: Node, site: Site) -> SetPiece:
    return replace(build_drawing(values, node, site), tags=values.get("tags", frozenset()))


SET_PIECES = Section(
    "set_pieces",
    "set piece",
    "Rooms that are written as ASCII.",
    Record(
        {
            "map": Key(
                Drawing(MAX_MAP_SIDE),
                "The room: `.` floor, `#` wall, `+` door, `<` the start and `>` stairs down. "
                "A space is no part of it. Corridors come to each opening in its edge.",
                required=True,
            ),
            "tags": POOL_TAGS,
            **DRAWING_KEYS,
        }
    ),
    _set_piece,
)
