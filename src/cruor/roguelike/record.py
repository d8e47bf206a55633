"""The record: what a run has found, what of that is new, and what all runs have found.

It counts combinations, and whatever has one of the game's `tracked_tags`. It never affects play.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from cruor.content.explain.combinations import Combinations
from cruor.roguelike.sections import MONSTERS, TALENTS
from cruor.text.catalog import Text
from cruor.text.language import alphabetical

if TYPE_CHECKING:
    from cruor.roguelike.dungeon import Dungeon


@dataclass(frozen=True, slots=True)
class Record:
    """Each set holds the ids of discoveries, such as `boss:ogre` and `fx.wet+chill`."""

    #: Found by this run. The set grows as the run goes on.
    found: Set[str]
    #: Found by another run first.
    old: Set[str]


class _Group(NamedTuple):
    heading: str
    #: How to name each member, by its id as a discovery.
    members: Mapping[str, Callable[[], str]]


def tracked_discoveries(dungeon: Dungeon) -> set[str]:
    """Returns the things with a tracked tag that the hero has seen in this run."""
    return {_discovery_id(tag, id) for tag, met in dungeon.picks.items() for id in met}


def _discovery_id(tag: str, id: str) -> str:
    return f"{tag}:{id}"


def record_lines(dungeon: Dungeon, text: Text) -> list[str]:
    """Returns a line of counts for each group, and then those that name what this run found.

    There are none for a run that keeps no record.
    """
    if (record := dungeon.record) is None:
        return []
    # A report is saved as the run ends, before its last command's discoveries are noted.
    all_found = record.found | tracked_discoveries(dungeon)
    counts, names = [], []
    for heading, members in _groups(dungeon, text):
        found = members.keys() & all_found
        new, ever = found - record.old, found | (members.keys() & record.old)
        figures = {"n": len(found), "new": len(new), "ever": len(ever), "total": len(members)}
        counts.append(text("record.counts", group=heading, **figures))
        for key, ids in (("record.new", new), ("record.again", found - new)):
            if listed := sorted((members[id]() for id in ids), key=alphabetical):
                names.append(text(key, group=heading, what=", ".join(listed)))
    return [*counts, *names]


def _groups(dungeon: Dungeon, text: Text) -> Iterator[_Group]:
    content = dungeon.content
    tables: list[Mapping[str, Any]] = [content.effects, content.items]
    tables += [content.table(MONSTERS), content.table(TALENTS)]
    for tag in sorted(dungeon.rules.tracked_tags):
        tagged = (one for table in tables for one in table.values() if tag in one.tags)
        if members := {_discovery_id(tag, one.id): partial(text.show, one.name) for one in tagged}:
            yield _Group(text.name(f"record.group.{tag}"), members)
    if combinations := Combinations(content):
        titles = {id: partial(one.title, text) for id, one in combinations.items()}
        yield _Group(text("book.combinations"), titles)
