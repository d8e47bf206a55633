"""What every shape can do."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from cruor.content.faults import RejectedError
from cruor.content.nodes import Node, Scalar, describe
from cruor.content.site import Site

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
