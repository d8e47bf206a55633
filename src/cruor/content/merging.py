"""Merges the YAML of several mods in load order, before any entry is interpreted.

Each mod first removes entries, then defines them, and then patches them. A later entry replaces an
earlier one with the same id.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from cruor.content.composing import PART_SECTIONS, Composition, compositions
from cruor.content.headers import GAME_HEADER, HEADER
from cruor.content.mod_games import CORE, ROGUELIKE, WHERE_GAMES_ARE, Lineage, game_named_in
from cruor.content.patching import Written, removed_at
from cruor.content.sections.section import Section
from cruor.content.yaml.errors import Faults, Place
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import (
    MapNode,
    Node,
    Scalar,
    child,
    describe,
    is_empty,
    items_of,
    keys_of,
    text_of,
)
from cruor.text.catalog import ENGLISH

#: Under `remove`, this word in place of a list stands for all of a section's entries.
ALL = "all"
_HEADERS = (
    f"Indent it under 'game:' ({', '.join(GAME_HEADER.keys)}) or 'mod:' ({', '.join(HEADER.keys)})."
)
FORMAT = 1
#: The top-level keys that are not sections of definitions.
FILE_KEYS = {
    "mod": f"The mod's header. Each of its keys is optional: `{'`, `'.join(HEADER.keys)}`.",
    "format": f"The version of the mod format. By default, and at most, {FORMAT}.",
    "game": (
        "The one game that this file is for, or `core` for every game. By default it is for the "
        "games that its mod names or has sections of, and with none of those for every game. With "
        "keys under it, it is the header of a new game."
    ),
    "text": "For each language, the words under each key.",
    "tags": "Tags that nothing here has, but that a program gives to damage or creatures.",
    "patch": "Sections whose entries change definitions that are there, and don't replace them.",
    "remove": f"For each section, the ids of the definitions to remove, or `{ALL}`.",
    "tests": "The mod's own tests, which `cruor test` runs.",
    "anchors": "A place for YAML anchors. Nothing reads it.",
}


class Removal(Struct, frozen=True):
    entry: Written
    #: The line under `remove`.
    place: Place


class Merged(Struct):
    """The combined YAML of all the mods."""

    #: The entries, by section and then by id.
    entries: dict[str, dict[str, Written]]
    #: Likewise, those that were removed and haven't been defined again.
    removed: dict[str, dict[str, Removal]]
    #: Every text, with the node of its language code, in load order.
    texts: list[tuple[Scalar, Written]] = field(default_factory=list)
    tests: list[tuple[Mod, Node]] = field(default_factory=list)
    documents: list[MapNode] = field(default_factory=list)
    #: The parts of each effect that was composed from a trigger and a payload.
    composed: dict[str, Composition] = field(default_factory=dict)


class Merger:
    """Builds `merged` from the mods that are passed to `add`."""

    def __init__(self, lineage: Lineage, core: Iterable[Section[Any]], faults: Faults) -> None:
        self.lineage, self._faults = lineage, faults
        self._loaded = {section.name: section for section in (*core, *lineage.sections)}
        self._parts: list[Written] = []
        #: False if a file was cut short. Its `remove`, or its game's header, may have gone unread.
        self._is_whole = True
        self.merged = Merged(
            {name: {} for name in self._loaded}, {name: {} for name in self._loaded}
        )

    @cached_property
    def _all(self) -> set[str]:
        """The section names of every game. Computed lazily, since it imports all their schemas."""
        games = self.lineage.games
        return {*self._loaded, *(one.name for owned in games.values() for one in owned)}

    def add(self, mod: Mod) -> None:
        self._check_files(mod)
        self._is_whole = not self._faults.is_partial
        documents = [
            one
            for one in self.lineage.documents_of(mod)
            if isinstance(one, MapNode) and _has_known_format(one)
        ]
        self.merged.documents += documents
        for document in documents:
            for section, ids in self._changes(document, "remove"):
                self._remove(section, ids)
        for document in documents:
            for key, value in document.pairs():
                self._add_section(key, value, mod)
        self._compose()
        # Patches go last, so that a mod's files can patch each other whatever their order.
        for document in documents:
            if "patch" in document.keys:
                self._warn_if_empty(document.keys["patch"], document.values["patch"])
            for section, entries in self._changes(document, "patch"):
                self._patch_section(section, entries, mod)
        self._compose()

    def _compose(self) -> None:
        """Makes the composed effects anew if their parts have changed. They keep their patches."""
        merged = self.merged
        parts = [entry for one in PART_SECTIONS for entry in merged.entries[one.name].values()]
        if list(map(id, parts)) == list(map(id, self._parts)):
            return
        self._parts, effects = parts, merged.entries["effects"]
        old = {
            key: effects.pop(key)
            for key, made in merged.composed.items()
            if key in effects and effects[key].node is made.node
        }
        merged.composed = {}
        for made, entry in compositions(merged.entries, self._faults):
            key = entry.key.text
            if key not in effects and key not in merged.removed["effects"]:
                is_patched = key in old and old[key].patches
                effects[key] = replace(old[key], node=entry.node) if is_patched else entry
                merged.composed[key] = made

    def _check_files(self, mod: Mod) -> None:
        """Reports the faults that count whichever game the files are for."""
        begin = "Begin with a line such as 'effects:'."
        if mod.sources and not mod.documents and not mod.syntax_faults:
            self._faults.add(Place(mod.sources[0]), "there is no mod here: it is empty", begin)
        self._faults.extend(mod.syntax_faults)
        is_own = not mod.is_bundled and mod.game_id in self.lineage.ids
        for document in mod.documents:
            if not isinstance(document, MapNode):
                problem = f"a mod starts with a section, but this is {describe(document)}"
                self._faults.add(document.place, problem, begin)
            elif not _has_known_format(document):
                version = document.values["format"]
                problem = f"this release reads format {FORMAT}, not {describe(version)}"
                self._faults.add(version.place, problem, "Update Cruor, or correct the number.")
            elif (named := game_named_in(document)) not in (None, CORE, *self.lineage.ids):
                game, known = document.values["game"], self.lineage.known_ids
                if is_own:
                    problem = f"this file is part of {mod.game_id}, but names {describe(game)}"
                    self._faults.add(game.place, problem, "Delete this line.")
                elif named not in known:
                    cure = f"{self._faults.suggest(str(named), known)} {WHERE_GAMES_ARE}"
                    self._faults.add(game.place, f"unknown game {describe(game)}", cure)

    def _changes(self, document: MapNode, verb: str) -> Iterator[tuple[Scalar, Node]]:
        """Yields this game's sections under `patch` or `remove`."""
        example = "[ID, ID]" if verb == "remove" else "{ID: {hp: 9}}"
        usage = f"Name the section first, as in {verb}: {{monsters: {example}}}."
        changes = document.values.get(verb)
        if changes is not None and not isinstance(changes, MapNode) and not is_empty(changes):
            problem = f"expected sections under '{verb}', but found {describe(changes)}"
            self._faults.add(changes.place, problem, usage)
            return
        for section, value in self._pairs(changes):
            if section.text in self._loaded:
                yield section, value
            elif section.text not in self._all:
                guess = self._faults.suggest(section.text, self._all)
                cure = guess if guess.startswith("Did") else usage
                self._faults.add(section.place, f"unknown section '{section.text}' to {verb}", cure)

    def _remove(self, section: Scalar, ids: Node) -> None:
        name, kind = section.text, self._loaded[section.text].kind
        entries, removed = self.merged.entries[name], self.merged.removed[name]
        # The other games' rules assume some of their own entries, which no reference shows.
        is_games_own = self._loaded[name] in self.lineage.sections
        if self._loaded[name].is_fixed or (is_games_own and ROGUELIKE not in self.lineage.ids):
            problem = f"the entries of '{name}' can't be removed: the program needs them"
            self._faults.add(section.place, problem, "Change them under 'patch'.")
            return
        is_all = text_of(ids) == ALL
        for node in [Scalar(ids.place, id) for id in entries] if is_all else items_of(ids):
            if not (id := text_of(node)):
                problem = f"expected the ids to remove, but found {describe(node)}"
                self._faults.add(node.place, problem, f"Write {name}: [ID, ID], or {name}: {ALL}.")
            elif id in entries:
                removed[id] = Removal(entries.pop(id), node.place)
            elif id not in removed:
                cure = self._faults.suggest(id, entries)
                cure = f"For all of them, write {name}: {ALL}." if id in (ALL, "*") else cure
                self._faults.add(node.place, f"there is no {kind} '{id}' to remove", cure)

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
            self.merged.tests += [(mod, test) for test in items_of(value)]
        elif key.text == "game" and isinstance(value, MapNode):
            # They go first, so that a text with the same key lies over them.
            self.merged.texts[:0] = _texts_of_header(value, mod)
        elif key.text not in FILE_KEYS and key.text not in self._all:
            cure = self._faults.suggest(key.text, [*FILE_KEYS, *self._all])
            if {"turns", "modifiers", "on_turn"} & {*keys_of(value)}:
                cure = "An effect goes under 'effects:', indented."
            elif key.text in HEADER.keys and key.text != "id" and mod.game_id is None:
                cure = f"A mod's '{key.text}' goes under 'mod:', indented."
            elif key.text in GAME_HEADER.keys or key.text in HEADER.keys:
                cure = _HEADERS
            self._faults.add(key.place, f"unknown section '{key.text}'", cure)

    def _add_entry(self, section: Section[Any], entry: Written) -> None:
        entries, id = self.merged.entries[section.name], entry.key.text
        if (earlier := entries.get(id)) is None:
            pass
        elif earlier.mod is entry.mod:
            problem = f"the {section.kind} '{id}' is defined twice in this mod"
            self._faults.add(entry.key.place, problem, f"It is at {earlier.key.place} too.")
        elif self._is_whole:
            whose = (
                "the bundled one" if earlier.mod.is_bundled else f"the one at {earlier.key.place}"
            )
            cure = "To change only a part of it, put it under 'patch'."
            self._faults.warn(entry.key.place, f"the {section.kind} '{id}' replaces {whose}", cure)
        entries[id] = entry
        self.merged.removed[section.name].pop(id, None)

    def _patch_section(self, section: Scalar, patches: Node, mod: Mod) -> None:
        entries, removed = self.merged.entries[section.text], self.merged.removed[section.text]
        self._warn_if_empty(section, patches)
        for id, patch in self._pairs(patches):
            if (entry := entries.get(id.text)) is None:
                problem = f"there is no {self._loaded[section.text].kind} '{id.text}' to patch"
                gone = removed.get(id.text)
                cure = removed_at(gone.place) if gone else self._faults.suggest(id.text, entries)
                self._faults.add(id.place, problem, cure)
            elif not self._warn_if_empty(id, patch):
                entries[id.text] = Written(id, entry.node, mod, (*entry.patches, patch))

    def _warn_if_empty(self, key: Scalar, patch: Node) -> bool:
        """Warns if a patch is empty, and returns whether it is."""
        is_blank = is_empty(patch) or (isinstance(patch, MapNode) and not patch.keys)
        if is_blank:
            problem = f"there is nothing under '{key.text}', so this patch changes nothing"
            cure = "Indent the changes under it. To remove a definition, list it under 'remove'."
            self._faults.warn(key.place, problem, cure)
        return is_blank

    def _pairs(self, node: Node | None) -> list[tuple[Scalar, Node]]:
        if isinstance(node, MapNode):
            return node.pairs()
        if node is not None and not is_empty(node):
            problem = f"expected names with their definitions, but found {describe(node)}"
            self._faults.add(node.place, problem, "Write each as 'name:', indented, with no '- '.")
        return []


def _has_known_format(document: MapNode) -> bool:
    version = document.values.get("format")
    return version is None or text_of(version).lstrip("0") == str(FORMAT)


def _texts_of_header(header: MapNode, mod: Mod) -> Iterator[tuple[Scalar, Written]]:
    """Yields a game's `title` and `about` as the English texts that the screens ask for."""
    id = text_of(child(header, "id"))
    for name, key in (("title", f"game.{id}"), ("about", f"game.about.{id}")):
        if isinstance(node := child(header, name), Scalar) and not is_empty(node):
            words = node.text.strip().replace("{", "{{").replace("}", "}}")
            value = replace(node, text=words, cut_at=None)
            yield Scalar(node.place, ENGLISH), Written(Scalar(node.place, key), value, mod)
