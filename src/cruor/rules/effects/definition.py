"""The frozen half of an effect: what its YAML says."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from cruor.rules.areas import Area
from cruor.rules.effects.effect import Effect
from cruor.rules.effects.weight import Cost
from cruor.rules.events import TRIGGERS, Damage
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE
from cruor.rules.scope import Actions, Formula
from cruor.rules.tags import ANY, RESTRICTIONS, TagFilter
from cruor.rules.words import Phrase

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.rulebook import Rulebook

#: A formula that needs neither dice nor a map, and so can be read at any moment.
#: Its second argument is the creature that a restricted action is aimed at.
Reading: TypeAlias = "Callable[[Effect, Creature | None], float]"

#: The ways to change a stat, in the order in which they count.
OPERATIONS = ("add", "strongest", "multiply", "set", "floor", "cap")


@dataclass(frozen=True, slots=True)
class Modifier:
    operation: str
    value: Reading
    condition: Reading | None = None
    #: Its value again, if it always just adds that, and reads no stat to work it out.
    addend: Reading | None = None


@dataclass(frozen=True, slots=True)
class Grades:
    by: Reading
    #: Each grade's name and the highest value that it covers, lowest first.
    up_to: tuple[tuple[str, float], ...]


@dataclass(frozen=True, slots=True)
class Watch:
    """Triggers for what happens to another creature: those in an area, or else the source."""

    area: Area | None
    actions: Mapping[str, Actions]


@dataclass(frozen=True, slots=True)
class Aura:
    effect: str
    area: Area
    power: Formula | None = None
    stacks: Formula | None = None


@dataclass(frozen=True, eq=False)
class EffectDefinition:
    id: str
    rulebook: Rulebook = field(repr=False)
    place: str = ""
    effect_class: type[Effect] = Effect
    tags: frozenset[str] = frozenset()

    #: The starting turns, power, stacks and variables that are plain numbers...
    numbers: Mapping[str, float] = field(default_factory=dict)
    #: ...and those that are worked out as a dose is applied.
    rolled: Mapping[str, Formula] = field(default_factory=dict)
    variables: tuple[str, ...] = ()

    only_if: Formula | None = None
    stacking: str = "refresh"
    one_per: Reading | str | None = None
    max_stacks: int = MAX_VALUE
    max_turns: int = FOREVER
    max_copies: int = MAX_COPIES
    lose_stack_every: int = 0
    priority: int = 0
    hold_timer: Formula | None = None
    grades: Grades | None = None
    label: Reading | None = None
    hidden: bool = False

    modifiers: Mapping[str, tuple[Modifier, ...]] = field(default_factory=dict)
    flags: Mapping[str, Reading | None] = field(default_factory=dict)
    side: str | None = None
    immune: TagFilter = field(default_factory=TagFilter)
    cancels: TagFilter = field(default_factory=TagFilter)
    pauses: TagFilter = field(default_factory=TagFilter)
    resist: Mapping[str, Reading] = field(default_factory=dict)
    converts: Mapping[str, str] = field(default_factory=dict)

    actions: Mapping[str, Actions] = field(default_factory=dict)
    watches: tuple[Watch, ...] = ()
    auras: tuple[Aura, ...] = ()

    @cached_property
    def name(self) -> Phrase:
        return Phrase(f"fx.{self.id}")

    @cached_property
    def triggers(self) -> frozenset[str]:
        """Those that its class or its actions answer. An effect pays for no others."""
        return frozenset(name for name in TRIGGERS if name in self.actions or self._overrides(name))

    @cached_property
    def methods(self) -> frozenset[str]:
        """The triggers at which its class does anything. Even `Effect` has two messages."""
        return frozenset({"on_apply", "on_expire", *filter(self._overrides, TRIGGERS)})

    @cached_property
    def class_modifies(self) -> bool:
        return self._overrides("modifier")

    @cached_property
    def changed_stats(self) -> frozenset[str]:
        """Those that it may change. They include ANY if its class doesn't say which."""
        of_class = getattr(
            self.effect_class.modifier, "stats", [ANY] if self.class_modifies else []
        )
        return frozenset({*self.modifiers, *of_class})

    @cached_property
    def costs(self) -> tuple[tuple[str, Cost], ...]:
        """The cost of each of its readings, with the name by which a formula would run it."""
        readings = [
            (stat, reading)
            for stat, modifiers in self.modifiers.items()
            for modifier in modifiers
            for reading in (modifier.value, modifier.condition)
        ]
        readings += self.flags.items()
        readings += [(f"resistance({tag})", share) for tag, share in self.resist.items()]
        readings += [("grade", self.grades.by if self.grades else None), ("label", self.label)]
        if callable(self.one_per):
            readings.append(("one_per", self.one_per))
        return tuple((name, getattr(one, "cost", Cost())) for name, one in readings if one)

    @cached_property
    def only_heals(self) -> bool:
        """Whether all that its triggers can do is to heal its bearer, and to say so."""
        return all(
            not self._overrides(name) and getattr(self.actions[name], "only_heals", False)
            for name in self.triggers
        )

    @cached_property
    def restricts(self) -> bool:
        return not RESTRICTIONS.isdisjoint(self.flags)

    @cached_property
    def copies_add_up(self) -> bool:
        """Whether two copies do more than one. They don't if a stat takes only the best of them."""
        operations = {one.operation for group in self.modifiers.values() for one in group}
        return operations <= {"add", "multiply"}

    def tell_tick(self, damage: Damage, ctx: Context) -> None:
        """Say the damage that its class has dealt."""
        ctx.tell(damage.target, f"fx.tick.{self.id}", n=damage.amount)

    def _overrides(self, method: str) -> bool:
        return getattr(self.effect_class, method) is not getattr(Effect, method)
