"""Ticking three effects on each of 1,000 creatures, beside hand-written classes."""

from collections.abc import Sequence
from functools import partial

import cruor
from benchmarks import by_hand
from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.specimens import HP, MAX_HP, STATS, TURNS, creature_with

CLASSES = ("poison", "bleed", "regen")
YAML = ("scald", "blight", "wither")


class Herd:
    def __init__(self, ids: Sequence[str], count: int, ctx: cruor.Context) -> None:
        self.ctx = ctx
        self.creatures = [creature_with(ids) for _ in range(count)]

    def tick(self) -> None:
        for creature in self.creatures:
            cruor.tick_effects(creature, self.ctx)


class HandWrittenHerd:
    """If it is `bare`, its creatures, `hurt` and `heal` are hand-written too."""

    def __init__(self, ids: Sequence[str], count: int, ctx: cruor.Context, *, bare: bool) -> None:
        self.ctx = ctx
        self.creatures = [
            by_hand.Beast("wolf", MAX_HP, STATS, HP) if bare else creature_with()
            for _ in range(count)
        ]
        self.effects = [[_effect(id, bare) for id in ids] for _ in range(count)]

    def tick(self) -> None:
        for creature, effects in zip(self.creatures, self.effects, strict=True):
            by_hand.tick(creature, effects, self.ctx)


def _effect(id: str, bare: bool) -> by_hand.Effect:
    if id == "regen":
        return by_hand.Regen(id, TURNS, by_hand.heal if bare else cruor.heal)
    kind = by_hand.Bleed if id == "bleed" else by_hand.Poison
    return kind(id, TURNS, by_hand.hurt if bare else cruor.hurt)


class Listener(cruor.Context):
    """Unlike `Quiet`, it is sent every message."""


def ticking(
    ids: Sequence[str],
    context: type[cruor.Context] = cruor.Quiet,
    *,
    bare: bool = False,
    tiny: bool = False,
) -> Figure:
    count = 3 if tiny else 1000
    herd = Herd(ids, count, context())
    baseline = HandWrittenHerd(ids, count, context(), bare=bare)
    return middle_pair(
        lambda: cpu_seconds(herd.tick),
        lambda: cpu_seconds(baseline.tick),
        rounds=1 if tiny else 101,
    )


ROWS = [
    Row(name, about, limit, measure, has_tiny_size=True)
    for name, about, limit, measure in [
        ("tick.classes", "poison, bleed and regen", 1.5, partial(ticking, CLASSES)),
        ("tick.yaml", "three damage effects in YAML", 1.5, partial(ticking, YAML)),
        ("tick.heard", "the first, with messages heard", None, partial(ticking, CLASSES, Listener)),
        ("tick.bare", "the first, beside no engine", None, partial(ticking, CLASSES, bare=True)),
    ]
]
