"""Faults: errors in a mod, each with its place in a file."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct

from cruor.rules.errors import suggest
from cruor.script.syntax import ScriptError, UndefinedError
from cruor.text.printable import printable

_SHOWN_WIDTH = 100
#: How many names are compared for "did you mean", all told, so that a huge mod fails promptly.
_MOST_COMPARED = 100_000
#: Words from other games and languages, whose spelling is no guide to what is meant.
SYNONYMS = {
    "condition": "if only_if",
    "description": "text",
    "duration": "turns",
    "health": "hp",
    "magnitude": "power",
    "on_hit": "on_attack",
    "on_remove": "on_end",
    "on_start": "on_apply",
    "on_tick": "on_turn",
    "summon": "spawn",
    "target": "to",
    "then": "do",
    "when": "if",
    "xp": "experience",
}


@dataclass(frozen=True)
class Source:
    """One file's text. `path` is only what messages call it."""

    path: str
    text: str = field(default="", repr=False)

    @cached_property
    def lines(self) -> list[str]:
        # The line breaks that YAML counts.
        text = self.text
        for other in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
            text = text.replace(other, "\n")
        return text.split("\n")

    def __getstate__(self) -> dict[str, object]:
        """Keeps the cached value out of a pickle."""
        return {name: value for name, value in vars(self).items() if name != "lines"}

    def place_at(self, offset: int) -> Place:
        before = Source("", self.text[:offset]).lines
        return Place(self, len(before), len(before[-1]) + 1)

    def describe(self, line: int, column: int) -> str:
        """What a message calls a place in it."""
        return f"{self.path}:{line}:{column}"


class Place(Struct, frozen=True, gc=False):
    source: Source
    line: int = 1
    column: int = 1

    @property
    def line_text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    def __str__(self) -> str:
        return printable(self.source.describe(self.line, self.column))


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    problem: str
    cure: str = ""
    is_warning: bool = False
    #: Whether the rest of the file went unread, so that names which it defines may be missing.
    stops_reading: bool = False
    #: Whether the fault is an undefined name, which an unread file might have defined.
    lacks_definition: bool = False

    @property
    def headline(self) -> str:
        return f"{self.place}: {'warning: ' * self.is_warning}{printable(self.problem)[:400]}"

    def __str__(self) -> str:
        lines = [self.headline]
        text, column = self.place.line_text, self.place.column - 1
        if text.strip():
            start = max(0, column - _SHOWN_WIDTH + 20)
            lines.append(f"    {printable(text[start : start + _SHOWN_WIDTH]).rstrip()}")
            lines.append(f"    {' ' * len(printable(text[start:column]))}^")
        if self.cure:
            lines.append(f"    {printable(self.cure)}")
        return "\n".join(lines)


class ContentError(Exception):
    """Content could not be loaded. `faults` holds every fault that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class RejectedError(Exception):
    """A value could not be read. Its fault is recorded, and reading continues with the next."""


class Faults:
    """Collects faults, each once, so that one doesn't hide the others."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Fault] = {}
        self._compared = 0

    def suggest(self, name: str, known: Collection[str]) -> str:
        if meant := [word for word in SYNONYMS.get(name, "").split() if word in known]:
            return suggest(meant[0], meant[:1])
        self._compared += len(known)
        return suggest(name, known, most_listed=70) if self._compared <= _MOST_COMPARED else ""

    def add(
        self, place: Place, problem: str, cure: str = "", *, lacks_definition: bool = False
    ) -> RejectedError:
        """Record a fault. Returns an exception, which the caller can raise to abandon the value."""
        self.extend([Fault(place, problem, cure, lacks_definition=lacks_definition)])
        return RejectedError()

    def add_error(self, place: Place, error: ScriptError) -> RejectedError:
        is_undefined = isinstance(error, UndefinedError)
        return self.add(place, error.problem, error.cure, lacks_definition=is_undefined)

    def stop(self, place: Place, problem: str, cure: str = "") -> RejectedError:
        """Record a fault past which its file can't be read."""
        self.extend([Fault(place, problem, cure, stops_reading=True)])
        return RejectedError()

    def warn(self, place: Place, problem: str, cure: str = "") -> None:
        self.extend([Fault(place, problem, cure, is_warning=True)])

    def extend(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            self._found.setdefault((str(fault.place), fault.problem), fault)

    def remove(self, fault: Fault) -> None:
        del self._found[str(fault.place), fault.problem]

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self if not fault.is_warning]

    @property
    def warnings(self) -> list[Fault]:
        return [fault for fault in self if fault.is_warning]

    @property
    def is_partial(self) -> bool:
        return any(fault.stops_reading for fault in self._found.values())

    def __iter__(self) -> Iterator[Fault]:
        def position(fault: Fault) -> tuple[str, int, int]:
            return fault.place.source.path, fault.place.line, fault.place.column

        return iter(sorted(self._found.values(), key=position))
