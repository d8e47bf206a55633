"""Merges the YAML of several mods in load order, before any entry is interpreted.

A later entry replaces an earlier one with the same id. An entry under `patch` changes it in part.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from cruor.content.mod_games import (
    CORE,
    ROGUELIKE,
    GameFolder,
    GameSections,
    game_named_in,
    games_of,
)
from cruor.content.sections.section import Section
from cruor.content.sections.text import NAME
from cruor.content.shapes import Key, Record, Word
from cruor.content.yaml.errors import Faults, Place
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import (
    ListNode,
    MapNode,
    Node,
    Scalar,
    describe,
    is_empty,
    items_of,
    keys_of,
)
from cruor.content.yaml.reader import read_documents

FORMAT = 1
#: The top-level keys that are not sections of definitions.
FILE_KEYS = {
    "mod": "The mod's header: its `name`, `version`, `author` and `about`. Each is optional text.",
    "format": f"The version of the mod format. By default, and at most, {FORMAT}.",
    "game": (
        "The one game that this file is for, or `core` for every game. By default it is for the "
        "games that its mod names or has sections of, and with none of those for every game."
    ),
    "text": "For each language, the words under each key.",
    "tags": "Tags that nothing here has, but that a program gives to damage or creatures.",
    "patch": "Sections whose entries change definitions that are there, and don't replace them.",
    "tests": "The mod's own tests, which `cruor test` runs.",
    "anchors": "A place for YAML anchors. Nothing reads it.",
}
_LINE = Word("one line of at most 100 characters", r".{0,100}\n?").then(
    lambda text, node, site: NAME.read(node, site)
)
HEADER = Record(
    {
        "name": Key(_LINE, "The mod's title."),
        "version": Key(_LINE, "Its version, as it is written: 1.10 is not 1.1."),
        "author": Key(_LINE, "Who made it."),
        "about": Key(NAME, "What it adds or changes."),
    }
)


@dataclass(frozen=True, slots=True)
class Written:
    """An entry's unread YAML, and the mod that last defined or patched it."""

    key: Scalar
    node: Node
    mod: Mod


@dataclass(slots=True)
class Merged:
    """The combined YAML of all the mods."""

    #: The final entries, by section and then by id.
    entries: dict[str, dict[str, Written]] = field(default_factory=dict)
    #: Every text, with the node of its language code, in load order.
    texts: list[tuple[Scalar, Written]] = field(default_factory=list)
    #: The tests of the last mod.
    tests: list[Node] = field(default_factory=list)
    documents: list[MapNode] = field(default_factory=list)


class Merger:
    """Builds `merged` from the mods that are passed to `add`."""

    def __init__(
        self,
        owner: GameFolder,
        core: Iterable[Section[Any]],
        games: GameSections,
        faults: Faults,
    ) -> None:
        """Only the core's sections and those of `owner` are loaded."""
        self._wanted = {CORE, *owner.bases, owner.id}
        self._games = games
        self._faults = faults
        self._loaded = {section.name: section for section in (*core, *games[owner.id])}
        self.merged = Merged({name: {} for name in self._loaded})

    @cached_property
    def _all(self) -> set[str]:
        """The section names of every game. Computed lazily, since it imports all their schemas."""
        return {*self._loaded, *(one.name for owned in self._games.values() for one in owned)}

    def add(self, mod: Mod) -> None:
        usual = [CORE] if mod.is_bundled else games_of(mod, self._games) or [CORE]
        documents = [one for one in self._documents(mod) if self._is_wanted(one, usual)]
        self.merged.documents += documents
        self.merged.tests.clear()
        for document in documents:
            for key, value in document.pairs():
                self._add_section(key, value, mod)
        # Patches go last, so that a mod's files can patch each other whatever their order.
        for document in documents:
            if "patch" in document.keys:
                self._warn_if_empty(document.keys["patch"], document.values["patch"])
            for section, entries in self._pairs(document.values.get("patch")):
                self._patch_section(section, entries, mod)

    def _documents(self, mod: Mod) -> Iterator[MapNode]:
        if mod.sources and not any(any(read_documents(source)) for source in mod.sources):
            cure = "Begin with a line such as 'effects:'."
            self._faults.add(Place(mod.sources[0]), "there is no mod here: it is empty", cure)
        for source in mod.sources:
            documents, faults = read_documents(source)
            self._faults.extend(faults)
            for document in documents:
                if isinstance(document, MapNode):
                    yield document
                else:
                    problem = f"a mod starts with a section, but this is {describe(document)}"
                    self._faults.add(
                        document.place, problem, "Begin with a line such as 'effects:'."
                    )

    def _is_wanted(self, document: MapNode, usual_games: list[str]) -> bool:
        """Checks a document's `format` and `game`, and returns whether it loads in this game."""
        version, game = document.values.get("format"), document.values.get("game")
        if version is not None and _text_of(version).lstrip("0") != str(FORMAT):
            problem = f"this release reads format {FORMAT}, not {describe(version)}"
            self._faults.add(version.place, problem, "Update Cruor, or correct the number.")
            return False
        if (
            game is not None
            and _text_of(game) not in (CORE, ROGUELIKE)
            and _text_of(game) not in self._games
        ):
            cure = self._faults.suggest(_text_of(game), [CORE, *self._games])
            self._faults.add(game.place, f"unknown game {describe(game)}", cure)
        named = game_named_in(document)
        return not self._wanted.isdisjoint(usual_games if named is None else [named])

    def _add_section(self, key: Scalar, value: Node, mod: Mod) -> None:
        if key.text in self._loaded:
            for id, entry in self._pairs(value):
                self._add_entry(self._loaded[key.text], Written(id, entry, mod))
        elif key.text == "text":
            for language, texts in self._pairs(value):
                self.merged.texts += [
                    (language, Written(*pair, mod)) for pair in self._pairs(texts)
                ]
        elif key.text == "tests" and not is_empty(value):
            self.merged.tests += items_of(value)
        elif key.text not in FILE_KEYS and key.text not in self._all:
            cure = self._faults.suggest(key.text, [*FILE_KEYS, *self._all])
            if {"turns", "modifiers", "on_turn"} & {*keys_of(value)}:
                cure = "An effect goes under 'effects:', indented."
            self._faults.add(key.place, f"unknown section '{key.text}'", cure)

    def _add_entry(self, section: Section[Any], entry: Written) -> None:
        entries, id = self.merged.entries[section.name], entry.key.text
        if (earlier := entries.get(id)) is None:
            pass
        elif earlier.mod is entry.mod:
            problem = f"the {section.kind} '{id}' is defined twice in this mod"
            self._faults.add(entry.key.place, problem, f"It is at {earlier.key.place} too.")
        else:
            whose = (
                "the bundled one" if earlier.mod.is_bundled else f"the one at {earlier.key.place}"
            )
            cure = "To change only a part of it, put it under 'patch'."
            self._faults.warn(entry.key.place, f"the {section.kind} '{id}' replaces {whose}", cure)
        entries[id] = entry

    def _patch_section(self, section: Scalar, patches: Node, mod: Mod) -> None:
        if section.text not in self._loaded:
            if section.text not in self._all:
                cure = self._faults.suggest(section.text, self._all)
                self._faults.add(section.place, f"unknown section '{section.text}' to patch", cure)
            return
        entries, loaded = self.merged.entries[section.text], self._loaded[section.text]
        keys = loaded.shape.keys if isinstance(loaded.shape, Record) else {}
        required = [name for name, key in keys.items() if key.required]
        self._warn_if_empty(section, patches)
        for id, patch in self._pairs(patches):
            if id.text not in entries:
                problem = f"there is no {loaded.kind} '{id.text}' to patch"
                self._faults.add(id.place, problem, self._faults.suggest(id.text, entries))
            elif not self._warn_if_empty(id, patch):
                patched = self._patched(entries[id.text].node, patch, required)
                entries[id.text] = Written(id, patched, mod)

    def _warn_if_empty(self, key: Scalar, patch: Node) -> bool:
        """Warns if a patch is empty, and returns whether it is."""
        is_blank = is_empty(patch) or (isinstance(patch, MapNode) and not patch.keys)
        if is_blank:
            problem = f"there is nothing under '{key.text}', so this patch changes nothing"
            cure = "Indent the changes under it, or delete it. A patch can't remove a definition."
            self._faults.warn(key.place, problem, cure)
        return is_blank

    def _patched(self, old: Node | None, patch: Node, required: Collection[str] = ()) -> Node:
        """Returns `old` with a patch applied.

        Maps merge key by key, `key+` appends to a list, and a key with no value is removed. An
        empty required key is kept, so that its fault is reported at the patch's line.
        """
        if not isinstance(patch, MapNode):
            return patch
        merged = MapNode(patch.place)
        for key, value in old.pairs() if isinstance(old, MapNode) else ():
            merged.put(key, value)
        for key, value in patch.pairs():
            name = key.text.removesuffix("+")
            present = merged.values.get(name)
            self._warn_of_mistakes(key, value, present)
            if name != key.text:
                items = [*items_of(present), *items_of(value)]
                merged.put(replace(key, text=name), ListNode(value.place, items))
            elif is_empty(value) and present is not None and name not in required:
                del merged.values[name], merged.keys[name]
            else:
                merged.put(key, self._patched(present, value))
        return merged

    def _warn_of_mistakes(self, key: Scalar, value: Node, present: Node | None) -> None:
        """Warns of a change in a patch that probably doesn't do what its author meant."""
        name, warn = key.text, self._faults.warn
        if isinstance(value, MapNode) and not value.keys and isinstance(present, MapNode):
            cure = f"To remove it all, write '{name}:' with no value."
            warn(key.place, f"{{}} changes nothing in '{name}', since keys are merged", cure)
        elif isinstance(value, ListNode) and not value.items and name.endswith("+"):
            warn(key.place, f"'{name}' adds nothing", "List what to add, or delete it.")
        elif not isinstance(value, Scalar) or not is_empty(value) or name.endswith("+"):
            pass
        elif present is None:
            warn(key.place, f"there is no '{name}' here to remove", "Give a value, or delete it.")
        elif value.cut is not None and not value.text:
            problem = f"YAML takes # as the start of a comment, so this removes '{name}'"
            warn(value.cut, problem, "Put the value in quotes.")
        elif value.text == "~" and len(_text_of(present)) == 1 and not _text_of(present).isdigit():
            problem = f"in YAML, ~ is no value, so this removes '{name}'"
            warn(value.place, problem, 'For the sign, write "~". To remove it, write no value.')

    def _pairs(self, node: Node | None) -> list[tuple[Scalar, Node]]:
        if isinstance(node, MapNode):
            return node.pairs()
        if node is not None and not is_empty(node):
            problem = f"expected names with their definitions, but found {describe(node)}"
            self._faults.add(node.place, problem, "Write each as 'name:', indented, with no '- '.")
        return []


def _text_of(node: Node) -> str:
    return node.text if isinstance(node, Scalar) else ""
