"""Reading a stat under three effects, beside a loop that sums three `modifier` calls."""

from collections.abc import Mapping
from functools import partial

from benchmarks import by_hand
from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.specimens import HP, MAX_HP, STATS, TURNS, creature_with
from cruor import Creature

#: For each effect, the hand-written class that does the same.
Twins = Mapping[str, type[by_hand.Effect]]
CLASSES: Twins = {"rage": by_hand.Rage, "shield": by_hand.Shield, "chill": by_hand.Chill}
YAML: Twins = {"bark": by_hand.Shield, "scales": by_hand.Scales, "rust": by_hand.Rust}


def beast_with(twins: Twins) -> by_hand.Beast:
    beast = by_hand.Beast("wolf", MAX_HP, STATS, HP)
    beast.effects = [kind(id, TURNS) for id, kind in twins.items()]
    return beast


def _seconds_a_reading(creature: Creature | by_hand.Beast, readings: int) -> float:
    def read() -> None:
        for _ in range(readings):
            creature.stat("defense")

    return cpu_seconds(read) / readings


def reading(twins: Twins, *, tiny: bool = False) -> Figure:
    readings = 1 if tiny else 10_000
    return middle_pair(
        partial(_seconds_a_reading, creature_with(twins), readings),
        partial(_seconds_a_reading, beast_with(twins), readings),
        rounds=1 if tiny else 101,
    )


ROWS = [
    Row("stat.classes", "under rage, shield and chill", 2, partial(reading, CLASSES), True),
    Row("stat.yaml", "under three YAML modifiers", 2, partial(reading, YAML), True),
]
