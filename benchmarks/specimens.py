"""The content and the creatures that several rows share."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import cruor

#: More turns than any row takes, and HP enough to outlast them.
TURNS, MAX_HP, HP = 5000, 100_000, 90_000
STATS = {"defense": 5}


@cache
def content() -> cruor.Content:
    return cruor.load_content(mods=[Path(__file__).parent / "mods" / "timed.yaml"])


def afflict(creature: cruor.Creature, ids: Iterable[str], ctx: cruor.Context) -> None:
    for id in ids:
        cruor.apply_effect(creature, content().make_effect(id, turns=TURNS), ctx)


def creature_with(ids: Iterable[str] = ()) -> cruor.Creature:
    creature = cruor.Creature("wolf", MAX_HP, STATS, hp=HP)
    afflict(creature, ids, cruor.Quiet())
    return creature
