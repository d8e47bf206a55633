"""Finds what mods do to each other: a later one's change that undoes an earlier one's.

The loader itself warns of an id that is defined twice.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cruor.content.merging import ALL, FILE_KEYS
from cruor.content.mod_games import Lineage
from cruor.content.yaml.errors import Faults, Place
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar, child, items_of, text_of

_CURE = "Keep one, or list the other mod under 'requires' if this one is meant to win."


@dataclass(frozen=True, slots=True)
class _Change:
    mod: Mod
    #: One of defines, patches, appends, removes and sets.
    verb: str
    #: The keys that lead to it, as in ("items", "sword", "stats").
    path: tuple[str, ...]
    place: Place
    value: object = None


def warn_of_conflicts(mods: Sequence[Mod], lineage: Lineage, faults: Faults) -> None:
    """Warns of each change that undoes an earlier mod's. `mods` are in load order.

    A mod may change its game, and the mods that it requires, directly or through others.
    """
    earlier: defaultdict[str, list[_Change]] = defaultdict(list)
    required_by: dict[str, set[str]] = {}
    for mod in (mod for mod in mods if mod.game_id is None):
        changes = [one for document in lineage.documents_of(mod) for one in _changes(mod, document)]
        direct = {id.text.strip().casefold() for id in mod.requirements}
        required = direct.union(*(required_by.get(id, ()) for id in direct))
        required_by.setdefault(mod.id.casefold(), set()).update(required)
        for change in changes:
            for other in earlier[change.path[0]]:
                if _undoes(change, other) and other.mod.id.casefold() not in required:
                    faults.warn(change.place, _problem(change, other), _CURE)
        for change in changes:
            earlier[change.path[0]].append(change)


def _undoes(later: _Change, earlier: _Change) -> bool:
    if any(one != other for one, other in zip(later.path, earlier.path, strict=False)):
        return False
    if later.verb == "appends":
        return False
    if earlier.verb == "removes":
        # A mod that empties a whole section expects new entries in it.
        return later.verb == "defines" and len(earlier.path) > 1
    if earlier.verb == "defines":
        return later.verb == "removes"
    is_same = (later.verb, later.path, later.value) == (earlier.verb, earlier.path, earlier.value)
    return not is_same


def _problem(later: _Change, earlier: _Change) -> str:
    key = ".".join((*later.path, *earlier.path[len(later.path) :]))
    if later.verb in ("patches", "sets"):
        return f"'{key}' is also changed at {earlier.place}, and this change wins"
    entry = ".".join(later.path)
    return f"this {later.verb} '{entry}', and so undoes the change to '{key}' at {earlier.place}"


def _changes(mod: Mod, document: Node) -> Iterator[_Change]:
    for section, entries in _pairs(document):
        for id, _ in _pairs(entries) if section.text not in FILE_KEYS else ():
            yield _Change(mod, "defines", (section.text, id.text), id.place)
    for section, ids in _pairs(child(document, "remove")):
        for one in items_of(ids):
            path = (section.text,) if text_of(ids) == ALL else (section.text, text_of(one))
            yield _Change(mod, "removes", path, one.place)
    for language, texts in _pairs(child(document, "text")):
        for key, words in _pairs(texts):
            yield _Change(mod, "sets", ("text", language.text, key.text), key.place, _plain(words))
    for section, entries in _pairs(child(document, "patch")):
        yield from _patched_keys(mod, (section.text,), entries)


def _patched_keys(mod: Mod, path: tuple[str, ...], patch: Node) -> Iterator[_Change]:
    for key, value in _pairs(patch):
        own = (*path, key.text.removesuffix("+"))
        if key.text.endswith("+"):
            yield _Change(mod, "appends", own, key.place)
        elif isinstance(value, MapNode):
            yield from _patched_keys(mod, own, value)
        else:
            yield _Change(mod, "patches", own, key.place, _plain(value))


def _pairs(node: Node | None) -> list[tuple[Scalar, Node]]:
    return node.pairs() if isinstance(node, MapNode) else []


def _plain(node: Node) -> object:
    """Returns a value without its places, for comparing."""
    if isinstance(node, MapNode):
        return {key: _plain(value) for key, value in node.values.items()}
    return list(map(_plain, node.items)) if isinstance(node, ListNode) else node.text
