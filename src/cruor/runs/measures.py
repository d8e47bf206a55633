"""What a simulation needs to know of a run. None of it is saved, or changes the run."""

from collections import Counter
from dataclasses import dataclass, field

from cruor.rules.events import Damage, Dose, Event


@dataclass(slots=True)
class EffectCounts:
    """By effect id: the doses that took hold, and the HP that were lost."""

    landed: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)

    def count(self, event: Event) -> None:
        if isinstance(event, Dose):
            self.landed[event.effect.id] += 1
        elif isinstance(event, Damage) and event.cause is not None:
            kind, _, id = event.cause.key.partition(".")
            if kind == "fx":
                self.damage[id] += event.amount


@dataclass(frozen=True, slots=True)
class Measures:
    #: How far the player has got: a level, a wave or a height.
    depth: int = 0
    #: The ids of who killed the player, and of what with. A plain blow has no cause.
    killer: str | None = None
    cause: str | None = None
    on_player: EffectCounts = field(default_factory=EffectCounts)
    on_others: EffectCounts = field(default_factory=EffectCounts)
    #: The faults that mods met in play: for each place in a file, what went wrong.
    faults: dict[str, str] = field(default_factory=dict)
