"""Warns of a mod's definitions that nothing can bring into play.

It reports only what is surely a mistake. So it leaves out effects, terrain and mods for every game,
which a program or the lab can use by id, and anything that the mod's tests mention.
"""

import re
from collections.abc import Iterable, Sequence

from cruor.content.loader import Loading
from cruor.content.mod_games import ROGUELIKE
from cruor.content.patching import Written
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import ListNode, MapNode, Node, child

#: For each section, the word for an entry, and the usual way to bring one into play.
_WAYS = {
    "monsters": ("monster", "Give it 'found', as in found: {1: 10}, or make it a level's 'boss'."),
    "items": ("item", "Give it 'found', as in found: {1: 10}, or put it in a monster's 'drops'."),
    "abilities": ("ability", "List it under the 'abilities' of a class, a talent or a monster."),
    "talents": ("talent", "List it under a class's 'choices'."),
    "set_pieces": ("set piece", "List it under a level's 'set_pieces'."),
}


def warn_of_unused(loadings: Iterable[Loading], mods: Sequence[Mod], faults: Faults) -> None:
    """Warns of what `mods` add and nothing uses. Only a roguelike places things by its content."""
    found = [_unused(one, mods) for one in loadings if ROGUELIKE in one.lineage.ids]
    for (section, id), entry in found[0].items() if found else ():
        if all((section, id) in other for other in found):
            kind, cure = _WAYS[section]
            faults.warn(entry.key.place, f"nothing brings the {kind} '{id}' into play", cure)


def _unused(loading: Loading, mods: Sequence[Mod]) -> dict[tuple[str, str], Written]:
    merged, users = loading.merged, loading.site.linker.users
    mods = [mod for mod in mods if loading.lineage.games_of(mod)]
    own = {source for mod in mods for source in mod.sources}
    parents = {
        id for one in merged.entries.values() for entry in one.values() for id in entry.ancestors
    }
    tested = {word for mod, test in merged.tests if mod in mods for word in _words(test)}
    unused = {
        (section, id): entry
        for section in _WAYS
        for id, entry in merged.entries[section].items()
        if _is_new(entry, section, mods) and entry.key.place.source in own
        if child(entry.node, "found") is None and id not in parents and id not in tested
        # The loader finds a place for a monster whose death wins the run.
        if child(entry.node, "wins_the_run") is None
    }
    # What only unused entries refer to is unused too.
    while True:
        ids = {id for _, id in unused}
        left = {key: entry for key, entry in unused.items() if users.get(key[1], set()) <= ids}
        if len(left) == len(unused):
            return left
        unused = left


def _is_new(entry: Written, section: str, mods: Sequence[Mod]) -> bool:
    """Whether one of the mods defines it, and doesn't only patch it."""
    documents = (document for mod in mods for document in mod.documents)
    return any(child(child(one, section), entry.key.text) is not None for one in documents)


def _words(node: Node) -> set[str]:
    if isinstance(node, MapNode):
        return {*node.values, *(word for value in node.values.values() for word in _words(value))}
    if isinstance(node, ListNode):
        return {word for item in node.items for word in _words(item)}
    return set(re.findall(r"\w+", node.text))
