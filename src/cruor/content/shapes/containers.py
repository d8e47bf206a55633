"""Shapes that contain other shapes: lists, maps, records and alternatives."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import replace

from cruor.content.extensions import Extensions
from cruor.content.shapes.shape import NoValueError, Schema, Shape, Values, extensions_in
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import MapNode, Node, Scalar, is_empty, items_of

T = TypeVar("T")
U = TypeVar("U")


class ListOf(Shape[tuple[T, ...]]):
    """A list. One value by itself counts as a list of one."""

    def __init__(self, item: Shape[T]) -> None:
        self.item = item
        self.title = f"a list, each {item.title}"

    def read(self, node: Node, site: Site) -> tuple[T, ...]:
        values: list[T] = []
        items = items_of(node)
        if len(items) > 1:
            _warn_of_split_numbers(items, site)
        for item in items:
            with suppress(RejectedError):
                values.append(self.item.read(item, site))
        return tuple(values)

    def schema(self, definitions: Schema) -> Schema:
        item = self.item.schema(definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}


def _warn_of_split_numbers(items: list[Node], site: Site) -> None:
    """Warns of a comma inside a number: YAML reads `[500, 1,500]` as three items.

    The signs are a space missing after only some commas, or a leading 0.
    """
    pairs = [
        (one, another, another.place.column - one.place.column == len(one.text) + 1)
        for one, another in pairwise(items)
        if isinstance(one, Scalar) and one.text.isdigit()
        if isinstance(another, Scalar) and another.text.isdigit()
        if one.place.line == another.place.line
    ]
    has_spaces = not all(is_tight for _, _, is_tight in pairs)
    for one, another, is_tight in pairs:
        if is_tight and (has_spaces or re.match("0[0-9]", another.text)):
            problem = f"{one.text},{another.text} is two numbers in this list"
            cure = "Write one number with no comma in it. For two, put a space after the comma."
            site.linker.faults.warn(one.place, problem, cure)


class MapOf(Shape[dict[T, U]]):
    """A map whose keys the modder chooses, and whose values all have one shape."""

    def __init__(self, key: Shape[T], value: Shape[U]) -> None:
        self.key, self.value = key, value
        #: It reads a key as a list of one, or of none if the key has a fault.
        self._keys = ListOf(key)
        self.title = f"pairs of {key.title} and {value.title}"

    def read(self, node: Node, site: Site) -> dict[T, U]:
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site, "Write each as key: value.")
        values: dict[T, U] = {}
        for key_node, value_node in node.pairs():
            # A key is always a name, even `null`.
            name = replace(key_node, is_quoted=True) if key_node.is_null else key_node
            keys = self._keys.read(name, site)
            with suppress(RejectedError):
                values |= dict.fromkeys(keys, self.value.read(value_node, site))
        return values

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema(definitions)}


@dataclass(frozen=True, slots=True)
class Key:
    """A key of a `Record`: the shape of its value, and its description in the reference."""

    shape: Shape[Any]
    doc: str
    required: bool = False


class Record(Shape[Values]):
    """A map with a fixed set of keys.

    If it has a `main` key, a plain value is short for a map with only that key.
    """

    def __init__(self, keys: Mapping[str, Key], *, main: str | None = None) -> None:
        self.keys, self.main = keys, main
        self._required = [name for name, key in keys.items() if key.required]
        self.title = "keys and values" if main is None else f"{keys[main].shape.title}, or keys"

    def read(self, node: Node, site: Site) -> Values:
        if not isinstance(node, MapNode):
            if self.main is not None:
                return {self.main: self.keys[self.main].shape.read(node, site)}
            if not is_empty(node):
                raise self.mismatch(node, site, f"The keys here: {', '.join(self.keys)}.")
            node = MapNode(node.place)
        values: Values = {}
        for key, value in node.pairs():
            with suppress(RejectedError):
                if key.text not in self.keys:
                    cure = self._home_of(key.text, site) or site.linker.suggest(key.text, self.keys)
                    raise site.fault(key.place, f"unknown key '{key.text}'", cure)
                values[key.text] = _read_value(self.keys[key.text], value, site)
        missing = [name for name in self._required if name not in values]
        for name in missing:
            if name not in node.keys:
                site.fault(node.place, f"the key '{name}' is missing", self.keys[name].doc)
        if missing:
            raise RejectedError
        return values

    def _home_of(self, name: str, site: Site) -> str:
        """Returns a hint for a key that is unknown here, but means something in another place."""
        holder = next((key for key in ("stats", "modifiers") if key in self.keys), None)
        if holder and name in site.linker.stat_defaults:
            return f"It is a stat, and goes under '{holder}': {holder}: {{{name}: ...}}."
        if name in ("name", "title"):
            keys = site.text_keys[:1]
        else:
            is_about = name in ("about", "description") and "text" not in self.keys
            keys = tuple(key for key in site.text_keys if is_about and ".about." in key)
        where = "Words go under the top-level key 'text': text: {{en: {{{}: ...}}}}."
        return where.format(keys[0]) if keys else ""

    def schema(self, definitions: Schema) -> Schema:
        record = {
            "type": "object",
            "properties": {
                name: {"description": key.doc, **key.shape.schema(definitions)}
                for name, key in self.keys.items()
            },
            "required": [*self._required],
            "additionalProperties": False,
        }
        if self.main is None:
            return record
        return {"anyOf": [record, self.keys[self.main].shape.schema(definitions)]}


class ExtensibleRecord(Record):
    """A record to which a game's Python can add triggers. `more` returns their keys."""

    def __init__(
        self, keys: Mapping[str, Key], more: Callable[[Extensions], Mapping[str, Key]]
    ) -> None:
        super().__init__(keys)
        self._more = more
        self._plain = Record(keys)

    def _extended(self, extensions: Extensions) -> Record:
        more = self._more(extensions)
        return Record({**self.keys, **more}) if more else self._plain

    def read(self, node: Node, site: Site) -> Values:
        if site.linker.extensions.triggers and isinstance(node, MapNode):
            written, node = node, MapNode(node.place)
            for key, value in written.pairs():
                node.put(replace(key, text=site.linker.trigger_at(key)), value)
        return self._extended(site.linker.extensions).read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return self._extended(extensions_in(definitions)).schema(definitions)


def _read_value(key: Key, node: Node, site: Site) -> Any:
    """Reads a key's value. A required word that is given as `null` defaults to the entry's id."""
    try:
        return key.shape.read(node, site)
    except NoValueError:
        if not key.required:
            raise
        return key.shape.read(Scalar(node.place, site.id, is_quoted=True), site)


class Either(Shape[T | U]):
    """A value that is read with `keyed` if it is a map, and otherwise with `plain`."""

    def __init__(self, plain: Shape[T], keyed: Shape[U]) -> None:
        self.plain, self.keyed = plain, keyed
        self.title = f"{plain.title}; or {keyed.title}"

    def read(self, node: Node, site: Site) -> T | U:
        if isinstance(node, MapNode):
            return self.keyed.read(node, site)
        return self.plain.read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.plain.schema(definitions), self.keyed.schema(definitions)]}


class Recursive(Shape[T]):
    """A shape that contains itself. It takes a function, since the shape doesn't exist yet."""

    def __init__(self, name: str, title: str, shape: Callable[[], Shape[T]]) -> None:
        self._name, self.title, self._shape = name, title, shape

    def read(self, node: Node, site: Site) -> T:
        return self._shape().read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        if self._name not in definitions:
            definitions[self._name] = {}
            definitions[self._name] = self._shape().schema(definitions)
        return {"$ref": f"#/definitions/{self._name}"}
