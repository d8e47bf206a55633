"""Makes a run's mods and state fit for a replay: no paths, and nothing that is for other games."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any

import yaml

from cruor.content.loader import CORE_SECTIONS
from cruor.content.merging import FILE_KEYS
from cruor.content.mod_games import Lineage
from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod, path_parts
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar, child
from cruor.content.yaml.reader import read_documents


def shared_mods(mods: Iterable[Mod], lineage: Lineage) -> tuple[Mod, ...]:
    """The parts of these mods that the game loads, under names in place of paths."""
    used = (_used_part(mod, lineage) for mod in mods)
    return tuple(without_paths(mod) for mod in used if mod.sources)


def without_paths(mod: Mod) -> Mod:
    """Returns the mod with its files named relative to its parent, as `relics/items.yaml`."""
    paths = [path_parts(source.path) for source in mod.sources]
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    depth = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    names = ["/".join([mod.name, *parts[depth:]]) for parts in paths]
    if names == [f"{mod.name}/{mod.name}"]:
        names = [mod.name]
    texts = (source.text for source in mod.sources)
    return replace(mod, path=mod.name, sources=tuple(map(Source, names, texts)))


def shared_state(data: Any) -> Any:
    """A copy in which a logged fault's place starts at its file's name."""
    if isinstance(data, list | tuple):
        return list(map(shared_state, data))
    if not isinstance(data, dict):
        return data
    copy = {key: shared_state(value) for key, value in data.items()}
    match copy:
        case {"key": str(), "args": {"place": str(place)}}:
            copy["args"]["place"] = path_parts(place)[-1]
    return copy


def _used_part(mod: Mod, lineage: Lineage) -> Mod:
    known = {*FILE_KEYS, *(section.name for section in (*CORE_SECTIONS, *lineage.sections))}
    wanted = {one.place for one in lineage.documents_of(mod)}
    sources = []
    for source in mod.sources:
        whole, _ = read_documents(source)
        # Its header decides the load order, whichever game's file it is in.
        used = [
            _only(one, known if one.place in wanted else {"mod"})
            for one in whole
            if one.place in wanted or (wanted and child(one, "mod") is not None)
        ]
        if used and tuple(used) == whole:
            sources.append(source)
        elif used:
            sources.append(Source(source.path, _as_yaml(used)))
    return replace(mod, sources=tuple(sources))


def _only(document: Node, sections: Collection[str]) -> Node:
    if not isinstance(document, MapNode):
        return document
    kept = MapNode(document.place)
    for key, value in document.pairs():
        if key.text in sections:
            kept.put(key, _only(value, sections) if key.text in ("patch", "remove") else value)
    return kept


def _as_yaml(documents: list[Node]) -> str:
    """Serialise the documents. Cutting lines from the text could remove an anchor that is used."""
    made: dict[int, yaml.Node] = {}
    tags = yaml.resolver.BaseResolver

    def convert(node: Node) -> yaml.Node:
        if id(node) in made:
            return made[id(node)]
        new: yaml.Node
        if isinstance(node, Scalar):
            style = "|" if node.is_block else '"' if node.is_quoted else None
            text = "~" if node.is_empty else node.text
            new = yaml.ScalarNode(tags.DEFAULT_SCALAR_TAG, text, style=style)
        elif isinstance(node, ListNode):
            new = yaml.SequenceNode(tags.DEFAULT_SEQUENCE_TAG, list(map(convert, node.items)))
        else:
            pairs = [(convert(key), convert(value)) for key, value in node.pairs()]
            new = yaml.MappingNode(tags.DEFAULT_MAPPING_TAG, pairs)
        made[id(node)] = new
        return new

    nodes = list(map(convert, documents))
    return str(yaml.serialize_all(nodes, Dumper=yaml.BaseDumper, allow_unicode=True, width=10**9))
