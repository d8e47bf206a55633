"""Decides which games a mod is for, and so which of its files a game loads."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from cruor.content.extensions import NO_EXTENSIONS, Extensions
from cruor.content.sections.section import Section
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import MapNode, Node, Scalar, child, keys_of

CORE = "core"
#: The game that every roguelike extends. It has rules and screens, but no content.
ROGUELIKE = "roguelike"
WHERE_GAMES_ARE = "A game in YAML must be in the games folder, or be given with --mod."
#: For each game that is written in Python, the sections that it adds to the mod format.
GameSections: TypeAlias = Mapping[str, Collection[Section[Any]]]


@dataclass(frozen=True, slots=True)
class Lineage:
    """The game that content is loaded for, together with the games that it extends."""

    #: The most basic first, and the game itself last.
    ids: tuple[str, ...]
    #: The YAML files of those that are bundled or installed. The others come among the mods.
    folders: tuple[Path, ...]
    #: What it adds to the core's sections.
    sections: Collection[Section[Any]]
    games: GameSections
    #: Every id that a file's `game` may name.
    known_ids: Collection[str]
    #: What the Python of an installed game among them adds.
    extensions: Extensions = NO_EXTENSIONS

    @property
    def id(self) -> str:
        return self.ids[-1]

    def documents_of(self, mod: Mod) -> list[Node]:
        """Returns the documents of a mod that this game loads."""
        wanted: list[str | None] = [None, CORE, *self.ids]
        if mod.is_bundled:
            # The locales mix the games' files, and a game's texts must lie over its base's.
            own = [one for one in mod.documents if game_named_in(one) in wanted]
            return sorted(own, key=lambda one: wanted.index(game_named_in(one)))
        if mod.game_id not in (None, *self.ids) or self.home_of_levels(mod):
            return []
        if (games := self.games_of(mod)) and not any(game in self.ids for game in games):
            wanted.remove(None)
        return [one for one in mod.documents if game_named_in(one) in wanted]

    def games_of(self, mod: Mod) -> list[str]:
        """Like `games_of`, but a mod that names no game and has this one's sections is for it."""
        documents, own = mod.documents, {section.name for section in self.sections}
        names_none = all(child(one, "game") is None for one in documents)
        if names_none and not own.isdisjoint(_sections_in(documents)):
            return [self.id]
        return games_of(mod, self.games)

    def home_of_levels(self, mod: Mod, games: Collection[str] | None = None) -> str | None:
        """Returns the base game that a mod stays with because it changes levels, if it does.

        Its levels would not fit among this game's. `games` are those that the mod is for.
        """
        bases = [id for id in self.ids[:-1] if id != ROGUELIKE]
        games = self.games_of(mod) if games is None else games
        if mod.game_id or self.id in games or not (homes := [id for id in bases if id in games]):
            return None
        inherited = (one for one in mod.documents if game_named_in(one) in (None, *bases))
        return homes[-1] if "levels" in _sections_in(inherited) else None

    def takes_installed(self, mod: Mod) -> bool:
        """Whether to load a mod from the mods folder.

        There, one that names no game is for the game whose sections it has, and not for whichever
        roguelike is being started.
        """
        if mod.game_id is not None:
            return False
        games = games_of(mod, self.games)
        if self.games_of(mod) != [self.id]:
            return True
        return any(game in self.ids for game in games) and not self.home_of_levels(mod, games)


def games_of(mod: Mod, sections: GameSections) -> list[str]:
    """The games that a mod's files name, or whose sections they use. With none, it is for all."""
    if mod.game_id is not None:
        return [mod.game_id]
    documents = mod.documents
    named = [id for id in dict.fromkeys(map(game_named_in, documents)) if id and id != CORE]
    if any(id not in sections for id in named):
        # A game in YAML has the dungeon's sections, so using them doesn't ask for the dungeon too.
        return named
    used = set(_sections_in(one for one in documents if game_named_in(one) is None))
    return [
        game
        for game, own in sections.items()
        if game in named or any(section.name in used for section in own)
    ]


def game_named_in(document: Node) -> str | None:
    """Returns the id after `game`. A game's header names no game: it defines one."""
    node = child(document, "game")
    if node is None or isinstance(node, MapNode):
        return None
    return node.text if isinstance(node, Scalar) else ""


def _sections_in(documents: Iterable[Node]) -> Iterable[str]:
    for document in documents:
        for holder in (document, child(document, "patch"), child(document, "remove")):
            yield from keys_of(holder)
