"""Loads as many mods as will load together, each in the best version that does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from cruor.content.content import Content
from cruor.content.faults import ContentError, Fault
from cruor.content.files import Mod
from cruor.runs.replays import Loader

#: For each mod's path, in the order of loading: its versions, best first. None leaves it out.
Choices: TypeAlias = Mapping[str, Sequence[Mod | None]]


@dataclass(frozen=True, slots=True)
class Sifted:
    content: Content
    #: For each mod whose best version was passed over, the faults that it caused.
    rejected: dict[str, Sequence[Fault]]


def sift(choices: Choices, load: Loader) -> Sifted:
    """Raises ContentError if it comes to a faulty mod that has no other version."""
    rejected: dict[str, Sequence[Fault]] = {}
    first_error = None
    while True:
        try:
            return Sifted(load(_best(choices)), rejected)
        except ContentError as error:
            first_error = first_error or error
            blamed = _blame(choices, error.faults, load)
        if not blamed:
            raise first_error
        rejected = blamed | rejected
        choices = _without_best(choices, list(blamed))


def _blame(choices: Choices, faults: Sequence[Fault], load: Loader) -> dict[str, Sequence[Fault]]:
    suspects = {path: mods[0] for path, mods in choices.items() if len(mods) > 1 and mods[0]}
    blamed: dict[str, Sequence[Fault]] = {}
    for path, mod in suspects.items():
        if own := [fault for fault in faults if fault.place.source in mod.sources]:
            blamed[path] = own
    if blamed:
        return blamed
    # One mod can break another file, as by dropping an effect that the other uses.
    for path in reversed(suspects):
        with suppress(ContentError):
            load(_best(_without_best(choices, [path])))
            return {path: faults}
    return dict.fromkeys(suspects, faults)


def _best(choices: Choices) -> list[Mod]:
    return [mods[0] for mods in choices.values() if mods[0] is not None]


def _without_best(choices: Choices, paths: Sequence[str]) -> Choices:
    return {path: mods[1:] if path in paths else mods for path, mods in choices.items()}
