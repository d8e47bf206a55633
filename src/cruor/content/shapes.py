"""The shapes that values in a mod can have.

A key is declared once, with its shape and its explanation. Reading it checks it, links its names
and compiles its formulas in one walk; the same declaration gives the JSON Schema and the manual.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from cruor.content.faults import RejectedError
from cruor.content.nodes import MapNode, Node, Scalar, describe, is_empty, items_of
from cruor.content.site import Site
from cruor.rules.limits import MAX_VALUE

T = TypeVar("T")
U = TypeVar("U")
Schema: TypeAlias = dict[str, Any]
Values: TypeAlias = dict[str, Any]


class Shape(ABC, Generic[T]):
    #: What it is called in messages and in the manual: "a whole number".
    title: str

    @abstractmethod
    def read(self, node: Node, site: Site) -> T:
        """The value. A fault is recorded, and raises RejectedError if nothing can stand in."""

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema:
        """Its JSON Schema. A shape that contains itself adds itself to `definitions`."""

    def mismatch(self, node: Node, site: Site, cure: str = "") -> RejectedError:
        if isinstance(node, Scalar) and re.match(r"[^\W\d]\w*:\S", node.text):
            cure = "A colon needs a space after it: key: value."
        return site.fault(node.place, f"expected {self.title}, but found {describe(node)}", cure)

    def scalar(self, node: Node, site: Site) -> Scalar:
        if not isinstance(node, Scalar) or node.is_empty:
            raise self.mismatch(node, site)
        return node

    def then(self, convert: Callable[[T, Node, Site], U]) -> Shape[U]:
        """This shape, with its value checked further or made into something else."""
        return _Converted(self, convert)

    def within(self, narrow: Callable[[Site], Site]) -> Shape[T]:
        """This shape, read with other names in reach."""
        return _Converted(self, lambda value, node, site: value, narrow)


class _Converted(Shape[U], Generic[T, U]):
    def __init__(
        self,
        inner: Shape[T],
        convert: Callable[[T, Node, Site], U],
        narrow: Callable[[Site], Site] = lambda site: site,
    ) -> None:
        self.inner, self._convert, self._narrow = inner, convert, narrow
        self.title = inner.title

    def read(self, node: Node, site: Site) -> U:
        site = self._narrow(site)
        return self._convert(self.inner.read(node, site), node, site)

    def schema(self, definitions: Schema) -> Schema:
        return self.inner.schema(definitions)


class Word(Shape[str]):
    """Text that matches a pattern."""

    def __init__(self, title: str = "text", pattern: str = r"(?s).*", cure: str = "") -> None:
        self.title, self._pattern, self._cure = title, re.compile(pattern), cure

    def read(self, node: Node, site: Site) -> str:
        text = self.scalar(node, site).text
        if not self._pattern.fullmatch(text):
            raise self.mismatch(node, site, self._cure)
        return text

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["string", "number", "boolean"]}


class Number(Shape[float]):
    title = "a number"

    def __init__(self, low: int = -MAX_VALUE, high: int = MAX_VALUE) -> None:
        self._low, self._high = low, high

    def read(self, node: Node, site: Site) -> float:
        text = self.scalar(node, site).text.strip()
        if not re.fullmatch(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)", text):
            has_comma = re.fullmatch(r"[-+]?\d+,\d+", text)
            cure = "That is a decimal comma. Write a point, as in 0.5." if has_comma else ""
            raise self.mismatch(node, site, cure)
        number = float(text)
        if not self._low <= number <= self._high:
            problem = f"{text[:40]} is out of range"
            raise site.fault(node.place, problem, f"Give {self._low} to {self._high}.")
        return int(number) if number.is_integer() else number

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["number", "string"], "minimum": self._low, "maximum": self._high}


class Whole(Number):
    title = "a whole number"

    def read(self, node: Node, site: Site) -> int:
        number = super().read(node, site)
        if not isinstance(number, int):
            raise self.mismatch(node, site)
        return number


class Choice(Shape[str]):
    def __init__(self, kind: str, options: Collection[str]) -> None:
        self._kind, self._options = kind, options
        self.title = f"one of {', '.join(options)}"

    def read(self, node: Node, site: Site) -> str:
        text = self.scalar(node, site).text
        if text not in self._options:
            raise site.unknown(node.place, self._kind, text, self._options)
        return text

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": list(self._options)}


class Truth(Shape[bool]):
    title = "true or false"

    def read(self, node: Node, site: Site) -> bool:
        text = self.scalar(node, site).text.lower()
        if text not in ("true", "false"):
            raise self.mismatch(node, site)
        return text == "true"

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "boolean"}


class Reference(Shape[str]):
    """A name that is defined somewhere in the content: an effect's id, a tag, a stat."""

    def __init__(self, kind: str, also: Collection[str] = ()) -> None:
        self._kind, self._also = kind, also
        article = "an" if kind[0] in "aeiou" else "a"
        self.title = f"{article} {kind}" + {"tag": "", "stat": "", "text": "'s key"}.get(
            kind, "'s id"
        )

    def read(self, node: Node, site: Site) -> str:
        name = self.scalar(node, site).text
        if name not in site.linker.names[self._kind] and name not in self._also:
            cure = site.linker.cure_for(self._kind, name)
            raise site.missing(node.place, f"unknown {self._kind} '{name}'", cure)
        return name

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}


class ListOf(Shape[tuple[T, ...]]):
    """A list. One value by itself counts as a list of one."""

    def __init__(self, item: Shape[T]) -> None:
        self.item = item
        self.title = f"a list, each {item.title}"

    def read(self, node: Node, site: Site) -> tuple[T, ...]:
        values: list[T] = []
        for item in items_of(node):
            with suppress(RejectedError):
                values.append(self.item.read(item, site))
        return tuple(values)

    def schema(self, definitions: Schema) -> Schema:
        item = self.item.schema(definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}


class MapOf(Shape[dict[T, U]]):
    """Keys that the modder chooses, with values of one shape."""

    def __init__(self, key: Shape[T], value: Shape[U]) -> None:
        self.key, self.value = key, value
        self.title = f"pairs of {key.title} and {value.title}"

    def read(self, node: Node, site: Site) -> dict[T, U]:
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site, "Write each as key: value.")
        values: dict[T, U] = {}
        for key_node, value_node in node.pairs():
            keys = ListOf(self.key).read(key_node, site)
            with suppress(RejectedError):
                values |= dict.fromkeys(keys, self.value.read(value_node, site))
        return values

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema(definitions)}


@dataclass(frozen=True, slots=True)
class Key:
    shape: Shape[Any]
    doc: str
    required: bool = False


class Record(Shape[Values]):
    """Known keys. If there is a `main` one, its value alone is short for the whole."""

    def __init__(self, keys: Mapping[str, Key], *, main: str | None = None) -> None:
        self.keys, self.main = keys, main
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
                    raise site.unknown(key.place, "key", key.text, self.keys)
                values[key.text] = self.keys[key.text].shape.read(value, site)
        lacking = [name for name, key in self.keys.items() if key.required and name not in values]
        for name in lacking:
            if name not in node.keys:
                site.fault(node.place, f"the key '{name}' is missing", self.keys[name].doc)
        if lacking:
            raise RejectedError
        return values

    def schema(self, definitions: Schema) -> Schema:
        record = {
            "type": "object",
            "properties": {
                name: {"description": key.doc, **key.shape.schema(definitions)}
                for name, key in self.keys.items()
            },
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }
        if self.main is None:
            return record
        return {"anyOf": [record, self.keys[self.main].shape.schema(definitions)]}


class Either(Shape[T | U]):
    """One shape for keys and values, and another for anything else."""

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
    """A shape that contains itself, and so is given only when it is needed."""

    def __init__(self, name: str, title: str, shape: Callable[[], Shape[T]]) -> None:
        self._name, self.title, self._shape = name, title, shape

    def read(self, node: Node, site: Site) -> T:
        return self._shape().read(node, site)

    def schema(self, definitions: Schema) -> Schema:
        if self._name not in definitions:
            definitions[self._name] = {}
            definitions[self._name] = self._shape().schema(definitions)
        return {"$ref": f"#/definitions/{self._name}"}
