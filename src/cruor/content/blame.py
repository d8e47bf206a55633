"""Reports a fault in a bundled file at the line of the mod that caused it.

The bundled content has no faults by itself, and a modder can't edit it. So a fault there means that
a mod has replaced, patched or removed something that the bundled line needs.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from cruor.content.merging import Merged
from cruor.content.patching import Written
from cruor.content.yaml.errors import Fault, Faults, Place, Source
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import ListNode, MapNode, Node, Scalar


def blame_mods(faults: Faults, merged: Merged, own: Sequence[Mod], mods: Sequence[Mod]) -> None:
    """Moves the faults that are located in `own`, the bundled content, to the mods' lines.

    A line that already has an error gets no second one.
    """
    bundled = frozenset(source for mod in own for source in mod.sources)
    in_bundle = [fault for fault in faults if fault.place.source in bundled] if mods else []
    if not in_bundle:
        return
    entries = [one for section in merged.entries.values() for one in section.values()]
    entry_at = {line: entry for entry in entries for line in _bundled_lines(entry, bundled)}
    changed = [entry for entry in entries if not entry.mod.is_bundled]
    for fault in sorted(in_bundle, key=lambda fault: fault.is_warning):
        enclosing = entry_at.get(_line(fault.place))
        if _blame_removal(fault, enclosing, merged, bundled, faults):
            continue
        cause = _cause(fault, enclosing, changed)
        if cause is not None:
            place, subject = cause.key.place, f"this change to '{cause.key.text}'"
        elif len(mods) == 1 and mods[0].sources:
            place, subject = Place(mods[0].sources[0]), "this mod"
        else:
            # A wrongly blamed mod would be disabled. The caller can try the mods one by one.
            continue
        faults.remove(fault)
        if all(_line(other.place) != _line(place) for other in faults.errors):
            where = f"{PurePath(fault.place.source.path).name}, line {fault.place.line}"
            problem = f"{subject} breaks the bundled content ({where}): {fault.problem}"
            # A fault outside every entry is in a text, whose key can collide with a new id.
            advice = "Keep what it needs, or patch it too." if enclosing else "Try another id."
            cure = f"{advice} That line is: {fault.place.line_text.strip()}"
            faults.extend([replace(fault, place=place, problem=problem, cure=cure)])


def _blame_removal(
    fault: Fault, user: Written | None, merged: Merged, bundled: frozenset[Source], faults: Faults
) -> bool:
    """Moves a fault to the line that removed what it names, if there is one.

    Each user of the id keeps a fault of its own, so that the modder sees all that is left to do.
    """
    named = re.findall(r"'(\w+)'", fault.problem)
    for id, removal in ((id, one.get(id)) for id in named for one in merged.removed.values()):
        if removal is not None and removal.place.source not in bundled:
            where = f"{PurePath(fault.place.source.path).name}, line {fault.place.line}"
            who = "content" if user is None else f"'{user.key.text}'"
            problem = f"'{id}' is removed here, but the bundled {who} refers to it ({where})"
            cure = f"Patch or remove that too. Its line is: {fault.place.line_text.strip()}"
            faults.remove(fault)
            faults.extend([replace(fault, place=removal.place, problem=problem, cure=cure)])
            return True
    return False


def _line(place: Place) -> tuple[Source, int]:
    return place.source, place.line


def _cause(fault: Fault, enclosing: Written | None, changed: Sequence[Written]) -> Written | None:
    """Returns the mod entry that probably caused a fault.

    That is the patched entry which contains it, or else a changed entry whose id is mentioned near
    it.
    """
    if enclosing is not None and not enclosing.mod.is_bundled:
        return enclosing
    place = fault.place
    first = place.line if enclosing is None else min(enclosing.key.place.line, place.line)
    # Search the message, then the lines from the fault up to the start of its entry.
    for text in (fault.problem, *reversed(place.source.lines[first - 1 : place.line])):
        words = set(re.findall(r"\w+", text))
        if named := [entry for entry in changed if entry.key.text in words]:
            return named[-1]
    return None


def _bundled_lines(entry: Written, bundled: frozenset[Source]) -> Iterable[tuple[Source, int]]:
    """Yields the file and line of each part of an entry that comes from the bundled content."""
    left: list[Node] = [entry.key, entry.node]
    while left:
        node = left.pop()
        if node.place.source in bundled:
            more = node.text.count("\n") if isinstance(node, Scalar) else 0
            yield from ((node.place.source, node.place.line + n) for n in range(more + 1))
        if isinstance(node, ListNode):
            left += node.items
        elif isinstance(node, MapNode):
            left += [*node.keys.values(), *node.values.values()]
