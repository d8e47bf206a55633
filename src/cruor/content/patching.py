"""Works out each entry's final YAML: what it inherits with `like`, and then its patches.

This comes after all the mods are merged, so a patch of an entry reaches those that are like it.
"""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cruor.content.sections.section import Section
from cruor.content.yaml.errors import Faults, Place
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import (
    ListNode,
    MapNode,
    Node,
    Scalar,
    child,
    describe,
    is_empty,
    items_of,
    text_of,
)

LIKE = "like"
LIKE_DOC = "The id of an entry of this section to start from. The other keys change it, as a patch."
MAX_ANCESTORS = 20


class Written(Struct, frozen=True):
    """An entry's unread YAML, and the mod that last defined or patched it."""

    key: Scalar
    node: Node
    mod: Mod
    #: The patches that are yet to be applied.
    patches: tuple[Node, ...] = ()
    #: The ids that it inherits from, the nearest first.
    ancestors: tuple[str, ...] = ()
    #: False if its `like` has a fault, so that reading it would only report what it lacks.
    is_whole: bool = True


def can_inherit(section: Section[Any]) -> bool:
    return bool(section.keys) and LIKE not in section.keys


def resolve(
    section: Section[Any],
    entries: Mapping[str, Written],
    removed: Mapping[str, Place],
    faults: Faults,
) -> dict[str, Written]:
    """Returns a section's entries in their order, with `like` and the patches applied."""
    likes = {id: _like_of(entry) for id, entry in entries.items() if can_inherit(section)}
    done: dict[str, Written] = {}
    for first in entries:
        # Follow `like` up to an entry that is done or has no parent, and then work back down.
        chain = [] if first in done else [first]
        parent = None
        while chain and (like := likes.get(chain[-1])) is not None:
            id = text_of(like)
            if id in entries and id not in done and id not in chain:
                chain.append(id)
                continue
            if (parent := done.get(id)) is None:
                _report_bad_like(like, chain, section, entries, removed, faults)
                parent = replace(entries[chain[-1]], is_whole=False)
            break
        for id in reversed(chain):
            parent = done[id] = _finish(entries[id], likes.get(id), parent, section, faults)
    return {id: done[id] for id in entries}


def _like_of(entry: Written) -> Node | None:
    """A patch can change an entry's `like`, or remove it."""
    given = [like for node in (entry.node, *entry.patches) if (like := child(node, LIKE))]
    return None if not given or (len(given) > 1 and is_empty(given[-1])) else given[-1]


def _report_bad_like(
    like: Node,
    chain: list[str],
    section: Section[Any],
    ids: Collection[str],
    removed: Mapping[str, Place],
    faults: Faults,
) -> None:
    id = text_of(like)
    if not id:
        faults.add(like.place, f"expected one {section.kind}'s id, but found {describe(like)}")
    elif id == chain[-1]:
        cure = "To change the one that is there already, put it under 'patch'."
        faults.add(like.place, f"the {section.kind} '{id}' can't be like itself", cure)
    elif id in chain:
        circle = " -> ".join([*chain[chain.index(id) :], id])
        faults.add(like.place, f"'like' goes in a circle: {circle}", "Write one of them in full.")
    else:
        cure = removed_at(removed[id]) if id in removed else faults.suggest(id, ids)
        faults.add(like.place, f"unknown {section.kind} '{id}'", cure, lacks_definition=True)


def removed_at(place: Place) -> str:
    """The hint for a reference to something that was removed."""
    return f"It was removed at {place}."


def _finish(
    entry: Written, like: Node | None, parent: Written | None, section: Section[Any], faults: Faults
) -> Written:
    if parent is None and not entry.patches:
        return entry
    layers = [entry.node, *entry.patches]
    if can_inherit(section):
        layers = list(map(_without_like, layers))
    if parent is not None and like is not None:
        if len(parent.ancestors) == MAX_ANCESTORS:
            faults.add(like.place, f"a chain of 'like' can be {MAX_ANCESTORS} long at most")
        if len(parent.ancestors) == MAX_ANCESTORS or not parent.is_whole:
            return replace(entry, is_whole=False)
        entry = replace(entry, ancestors=(text_of(like), *parent.ancestors))
        has_tags = section.id_is_tag and "tags" in section.keys
        layers.insert(0, _with_tag(parent.node, like, faults) if has_tags else parent.node)
    required = [name for name, key in section.keys.items() if key.required]
    node, *patches = layers
    for patch in patches:
        node = patched(node, patch, faults, required)
    return replace(entry, node=node, patches=())


def _without_like(node: Node) -> Node:
    if not isinstance(node, MapNode):
        return node
    rest = MapNode(node.place)
    for key, value in node.pairs():
        if key.text != LIKE:
            rest.put(key, value)
    return rest


def _with_tag(node: Node, tag: Node, faults: Faults) -> Node:
    """An entry's id is one of its tags, so whatever inherits its tags gets that too."""
    patch = MapNode(node.place)
    patch.put(Scalar(tag.place, "tags+"), tag)
    return patched(node, patch, faults)


def patched(old: Node | None, patch: Node, faults: Faults, required: Collection[str] = ()) -> Node:
    """Returns `old` with a patch applied.

    Maps merge key by key, `key+` appends to a list, and a key with no value is removed. An
    empty required key is kept, so that its fault is reported at the patch's line.
    """
    if not isinstance(patch, MapNode):
        return patch
    base = old if isinstance(old, MapNode) else MapNode(patch.place)
    merged = MapNode(patch.place, {**base.values}, {**base.keys})
    for key, value in patch.pairs():
        name = key.text.removesuffix("+")
        present = merged.values.get(name)
        _warn_of_mistakes(key, value, present, faults)
        if name != key.text:
            items = [*items_of(present), *items_of(value)]
            merged.put(replace(key, text=name), ListNode(value.place, items))
        elif is_empty(value) and present is not None and name not in required:
            del merged.values[name], merged.keys[name]
        else:
            merged.put(key, patched(present, value, faults))
    return merged


def _warn_of_mistakes(key: Scalar, value: Node, present: Node | None, faults: Faults) -> None:
    """Warns of a change in a patch that probably doesn't do what its author meant."""
    name, warn = key.text, faults.warn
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
    elif value.text == "~" and len(text_of(present)) == 1 and not text_of(present).isdigit():
        problem = f"in YAML, ~ is no value, so this removes '{name}'"
        warn(value.place, problem, 'For the sign, write "~". To remove it, write no value.')
