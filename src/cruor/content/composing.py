"""Composes effects from parts: one for each trigger and each payload that the trigger takes.

It works on unread YAML, so the results are ordinary entries of `effects`, which can be patched,
removed and inherited. Their names are composed from the parts' texts.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cruor.content.patching import Written, patched, resolve
from cruor.content.sections.effect_parts import FAMILIES, PAYLOAD, PAYLOADS, TRIGGERS
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.nodes import ListNode, MapNode, Node, child, items_of, text_of
from cruor.rules.tags import TagFilter
from cruor.text.language import Entry

#: The most effects that are composed. Each takes time to load.
MAX_COMPOSED = 1000
PART_SECTIONS = (FAMILIES, TRIGGERS, PAYLOADS)
#: Each composed text, with the trigger's pattern and the payload's words that make it.
_TEXTS = {
    "fx": ("trigger", "payload"),
    "affix": ("trigger.affix", "payload"),
    "fx.about": ("trigger.about", "payload.about"),
}


class Composition(NamedTuple):
    trigger: str
    payload: str
    #: The YAML that was made, by which it is told from a mod's own entry with the same id.
    node: Node


def compositions(
    entries: Mapping[str, Mapping[str, Written]], faults: Faults
) -> Iterator[tuple[Composition, Written]]:
    """Yields each effect that the parts make. Their own faults are found when they are read."""
    triggers, payloads = (
        resolve(one, entries[one.name], {}, Faults()) for one in (TRIGGERS, PAYLOADS)
    )
    pairs = (
        (trigger, payload)
        for trigger in triggers.values()
        if isinstance(child(trigger.node, "effect"), MapNode)
        for takes in [TagFilter.of(_words(trigger.node, "takes"))]
        for id, payload in payloads.items()
        if takes.matches({id, *_words(payload.node, "kinds")})
    )
    for count, (trigger, payload) in enumerate(pairs):
        # A fault of the pair belongs to whichever part a mod has written.
        author = trigger if payload.mod.is_bundled else payload
        if count == MAX_COMPOSED:
            problem = f"triggers and payloads can make {MAX_COMPOSED:,} effects at most"
            faults.add(author.key.place, problem, "Narrow the triggers' 'takes'.")
            return
        actions = items_of(child(payload.node, "do"))
        node = _with_payload(child(trigger.node, "effect") or trigger.node, actions)
        key = replace(author.key, text=f"{payload.key.text}_{trigger.key.text}")
        yield Composition(trigger.key.text, payload.key.text, node), Written(key, node, author.mod)


def _words(node: Node, key: str) -> list[str]:
    return list(map(text_of, items_of(child(node, key))))


def _with_payload(node: Node, actions: list[Node]) -> Node:
    """Returns the YAML with these actions in place of each `do: payload`."""
    if isinstance(node, ListNode):
        return ListNode(node.place, [_with_payload(one, actions) for one in node.items])
    if not isinstance(node, MapNode):
        return node
    filled = MapNode(node.place)
    for key, value in node.pairs():
        is_slot = key.text == "do" and text_of(value) == PAYLOAD
        filled.put(
            key, ListNode(value.place, actions) if is_slot else _with_payload(value, actions)
        )
    return filled


def with_families(
    effects: Mapping[str, Written], families: Mapping[str, Written]
) -> dict[str, Written]:
    """Lays each effect over the keys of the families that its tags name."""
    result = dict(effects)
    for id, entry in effects.items():
        for tag in _families_of(entry, families):
            if isinstance(shared := child(families[tag].node, "effect"), MapNode):
                result[id] = replace(entry, node=patched(shared, result[id].node, Faults()))
    return result


def _families_of(effect: Written, families: Mapping[str, Written]) -> list[str]:
    return [tag for tag in _words(effect.node, "tags") if tag in families]


def family_texts(
    entries: Mapping[str, Mapping[str, Written]], texts: Mapping[str, Entry]
) -> dict[str, Entry]:
    """The messages that effects take from their families, for coming and going."""
    return {
        f"fx.{moment}.{id}": texts[key]
        for id, effect in entries["effects"].items()
        for tag in _families_of(effect, entries[FAMILIES.name])
        for moment in ("on", "off")
        if (key := f"family.{moment}.{tag}") in texts
    }


def composed_texts(
    composed: Mapping[str, Composition], texts: Mapping[str, Entry]
) -> dict[str, Entry]:
    """Each text of a composed effect for which both its parts have words in `texts`."""
    made: dict[str, Entry] = {}
    for id, parts in composed.items():
        for key, (of_trigger, of_payload) in _TEXTS.items():
            pattern = texts.get(f"{of_trigger}.{parts.trigger}")
            words = texts.get(f"{of_payload}.{parts.payload}")
            if isinstance(pattern, str) and words is not None:
                made[f"{key}.{id}"] = _filled(pattern, words)
    return made


def _filled(pattern: str, words: Entry) -> str:
    """A payload's words may be a choice by gender, for a trigger that is a noun."""
    forms = {"other": words} if isinstance(words, str) else words
    usual = forms.get("m") or forms.get("other") or forms.get("noun", "")
    for gender in "fn":
        pattern = pattern.replace(f"{{payload_{gender}}}", str(forms.get(gender, usual)))
    return pattern.replace("{payload}", str(usual))
