"""`Shape`, the base class of all shapes."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from cruor.content.extensions import NO_EXTENSIONS, Extensions
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, Scalar, describe, is_empty

T = TypeVar("T")
U = TypeVar("U")
Schema: TypeAlias = dict[str, Any]
Values: TypeAlias = dict[str, Any]


class Definitions(dict[str, Any]):
    """A JSON Schema's `definitions`. It also tells the shapes what the schema's game adds."""

    def __init__(self, extensions: Extensions) -> None:
        super().__init__()
        self.extensions = extensions


def extensions_in(definitions: Schema) -> Extensions:
    return definitions.extensions if isinstance(definitions, Definitions) else NO_EXTENSIONS


class NoValueError(RejectedError):
    """A value is `null`. This is not an error: its container treats it as not given."""


class Shape(ABC, Generic[T]):
    """The type of a value in a mod. It reads a YAML node into a `T`, and describes itself."""

    #: Its description in messages and in the reference, such as "a whole number".
    title: str

    @abstractmethod
    def read(self, node: Node, site: Site) -> T:
        """Returns the node's value, recording any faults.

        Raises RejectedError if there is no usable value.
        """

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema:
        """Returns its JSON Schema. A recursive shape adds itself to `definitions`."""

    def mismatch(self, node: Node, site: Site, cure: str = "") -> RejectedError:
        """Records that the node doesn't have this shape, and returns the exception to raise."""
        if isinstance(node, Scalar) and re.match(r"[^\W\d]\w*:\S", node.text):
            cure = "A colon needs a space after it: key: value."
        elif isinstance(node, Scalar) and (sign := _sign_of_empty_block(node)):
            cure = (
                f"YAML takes {sign} as the start of several lines. Indent them all equally, and"
                f' further than the key, with no blank line first. For the sign, write "{sign}".'
            )
        elif isinstance(node, Scalar) and is_empty(node):
            cure = f"{_cure_for_nothing(node)} {cure}".rstrip()
        return site.fault(node.place, f"expected {self.title}, but found {describe(node)}", cure)

    def scalar(self, node: Node, site: Site) -> Scalar:
        """Returns the node if it is a single value that isn't empty. Otherwise it is a fault."""
        if not isinstance(node, Scalar) or node.is_empty:
            raise self.mismatch(node, site)
        if node.is_null and not site.defines(node.text):
            if node.text not in site.linker.names["tag"]:
                raise self.mismatch(node, site)
            return self.words(node, site)
        return node

    def words(self, node: Node, site: Site) -> Scalar:
        """Like `scalar`, for free text. For `null`, it warns and raises NoValueError."""
        if not isinstance(node, Scalar) or node.is_empty:
            raise self.mismatch(node, site)
        if node.is_null and not site.defines(node.text):
            problem = f"in YAML, {node.text} is no value, so this counts as not given"
            cure = "Give a value, or delete the key. For the word, put it in quotes."
            site.linker.faults.warn(node.place, problem, cure)
            raise NoValueError
        return node

    def then(self, convert: Callable[[T, Node, Site], U]) -> Shape[U]:
        """Returns a shape that reads as this one, and passes the value through `convert`."""
        return _Converted(self, convert)

    def within(self, narrow: Callable[[Site], Site]) -> Shape[T]:
        """Returns a shape that reads as this one, at the site that `narrow` returns."""
        return _Converted(self, lambda value, node, site: value, narrow)


def _sign_of_empty_block(node: Scalar) -> str:
    """Returns the `|` or `>` that begins a block with no lines in it. For other values, ""."""
    sign = node.place.line_text[node.place.column - 1 : node.place.column]
    return sign if sign in ("|", ">") and not node.text.strip() else ""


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
