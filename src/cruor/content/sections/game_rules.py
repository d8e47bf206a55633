"""A section for the numbers of a game that belong to no list."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from cruor.content.nodes import Node
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, Record, Values
from cruor.content.site import Site

T = TypeVar("T")
#: The id of the section's one entry.
RULES = "rules"


def game_rules(game: str, keys: Mapping[str, Key], make: Callable[..., T]) -> Section[T]:
    """It has the game's name, so a mod writes `patch: {GAME: {rules: {KEY: ...}}}`."""

    def build(values: Values, node: Node, site: Site) -> T:
        if site.id != RULES:
            raise site.unknown(node.place, f"entry of '{game}'", site.id, [RULES])
        return make(**values)

    doc = f"Its one entry, `{RULES}`, has the numbers of that game which belong to no list."
    return Section(game, f"entry of '{game}'", doc, all_of(keys), build)


def all_of(keys: Mapping[str, Key], **optional: Key) -> Record:
    """A record that needs each of `keys`, so that no number has a default hidden in Python."""
    return Record({name: replace(key, required=True) for name, key in keys.items()} | optional)
