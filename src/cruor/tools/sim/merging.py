"""Adds up the JSON of several simulations, so that a large one can be played in parts."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

import msgspec

from cruor.rules.save import Data
from cruor.runs.storage import RunFileError, read_file, reading
from cruor.tools.sim.figures import Row, totals_of


class _Fault(msgspec.Struct):
    place: str
    problem: str
    first_seed: int
    runs: int


class _Effect(msgspec.Struct):
    landed: int
    damage: int
    landed_on_player: int
    damage_to_player: int


class _Part(msgspec.Struct):
    game: str
    hero: str | None
    bot: str
    challenges: list[str]
    mods: list[str]
    complete: bool
    effects: dict[str, _Effect]
    mod_faults: list[_Fault]
    results: list[Row]
    change: Data | None = None


#: What the parts must agree on.
_SHARED = ("game", "bot", "challenges", "mods")


def merged_figures(paths: Sequence[Path]) -> Data:
    """Returns the figures of all the files' runs. Their classes may differ. Raises RunFileError."""
    parts = [_read(path) for path in paths]
    rows: dict[tuple[str, int], Row] = {}
    effects: dict[str, Counter[str]] = defaultdict(Counter)
    faults: dict[str, Data] = {}
    for path, part in zip(paths, parts, strict=True):
        for key in _SHARED:
            if getattr(part, key) != getattr(parts[0], key):
                raise RunFileError(f"{path}: its '{key}' is not that of {paths[0]}")
        for row in part.results:
            if rows.setdefault((row.hero or "", row.seed), row) is not row:
                raise RunFileError(f"{path}: seed {row.seed} is in an earlier file too")
        for id, effect in part.effects.items():
            effects[id].update(msgspec.structs.asdict(effect))
    for fault in sorted(
        (one for part in parts for one in part.mod_faults), key=attrgetter("first_seed")
    ):
        first = msgspec.structs.asdict(fault) | {"runs": 0}
        faults.setdefault(fault.place, first)["runs"] += fault.runs
    heroes = {part.hero for part in parts}
    return {
        **{key: getattr(parts[0], key) for key in _SHARED},
        "hero": heroes.pop() if len(heroes) == 1 else None,
        "complete": all(part.complete for part in parts),
        "effects": {id: dict(effects[id]) for id in sorted(effects)},
        "mod_faults": list(faults.values()),
        **totals_of([rows[key] for key in sorted(rows)]),
    }


def _read(path: Path) -> _Part:
    with reading(path, "output of 'cruor sim --json'"):
        # From bytes, json also reads the UTF-16 that PowerShell writes.
        part = msgspec.convert(json.loads(read_file(path)), _Part)
    if part.change is not None:
        raise RunFileError(f"{path}: a comparison can't be merged. Leave out --compare.")
    return part
