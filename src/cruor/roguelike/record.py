"""The record: what a run has found, what of that is new, and what all runs have found.

The game's rules say which tags count. Combinations always do. The record never affects play.
"""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cruor.content.content import Content
from cruor.content.explain.combinations import Combinations
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.sections import MONSTERS
from cruor.roguelike.sections.rules import rules_of
from cruor.rules.definitions import ItemKind
from cruor.rules.effect import EffectDefinition
from cruor.text.catalog import Text
from cruor.text.language import alphabetical

Recordable = EffectDefinition | ItemKind | MonsterKind


@dataclass(frozen=True, slots=True)
class Record:
    """Each set holds the ids of discoveries, such as `monster.ogre` and `fx.wet+chill`."""

    #: Found by this run. The set grows as the run goes on.
    found: Set[str]
    #: Found by another run first.
    old: Set[str]


class _Group(NamedTuple):
    heading: str
    #: How to name each member, by its id as a discovery.
    members: Mapping[str, Callable[[], str]]


def recorded_by_tag(content: Content) -> dict[str, list[Recordable]]:
    """Returns the definitions that the game records, under each tag that has any."""
    tables: dict[str, Mapping[str, Recordable]] = {
        "effects": content.effects,
        "items": content.items,
        "monsters": content.table(MONSTERS),
    }
    groups: dict[str, list[Recordable]] = {}
    for section, tags in rules_of(content).record.items():
        for tag in dict.fromkeys(tags):
            for one in tables[section].values():
                if tag in one.tags:
                    groups.setdefault(tag, []).append(one)
    return groups


def discovery_id(definition: Recordable) -> str:
    return definition.name.key


def record_lines(record: Record, content: Content, text: Text) -> list[str]:
    """Returns a line of counts for each group, and then those that name what this run found."""
    counts, names = [], []
    for heading, members in _groups(content, text):
        found = members.keys() & record.found
        new, ever = found - record.old, found | (members.keys() & record.old)
        figures = {"n": len(found), "new": len(new), "ever": len(ever), "total": len(members)}
        counts.append(text("record.counts", group=heading, **figures))
        for key, ids in (("record.new", new), ("record.again", found - new)):
            if listed := sorted((members[id]() for id in ids), key=alphabetical):
                names.append(text(key, group=heading, what=", ".join(listed)))
    return [*counts, *names]


def _groups(content: Content, text: Text) -> Iterator[_Group]:
    for tag, definitions in recorded_by_tag(content).items():
        members = {discovery_id(one): partial(text.show, one.name) for one in definitions}
        yield _Group(text.name(f"record.group.{tag}"), members)
    if combinations := Combinations(content):
        titles = {id: partial(one.title, text) for id, one in combinations.items()}
        yield _Group(text("book.combinations"), titles)
