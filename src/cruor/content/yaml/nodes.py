"""YAML as it was written: text, lists and maps, each knowing its place.

Every scalar stays text until a shape reads it, so `no` is no boolean and `050` is no octal.

A game has tens of thousands of nodes, so they are msgspec structs, which are made ten times as fast
as frozen dataclasses.
"""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from cruor.content.yaml.errors import Place, Source


class Scalar(Struct, frozen=True, gc=False):
    place: Place
    text: str
    is_quoted: bool = False
    #: Whether it is a block after `|`, whose lines are the file's own.
    is_block: bool = False
    #: The line and column of a following `#` that may be part of the value, and not a comment.
    cut_at: tuple[int, int] | None = None

    @property
    def cut(self) -> Place | None:
        return None if self.cut_at is None else Place(self.place.source, *self.cut_at)

    @property
    def is_null(self) -> bool:
        """Whether it is YAML's word for no value."""
        return not self.is_quoted and self.text in ("null", "Null", "NULL")

    @property
    def is_empty(self) -> bool:
        return not self.is_quoted and self.text in ("", "~")

    @property
    def is_in_one_line(self) -> bool:
        """False if YAML has joined several lines. A quoted text on one line may contain escapes."""
        rest = self.place.line_text[self.place.column - 1 :]
        return self.text in rest or (rest[:1] in "'\"" and rest[:1] in rest[1:])

    def place_at(self, offset: int) -> Place:
        """The place of one character, if the text stands in its line as it is."""
        if self.is_block:
            return self._place_in_block(offset)
        start = self.place.column - 1 + self.is_quoted
        if not self.place.line_text.startswith(self.text[:offset], start):
            return self.place
        return replace(self.place, column=start + offset + 1)

    def _place_in_block(self, offset: int) -> Place:
        block = Source("", self.text)
        inner = block.place_at(min(offset, len(self.text.rstrip("\n"))))
        place = replace(self.place, line=self.place.line + inner.line)
        indent = len(place.line_text) - len(inner.line_text)
        return replace(place, column=indent + inner.column)


class ListNode(Struct, frozen=True):
    place: Place
    items: list[Node] = field(default_factory=list)


class MapNode(Struct, frozen=True):
    place: Place
    values: dict[str, Node] = field(default_factory=dict)
    keys: dict[str, Scalar] = field(default_factory=dict)

    def put(self, key: Scalar, value: Node) -> None:
        self.keys[key.text] = key
        self.values[key.text] = value

    def pairs(self) -> list[tuple[Scalar, Node]]:
        return [(self.keys[name], value) for name, value in self.values.items()]


Node: TypeAlias = Scalar | ListNode | MapNode


def is_empty(node: Node) -> bool:
    """Whether it is blank, `~` or `null`."""
    return isinstance(node, Scalar) and (node.is_empty or node.is_null)


def child(node: Node | None, key: str) -> Node | None:
    """Returns the value under a key, or None.

    The node may be anything, as it is still unchecked.
    """
    return node.values.get(key) if isinstance(node, MapNode) else None


def items_of(node: Node | None) -> list[Node]:
    """One value by itself counts as a list of one."""
    if node is None:
        return []
    return node.items if isinstance(node, ListNode) else [node]


def keys_of(node: Node | None) -> tuple[str, ...]:
    return tuple(node.values) if isinstance(node, MapNode) else ()


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return "nothing" if node.is_empty else repr(node.text[:40])
    return "a list" if isinstance(node, ListNode) else "keys and values"
