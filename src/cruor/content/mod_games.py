"""Decides which games a mod is for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from cruor.content.sections.section import Section
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import Node, Scalar, child, keys_of
from cruor.content.yaml.reader import read_documents

CORE = "core"
#: The game that every roguelike extends. It has rules and screens, but no content.
ROGUELIKE = "roguelike"
#: For each game's id, the sections that it adds to the mod format.
GameSections: TypeAlias = Mapping[str, Collection[Section[Any]]]


@dataclass(frozen=True, slots=True)
class GameFolder:
    """The game that content is loaded for."""

    id: str
    #: Its own YAML files, which lie between the core's and any mods.
    folder: Path
    #: The bundled games that it extends, the most basic first. Their files come before its own.
    bases: tuple[str, ...] = ()


def games_of(mod: Mod, sections: GameSections) -> list[str]:
    """The games that a mod's files name, or whose sections they use. With none, it is for all."""
    documents = [one for source in mod.sources for one in read_documents(source)[0]]
    named = {game_named_in(document) for document in documents}
    used = set(_sections_in(one for one in documents if game_named_in(one) is None))
    return [
        game
        for game, own in sections.items()
        if game in named or any(section.name in used for section in own)
    ]


def game_named_in(document: Node) -> str | None:
    node = child(document, "game")
    return None if node is None else node.text if isinstance(node, Scalar) else ""


def _sections_in(documents: Iterable[Node]) -> Iterable[str]:
    for document in documents:
        yield from keys_of(document)
        yield from keys_of(child(document, "patch"))
