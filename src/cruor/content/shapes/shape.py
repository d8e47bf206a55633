"""What every shape can do."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, Scalar, describe, is_empty

T = TypeVar("T")
U = TypeVar("U")
Schema: TypeAlias = dict[str, Any]
Values: TypeAlias = dict[str, Any]


class NoValueError(RejectedError):
    """The value is `null`. That is no error: whatever holds it goes on without it."""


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
        elif isinstance(node, Scalar) and is_empty(node):
            cure = f"{_cure_for_nothing(node)} {cure}".rstrip()
        return site.fault(node.place, f"expected {self.title}, but found {describe(node)}", cure)

    def scalar(self, node: Node, site: Site) -> Scalar:
        if not isinstance(node, Scalar) or node.is_empty:
            raise self.mismatch(node, site)
        if node.is_null and not site.defines(node.text):
            if node.text not in site.linker.names["tag"]:
                raise self.mismatch(node, site)
            return self.words(node, site)
        return node

    def words(self, node: Node, site: Site) -> Scalar:
        """As `scalar`, for a value that can be any word. `null` is left out, with a warning."""
        if not isinstance(node, Scalar) or node.is_empty:
            raise self.mismatch(node, site)
        if node.is_null and not site.defines(node.text):
            problem = f"in YAML, {node.text} is no value, so this counts as not given"
            cure = "Give a value, or delete the key. For the word, put it in quotes."
            site.linker.faults.warn(node.place, problem, cure)
            raise NoValueError
        return node

    def then(self, convert: Callable[[T, Node, Site], U]) -> Shape[U]:
        """This shape, with its value checked further or made into something else."""
        return _Converted(self, convert)

    def within(self, narrow: Callable[[Site], Site]) -> Shape[T]:
        """This shape, read with other names in reach."""
        return _Converted(self, lambda value, node, site: value, narrow)


def _cure_for_nothing(node: Scalar) -> str:
    if node.cut is not None and not node.text:
        return "YAML takes # as the start of a comment. Put the value in quotes."
    if node.text == "~":
        return 'In YAML, ~ is no value. Give one, or delete the key; for the sign, write "~".'
    return "Give a value, or delete the key."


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
