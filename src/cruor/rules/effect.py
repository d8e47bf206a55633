"""A status effect: `Effect` is one dose on a creature, and `EffectDefinition` is its YAML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from cruor.rules.areas import Area
from cruor.rules.errors import FormulaError
from cruor.rules.events import TRIGGERS, Damage, Event
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE, bounded, total, whole
from cruor.rules.messages import Phrase, Wording
from cruor.rules.read_costs import Cost
from cruor.rules.scope import Actions, Formula
from cruor.rules.tags import ANY, RESTRICTIONS, TagFilter

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.rulebook import Rulebook


#: The numbers that every effect has, beside its own variables.
DOSE_NUMBERS = ("turns", "power", "stacks")
Method = TypeVar("Method")

#: A formula that needs neither dice nor a map, and so can be read at any moment.
#: Its second argument is the creature that a restricted action is aimed at.
Reading: TypeAlias = "Callable[[Effect, Creature | None], float]"

#: The ways to change a stat, in the order in which they count.
OPERATIONS = ("add", "strongest", "multiply", "set", "floor", "cap")


class Effect:
    """A status effect. Get one from `make_effect`, and subclass this to write one in Python.

    At each trigger the method runs, and then the definition's actions. Every trigger that is not
    written out here is a method `(target, event, ctx)`. Keep state in `variables`: they are saved.
    """

    __slots__ = (
        "age", "bearer", "definition", "from_aura", "has_ended", "has_ticked", "id", "power",
        "source", "stacks", "turns", "unrolled", "variables",
    )  # fmt: skip

    def __init__(self, definition: EffectDefinition) -> None:
        self.definition = definition
        self.id = definition.id
        start = definition.numbers
        self.turns = int(start.get("turns", 1))
        self.power = int(start.get("power", 1))
        self.stacks = int(start.get("stacks", 1))
        self.variables: dict[str, Any] = {name: start.get(name, 0) for name in definition.variables}
        #: The numbers that wait for a bearer and for dice.
        self.unrolled = tuple(definition.rolled)
        self.source: Creature | None = None
        self.bearer: Creature | None = None
        #: How many ticks it has finished.
        self.age = 0
        #: Whether it has had its turn in the tick that is under way.
        self.has_ticked = False
        self.from_aura = False
        self.has_ended = False

    @property
    def stacking(self) -> str:
        return self.definition.stacking

    @property
    def max_stacks(self) -> int:
        return self.definition.max_stacks

    @property
    def tags(self) -> frozenset[str]:
        return self.definition.tags

    @property
    def is_suppressed(self) -> bool:
        """Whether a stronger aura holds in its place. It then only counts down."""
        return self.bearer is not None and self in self.bearer.index.suppressed

    def on_apply(self, target: Creature, ctx: Context) -> None:
        if not self.definition.hidden:
            ctx.tell(target, f"fx.on.{self.id}", n=self.stacks)

    def on_turn(self, target: Creature, ctx: Context) -> None:
        """Act, once a tick."""

    def on_expire(self, target: Creature, ctx: Context) -> None:
        # While an aura goes on giving the effect, it hasn't worn off.
        is_given = any(one.from_aura and one.id == self.id for one in target.index.area_effects)
        if not self.definition.hidden and not is_given:
            ctx.tell(target, f"fx.off.{self.id}", n=self.stacks)

    def modifier(self, stat: str) -> float:
        """A number to add to the bearer's stat."""
        if self.definition.class_modifies:
            # Reached through super(). The definition's share is added beside the subclass's.
            return 0
        return total(
            self.read(modifier.value)
            for modifier in self.definition.modifiers.get(stat, ())
            if modifier.operation == "add" and self.allows(modifier.condition)
        )

    def label(self, text: Wording) -> str:
        """Its short name, its stacks if it has several, and its turns: `bleedx3:2`."""
        keys = [f"fxs.{self.id}", f"fx.{self.id}"]
        if grades := self.definition.grades:
            keys = [f"fx.grade.{self.id}.{grades.up_to[self.grade - 1][0]}"]
        name = text.name(*keys) + (f"x{self.stacks}" if self.stacks > 1 else "")
        if self.definition.label is not None:
            return f"{name}:{whole(self.read(self.definition.label))}"
        return name if self.turns >= FOREVER else f"{name}:{self.turns}"

    @property
    def grade(self) -> int:
        """Which of its named grades it is in, from 1; or 0 if it has none."""
        grades = self.definition.grades
        if grades is None:
            return 0
        value = self.read(grades.by)
        return 1 + sum(value > highest for _, highest in grades.up_to[:-1])

    def get(self, name: str) -> float:
        """One of its variables, or its turns, power or stacks."""
        value: float = self.variables[name] if name in self.variables else getattr(self, name)
        return value

    def put(self, name: str, value: float) -> None:
        """Set one of those, within its limits."""
        if name in self.variables:
            self.variables[name] = bounded(value)
        elif name == "turns":
            self.turns = max(0, min(whole(value), self.definition.max_turns))
        elif name == "stacks":
            self.stacks = max(0, min(whole(value), self.max_stacks))
        else:
            self.power = whole(value)
        if self.unrolled:
            self.unrolled = tuple(waiting for waiting in self.unrolled if waiting != name)

    def read(self, formula: Reading, other: Creature | None = None, failing: float = 0) -> float:
        """Work out one of its formulas. With no context at hand, a fault waits on the bearer."""
        try:
            return formula(self, other)
        except FormulaError as error:
            if self.bearer is not None:
                self.bearer.unreported[error.place] = error.problem
            return failing

    def allows(self, condition: Reading | None, other: Creature | None = None) -> bool:
        return condition is None or self.read(condition, other) != 0

    def __repr__(self) -> str:
        numbers = ", ".join(f"{name}={self.get(name)}" for name in DOSE_NUMBERS)
        return f"<{type(self).__name__} {self.id}: {numbers}>"


def changes_only(*stats: str) -> Callable[[Method], Method]:
    """Promise that a `modifier` is 0 for all other stats. An override makes no such promise."""

    def mark(modifier: Method) -> Method:
        vars(modifier)["stats"] = frozenset(stats)
        return modifier

    return mark


def _do_nothing(self: Effect, target: Creature, event: Event, ctx: Context) -> None:
    """A trigger that a subclass may answer."""


for _trigger in TRIGGERS.values():
    if _trigger.event is not None:
        setattr(Effect, _trigger.name, _do_nothing)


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


def shown_effects(creature: Creature) -> list[Effect]:
    return [effect for effect in creature.active_effects if not effect.definition.hidden]


def shown_labels(effects: Iterable[Effect], text: Wording) -> list[tuple[str, Effect]]:
    """Hidden and suppressed effects have none. Copies whose label is a formula share one."""
    labels: dict[object, tuple[str, Effect]] = {}
    for effect in effects:
        if not effect.definition.hidden and not effect.is_suppressed:
            label = effect.label(text)
            labels[(effect.id, label) if effect.definition.label else effect] = label, effect
    return list(labels.values())
