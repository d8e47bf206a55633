"""The shapes of single values."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from functools import cached_property

from cruor.content.extensions import Extensions
from cruor.content.shapes.shape import Schema, Shape, extensions_in
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.content.yaml.reader import HASH_CURE, HASH_CUTS, doubtful_numbers, separated_thousands
from cruor.rules.limits import MAX_VALUE


class Word(Shape[str]):
    """Text that matches a pattern."""

    def __init__(self, title: str = "text", pattern: str = r"(?s).*", cure: str = "") -> None:
        self.title, self._pattern, self._cure = title, pattern, cure

    @cached_property
    def _matches(self) -> Callable[[str], object]:
        # Compiled at first use, since most shapes read nothing in most runs.
        return re.compile(self._pattern).fullmatch

    def read(self, node: Node, site: Site) -> str:
        scalar = self.words(node, site)
        if not self._matches(scalar.text):
            raise self.mismatch(node, site, self._cure)
        # Warn that a YAML comment may have cut the value short, but only if it could contain a #.
        if scalar.cut is not None and self._matches(f"{scalar.text} #"):
            site.linker.faults.warn(scalar.cut, HASH_CUTS, HASH_CURE)
        return scalar.text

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
            if mistake := separated_thousands(text, 1):
                cure = f"That is {mistake[0]}. {mistake[1]}"
            raise self.mismatch(node, site, cure)
        for _, problem, cure in doubtful_numbers(text):
            site.linker.faults.warn(node.place, problem, cure)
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
    """One of a fixed set of words. `kind` names the set in error messages.

    `more` returns the words that a game's Python adds.
    """

    def __init__(
        self,
        kind: str,
        options: Collection[str],
        more: Callable[[Extensions], Collection[str]] = lambda extensions: (),
    ) -> None:
        self._kind, self._options, self._more = kind, options, more
        self.title = f"one of {', '.join(options)}"

    def read(self, node: Node, site: Site) -> str:
        text = self.scalar(node, site).text
        if text not in self._options and text not in (more := self._more(site.linker.extensions)):
            raise site.unknown(node.place, self._kind, text, [*self._options, *more])
        return text

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": [*self._options, *self._more(extensions_in(definitions))]}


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
        if self._kind not in ("tag", "stat", "text"):
            site.linker.users[name].add(site.id)
        return name

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string"}
