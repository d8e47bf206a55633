"""Ticking three effects on each of 1,000 creatures, beside hand-written classes."""

from collections.abc import Sequence
from functools import partial

import cruor
from benchmarks import by_hand
from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.specimens import HP, MAX_HP, STATS, TURNS, creature_with

CLASSES = ("poison", "bleed", "regen")
YAML = ("scald", "blight", "wither")
#: The hand-written class for each effect that does more than plain damage.
_BY_HAND: dict[str, type[by_hand.Effect]] = {"bleed": by_hand.Bleed, "regen": by_hand.Regen}


class Herd:
    """Each effect has a source, as nearly all do in play."""

    def __init__(self, ids: Sequence[str], count: int, ctx: cruor.Context) -> None:
        self.ctx = ctx
        self.creatures = [creature_with(ids) for _ in range(count)]
        source = creature_with()
        for creature in self.creatures:
            for effect in creature.effects:
                effect.source = source

    def tick(self) -> None:
        for creature in self.creatures:
            cruor.tick_effects(creature, self.ctx)


class HandWrittenHerd:
    def __init__(self, ids: Sequence[str], count: int, ctx: by_hand.Quiet) -> None:
        self.ctx = ctx
        self.creatures = [by_hand.Beast("wolf", MAX_HP, STATS, HP) for _ in range(count)]
        for creature in self.creatures:
            creature.effects = [_BY_HAND.get(id, by_hand.Poison)(id, TURNS) for id in ids]

    def tick(self) -> None:
        for creature in self.creatures:
            by_hand.tick(creature, self.ctx)


def ticking(ids: Sequence[str], *, tiny: bool = False) -> Figure:
    count = 3 if tiny else 1000
    herd = Herd(ids, count, cruor.Quiet())
    baseline = HandWrittenHerd(ids, count, by_hand.Quiet())
    return middle_pair(
        lambda: cpu_seconds(herd.tick),
        lambda: cpu_seconds(baseline.tick),
        rounds=1 if tiny else 101,
    )


ROWS = [
    Row("tick.classes", "poison, bleed and regen", 4, partial(ticking, CLASSES), True),
    Row("tick.yaml", "three damage effects in YAML", 4, partial(ticking, YAML), True),
]
