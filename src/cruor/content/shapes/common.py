"""Shapes that many sections share, such as colours, tags and ASCII maps."""

import re
import unicodedata

from cruor.content.shapes import Key, ListOf, MapOf, Number, Reference, Schema, Shape, Whole, Word
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, keys_of
from cruor.rules.definitions import Colour
from cruor.rules.tags import TagFilter

#: The most variables in an effect, numbers in an item, or stats in all the mods together.
MAX_NAMES = 100

ID = Word(
    "an id",
    r"(?!(?:and|or|not|d\d+)$)[^\W\d]\w{0,63}",
    "An id is one word of letters, digits and _, such as frost_bite; not 'and', 'or' or 'not'.",
)
TAGS = ListOf(ID).then(lambda tags, node, site: frozenset(tags))
STATS = MapOf(Reference("stat"), Whole())
ITEM_COUNTS = MapOf(Reference("item"), Whole(1, 10_000))
RESISTANCES = MapOf(Reference("tag"), Whole(high=100))

MAX_MAP_SIDE = 60
#: Each tile's character, in the order of the roguelike's `Tile`.
TILE_MARKS = "#.+'<>"
MARK = Word("one character that is no tile's", rf"[^\s{TILE_MARKS}]")


class _FilterEntry(Shape[str]):
    title = "a tag, or 'not' and a tag"

    def read(self, node: Node, site: Site) -> str:
        entry = self.scalar(node, site).text
        tag = entry.removeprefix("not ")
        if tag not in site.linker.names["tag"]:
            raise site.missing(
                node.place, f"unknown id or tag '{tag}'", site.linker.cure_for("tag", tag)
            )
        return entry

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


TAG_FILTER = ListOf(_FilterEntry()).then(lambda tags, node, site: TagFilter.of(tags))

_COLOURS: dict[str, Colour] = {
    "white": (235, 235, 235),
    "grey": (160, 160, 160),
    "red": (230, 70, 70),
    "orange": (245, 150, 50),
    "yellow": (240, 215, 80),
    "green": (110, 205, 90),
    "cyan": (100, 210, 230),
    "blue": (100, 140, 250),
    "purple": (190, 120, 240),
    "pink": (245, 140, 190),
    "brown": (190, 140, 90),
}


class _ColourShape(Shape[Colour]):
    title = 'a colour\'s name, or "#rrggbb" in quotes'

    def read(self, node: Node, site: Site) -> Colour:
        text = self.scalar(node, site).text
        if text in _COLOURS:
            return _COLOURS[text]
        if not re.fullmatch("#[0-9a-fA-F]{6}", text):
            raise site.unknown(node.place, "colour", text, _COLOURS)
        red, green, blue = bytes.fromhex(text[1:])
        return red, green, blue

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [{"enum": list(_COLOURS)}, {"type": "string"}]}


def few_names(node: Node | None, site: Site) -> tuple[str, ...]:
    """Returns the keys of a map that defines names for formulas. Too many is a fault."""
    names = keys_of(node)
    if node is not None and len(names) > MAX_NAMES:
        raise site.linker.faults.stop(node.place, f"there can be {MAX_NAMES} of these at most")
    return names


def _glyph(text: str, node: Node, site: Site) -> str:
    is_narrow = unicodedata.east_asian_width(text) not in "WF"
    if text == "@" or not is_narrow or unicodedata.category(text)[0] in "CMZ":
        cure = "Give one visible character that is one cell wide. @ is the hero's."
        raise site.fault(node.place, f"{text!r} can't be a glyph", cure)
    return text


COLOUR = Key(_ColourShape(), f'Its colour on the map: {", ".join(_COLOURS)}, or "#rrggbb".')
GLYPH = Key(Word("one character", ".").then(_glyph), "Its character on the map.")
FOUND = Key(
    MapOf(Whole(1, 99), Whole(0, 10_000)),
    "For each depth, how often it appears there, as a weight against the others. 10 is common.",
)
NUMBERS = Key(
    MapOf(ID, Number()), "Named numbers, which its formulas and its `about` text can both use."
)


class Picture(Shape[list[str]]):
    """An ASCII map, read as a list of rows of equal length."""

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
