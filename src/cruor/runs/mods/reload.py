"""Restores a run under other mods, so that whatever they no longer define can come back.

A game's `restore` drops what is undefined. Comparing the state before and after shows what it
dropped, in any game. Those parts are withheld: kept beside the run, and put back into its data at
each later reload. What is still undefined then is dropped, and withheld, again.
"""

import json
from collections import Counter
from collections.abc import Iterator, Set
from contextlib import suppress
from typing import Any, TypeAlias

from cruor.content.content import Content
from cruor.rules.save import Data
from cruor.runs.game import Game, R

#: Each part has the `path` to it and the value that it `was`. If it wasn't removed but replaced,
#: as a platform is by a ledge, it has the value that it `became`. A step of a path is a map's key,
#: or `[identity, how many like it come first, index]` for an entry of a list.
Withheld: TypeAlias = list[Data]


def reload_run(
    game: Game[R], content: Content, state: Data, withheld: Withheld
) -> tuple[R, Withheld]:
    """Returns the run under `content`, and all that is withheld from it afterwards."""
    run, lost = _restore(game, content, state, [])
    offered: Withheld = []
    unusable: Withheld = []
    for section in dict.fromkeys(part["path"][0] for part in withheld):
        parts = [part for part in withheld if part["path"][0] == section]
        try:
            fuller, still_lost = _restore(game, content, state, offered + parts)
        # A part may refer to something that has left the run, as a shot refers to its shooter. A
        # game may raise any exception for that.
        except Exception:
            unusable += parts
            continue
        offered, lost = offered + parts, still_lost
        # Otherwise nothing came back, and the log needn't tell of the same loss again.
        if _unlogged(fuller.to_data()) != _unlogged(run.to_data()):
            run = fuller
    return run, lost + unusable


def _restore(game: Game[R], content: Content, state: Data, parts: Withheld) -> tuple[R, Withheld]:
    data = _copy(state)
    for part in _copy(parts):
        # Skip a part whose owner, such as a creature, no longer exists.
        with suppress(LookupError):
            _put_back(data, part)
    before = _unlogged(data)
    run = game.restore(content, data)
    after = _unlogged(run.to_data())
    # An id that only moved occurs as often as before, and must not be put back a second time.
    gone = (Counter(_strings(before)) - Counter(_strings(after))).keys()
    return run, list(_differences(before, after, [], gone)) if gone else []


def _differences(before: Any, after: Any, path: list[Any], gone: Set[str]) -> Iterator[Data]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key, value in before.items():
            if key in after:
                yield from _differences(value, after[key], [*path, key], gone)
            elif not gone.isdisjoint(_strings({key: value})):
                yield {"path": [*path, key], "was": value}
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_differences(before, after, path, gone)
    elif isinstance(path[-1], str) or not gone.isdisjoint(_strings(before)):
        yield {"path": path, "was": before, "became": after}


def _list_differences(
    before: list[Any], after: list[Any], path: list[Any], gone: Set[str]
) -> Iterator[Data]:
    if len(before) == len(after):
        for old, new, step in zip(before, after, _path_keys(after), strict=True):
            yield from _differences(old, new, [*path, step], gone)
        return
    left = {repr(step[:2]): entry for step, entry in zip(_path_keys(after), after, strict=True)}
    for old, step in zip(before, _path_keys(before), strict=True):
        if (key := repr(step[:2])) in left:
            yield from _differences(old, left[key], [*path, step], gone)
        elif _is_holder(step[0]) and gone.isdisjoint(_strings(step[0])):
            # A cell's entry was dropped with its last item. It may hold others when that item comes
            # back.
            yield from _differences(old, step[0], [*path, step], gone)
        elif not gone.isdisjoint(_strings(old)):
            yield {"path": [*path, step], "was": old}


def _put_back(data: Any, part: Data) -> None:
    *way, last = part["path"]
    is_removed = "became" not in part
    for step in way:
        if is_removed and isinstance(step, list) and _is_holder(step[0]):
            _add_if_missing(data, step)
        data = data[_key_in(data, step)]
    if not is_removed:
        if data[key := _key_in(data, last)] == part["became"]:
            data[key] = part["was"]
    elif isinstance(last, str):
        data.setdefault(last, part["was"])
    else:
        data.insert(last[2], part["was"])


def _add_if_missing(entries: list[Any], step: list[Any]) -> None:
    if step[0] not in map(_identity, entries):
        entries.insert(step[2], step[0])


def _key_in(holder: Any, step: Any) -> Any:
    """Raises LookupError."""
    if not isinstance(holder, dict if isinstance(step, str) else list):
        raise LookupError(step)
    if isinstance(step, str):
        return step
    identity, nth, _ = step
    return [at for at, entry in enumerate(holder) if _identity(entry) == identity][nth]


def _path_keys(entries: list[Any]) -> Iterator[list[Any]]:
    seen = Counter[str]()
    for index, identity in enumerate(map(_identity, entries)):
        yield [identity, seen[repr(identity)], index]
        seen[repr(identity)] += 1


def _identity(entry: Any) -> Any:
    """Returns what identifies a list's entry, even after the list has changed."""
    if isinstance(entry, dict):
        ids = (
            one["id"] for one in (entry, *entry.values()) if isinstance(one, dict) and "id" in one
        )
        words = {key: value for key, value in entry.items() if isinstance(value, str)}
        return next(({"id": id} for id in ids), words)
    if isinstance(entry, list):
        if all(isinstance(one, list | dict) for one in entry):
            return []
        if len(entry) == 3 and isinstance(entry[0], str) and isinstance(entry[2], dict):
            # An item with a state, which changes in play.
            return entry[:2]
        return [[] if isinstance(one, list) else one for one in entry]
    return entry


def _is_holder(identity: Any) -> bool:
    """Whether it identifies an entry such as `[x, y, [items]]`, as that entry with no items."""
    return isinstance(identity, list) and [] in identity


def _strings(data: Any) -> Iterator[str]:
    """Yield every string in the data. They include the ids of the definitions that it uses."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for one in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from _strings(one)


def _unlogged(state: Data) -> Any:
    return _copy({key: value for key, value in state.items() if key != "log"})


def _copy(data: Any) -> Any:
    """Returns a copy as a save would restore it, with lists in place of tuples."""
    return json.loads(json.dumps(data))
