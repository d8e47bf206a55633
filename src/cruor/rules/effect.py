"""A status effect: `Effect` is one dose on a creature, and `EffectDefinition` is its YAML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeAlias, TypeVar

from cruor.rules.areas import Area
from cruor.rules.chain import Link
from cruor.rules.errors import FormulaError
from cruor.rules.events import (
    GAMES_OWN,
    Attack,
    Cast,
    Damage,
    Death,
    Dose,
    Ending,
    Handling,
    Healing,
    ItemUse,
    Move,
    Progress,
    Sighting,
    Trigger,
    Turn,
    written_name,
)
from cruor.rules.limits import FOREVER, MAX_COPIES, MAX_VALUE, bounded, total, whole
from cruor.rules.messages import Phrase, Translator
from cruor.rules.read_costs import Cost
from cruor.rules.scope import Actions, Formula
from cruor.rules.shared import Shared
from cruor.rules.tags import ANY, RESTRICTIONS, TagFilter

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.definitions import Colour
    from cruor.rules.inventory import Item


#: The numbers that every effect has, beside its own variables.
DOSE_NUMBERS = ("turns", "power", "stacks")
Method = TypeVar("Method")

#: A formula that needs neither dice nor a map, and so can be read at any moment.
#: Its second argument is the creature that a restricted action is aimed at.
Reading: TypeAlias = "Callable[[Effect, Creature | None], float]"

#: A reading that returns None while it doesn't apply.
Amount: TypeAlias = "Callable[[Effect, Creature | None], float | None]"

#: The ways to change a stat, in the order in which they are applied.
OPERATIONS = ("add", "strongest", "multiply", "set", "floor", "cap")


class Effect:
    """A status effect. Get one from `make_effect`, and subclass this to write one in Python.

    At each trigger the method of that name runs, and then the definition's actions. `target` is
    always the bearer. Keep state in `variables`, which are saved.

    A subclass can define its effect with YAML's keys: `class Itch(Effect, id="itch", turns=3)`.
    """

    __slots__ = (
        "age", "bearer", "definition", "from_aura", "has_ended", "has_ticked", "id", "item",
        "power", "source", "stacks", "turns", "unrolled", "variables",
    )  # fmt: skip

    #: The keywords of this class's own `class` statement. The loader reads them.
    class_keywords: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(cls, /, **keywords: Any) -> None:
        super().__init_subclass__()
        cls.class_keywords = keywords

    def __init__(self, definition: EffectDefinition) -> None:
        self.definition = definition
        self.id = definition.id
        start = definition.numbers
        self.turns = int(start.get("turns", 1))
        self.power = int(start.get("power", 1))
        self.stacks = int(start.get("stacks", 1))
        self.variables: dict[str, Any] = {name: start.get(name, 0) for name in definition.variables}
        #: The starting numbers whose formulas have yet to run, as they need a bearer and dice.
        self.unrolled = tuple(definition.rolled)
        self.source: Creature | None = None
        self.bearer: Creature | None = None
        #: The item that it is on. Its bearer is then that item's owner, while the item is active.
        self.item: Item | None = None
        #: How many ticks it has finished.
        self.age = 0
        #: Whether it has already acted in the current tick.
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
        """Whether a stronger copy from an aura acts in its place. It then only counts down."""
        return self.bearer is not None and self in self.bearer.index.suppressed

    def on_apply(self, target: Creature, ctx: Context) -> None:
        if not self.definition.hidden:
            ctx.tell(target, f"fx.on.{self.id}", n=self.stacks)

    def on_turn(self, target: Creature, ctx: Context) -> None:
        """Each tick, before the effect loses a turn."""

    def on_expire(self, target: Creature, ctx: Context) -> None:
        # While an aura goes on giving the effect, it hasn't worn off.
        is_given = any(one.from_aura and one.id == self.id for one in target.index.area_effects)
        if not self.definition.hidden and not is_given:
            ctx.tell(target, f"fx.off.{self.id}", n=self.stacks)

    def before_repeat(self, target: Creature, event: Dose, ctx: Context) -> None:
        """Just before another dose meets this one."""

    def on_repeat(self, target: Creature, event: Dose, ctx: Context) -> None:
        """After another dose meets this one."""

    def on_end(self, target: Creature, event: Ending, ctx: Context) -> None:
        """It has ended, for any reason. This runs once."""

    def before_act(self, target: Creature, event: Turn, ctx: Context) -> None:
        """After the tick, if the bearer is free to act."""

    def before_attack(self, target: Creature, event: Attack, ctx: Context) -> None:
        """Just before the bearer strikes at another creature."""

    def on_attack(self, target: Creature, event: Attack, ctx: Context) -> None:
        """After the bearer strikes at another creature."""

    def before_attacked(self, target: Creature, event: Attack, ctx: Context) -> None:
        """Just before another creature strikes at the bearer."""

    def on_attacked(self, target: Creature, event: Attack, ctx: Context) -> None:
        """After another creature strikes at the bearer."""

    def before_deal_damage(self, target: Creature, event: Damage, ctx: Context) -> None:
        """Just before the bearer damages another creature."""

    def on_deal_damage(self, target: Creature, event: Damage, ctx: Context) -> None:
        """After the bearer damages another creature."""

    def before_take_damage(self, target: Creature, event: Damage, ctx: Context) -> None:
        """Just before the bearer takes damage."""

    def on_take_damage(self, target: Creature, event: Damage, ctx: Context) -> None:
        """After the bearer takes damage, if it lives."""

    def before_give_heal(self, target: Creature, event: Healing, ctx: Context) -> None:
        """Just before the bearer heals another creature."""

    def on_give_heal(self, target: Creature, event: Healing, ctx: Context) -> None:
        """After the bearer heals another creature."""

    def before_heal(self, target: Creature, event: Healing, ctx: Context) -> None:
        """Just before the bearer is healed by another creature."""

    def on_heal(self, target: Creature, event: Healing, ctx: Context) -> None:
        """After the bearer is healed by another creature."""

    def before_move(self, target: Creature, event: Move, ctx: Context) -> None:
        """Just before the bearer moves, or is moved by another creature."""

    def on_move(self, target: Creature, event: Move, ctx: Context) -> None:
        """After the bearer moves, or is moved by another creature."""

    def before_cast(self, target: Creature, event: Cast, ctx: Context) -> None:
        """Just before the bearer uses an ability on another creature."""

    def on_cast(self, target: Creature, event: Cast, ctx: Context) -> None:
        """After the bearer uses an ability on another creature."""

    def before_targeted(self, target: Creature, event: Cast, ctx: Context) -> None:
        """Just before another creature uses an ability on the bearer."""

    def on_targeted(self, target: Creature, event: Cast, ctx: Context) -> None:
        """After another creature uses an ability on the bearer."""

    def before_use_item(self, target: Creature, event: ItemUse, ctx: Context) -> None:
        """Just before the bearer uses an item."""

    def on_use_item(self, target: Creature, event: ItemUse, ctx: Context) -> None:
        """After the bearer uses an item."""

    def before_give_effect(self, target: Creature, event: Dose, ctx: Context) -> None:
        """Just before the bearer gives another creature an effect."""

    def on_give_effect(self, target: Creature, event: Dose, ctx: Context) -> None:
        """After the bearer gives another creature an effect."""

    def before_gain_effect(self, target: Creature, event: Dose, ctx: Context) -> None:
        """Just before the bearer gains another effect."""

    def on_gain_effect(self, target: Creature, event: Dose, ctx: Context) -> None:
        """After the bearer gains another effect."""

    def on_lose_effect(self, target: Creature, event: Ending, ctx: Context) -> None:
        """After another of the bearer's effects ends."""

    def before_kill(self, target: Creature, event: Death, ctx: Context) -> None:
        """Just before the bearer kills another creature."""

    def on_kill(self, target: Creature, event: Death, ctx: Context) -> None:
        """After the bearer kills another creature."""

    def before_death(self, target: Creature, event: Death, ctx: Context) -> None:
        """Just before the bearer is killed by another creature."""

    def on_death(self, target: Creature, event: Death, ctx: Context) -> None:
        """After the bearer is killed by another creature."""

    def on_turn_end(self, target: Creature, event: Turn, ctx: Context) -> None:
        """After the bearer's turn, whether it acted or not."""

    def before_equip(self, target: Creature, event: Handling, ctx: Context) -> None:
        """Just before the bearer puts an item on."""

    def on_equip(self, target: Creature, event: Handling, ctx: Context) -> None:
        """After the bearer puts an item on."""

    def before_unequip(self, target: Creature, event: Handling, ctx: Context) -> None:
        """Just before the bearer takes an item off."""

    def on_unequip(self, target: Creature, event: Handling, ctx: Context) -> None:
        """After the bearer takes an item off."""

    def before_pick_up(self, target: Creature, event: Handling, ctx: Context) -> None:
        """Just before the bearer picks up an item."""

    def on_pick_up(self, target: Creature, event: Handling, ctx: Context) -> None:
        """After the bearer picks up an item."""

    def before_drop(self, target: Creature, event: Handling, ctx: Context) -> None:
        """Just before the bearer drops, throws or sells an item."""

    def on_drop(self, target: Creature, event: Handling, ctx: Context) -> None:
        """After the bearer drops, throws or sells an item."""

    def on_see(self, target: Creature, event: Sighting, ctx: Context) -> None:
        """Another creature has come into the bearer's sight."""

    def on_run_start(self, target: Creature, event: Progress, ctx: Context) -> None:
        """The run has begun."""

    def on_enter_level(self, target: Creature, event: Progress, ctx: Context) -> None:
        """The hero has come to a level."""

    def on_leave_level(self, target: Creature, event: Progress, ctx: Context) -> None:
        """The hero is about to leave a level."""

    def on_level_up(self, target: Creature, event: Progress, ctx: Context) -> None:
        """The hero has gained an experience level."""

    def modifier(self, stat: str) -> float:
        """A number to add to the bearer's stat."""
        if self.definition.class_modifies:
            # A subclass has called super(). `Creature.stat` adds the YAML modifiers by itself.
            return 0
        return total(
            self.read(modifier.value)
            for modifier in self.definition.modifiers.get(stat, ())
            if modifier.operation == "add" and self.allows(modifier.condition)
        )

    def label(self, text: Translator) -> str:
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
        """Set a variable, or its turns, power or stacks, within the limits."""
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
        """Evaluate a formula. A fault is kept on the bearer, and `failing` is returned."""
        try:
            return formula(self, other)
        except FormulaError as error:
            self.keep_fault(error)
            return failing

    def keep_fault(self, error: FormulaError) -> None:
        """Keep a fault on the bearer, until there is a context to report it to."""
        if self.bearer is not None:
            self.bearer.keep_fault(error)

    def allows(self, condition: Reading | None, other: Creature | None = None) -> bool:
        return condition is None or self.read(condition, other) != 0

    def __repr__(self) -> str:
        numbers = ", ".join(f"{name}={self.get(name)}" for name in DOSE_NUMBERS)
        return f"<{type(self).__name__} {self.id}: {numbers}>"

    def __reduce__(self) -> tuple[Any, ...]:
        indexed = self.definition, self.has_ended, self.from_aura
        return _blank_effect, (type(self), *indexed), self.__getstate__()


def _blank_effect(
    kind: type[Effect], definition: EffectDefinition, has_ended: bool, from_aura: bool
) -> Effect:
    """An effect with just what `EffectIndex` reads.

    An effect and its bearer refer to each other, so unpickling may finish the bearer first.
    """
    effect = object.__new__(kind)
    effect.definition, effect.id = definition, definition.id
    effect.has_ended, effect.from_aura = has_ended, from_aura
    return effect


def changes_only(*stats: str) -> Callable[[Method], Method]:
    """Declare that a `modifier` is 0 for all other stats. An override doesn't inherit this."""

    def mark(modifier: Method) -> Method:
        vars(modifier)["stats"] = frozenset(stats)
        return modifier

    return mark


@dataclass(frozen=True, slots=True)
class Modifier:
    """One change to a stat, written in YAML."""

    operation: str
    value: Reading
    condition: Reading | None
    #: What `Creature.stat` calls: it evaluates `value`, or returns None if `condition` is false.
    amount: Amount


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


@dataclass(frozen=True, slots=True)
class Sense:
    """The bearer knows where certain creatures are, without seeing them."""

    #: None is the whole level.
    radius: Reading | None
    condition: Reading | None = None


@dataclass(frozen=True, slots=True)
class Affix:
    """Where an effect can be rolled on to gear or monsters."""

    fits: TagFilter
    #: For each depth, its weight among the other affixes.
    found: Mapping[int, int]
    excludes: TagFilter = field(default_factory=TagFilter)
    unknown: bool = False


@dataclass(slots=True)
class Handler:
    """What an effect does at one trigger."""

    #: What stands for it in the chain of running triggers.
    link: Link
    #: The name of its class's method, if that does anything.
    method: str | None
    actions: Actions | None


class EffectRulebook(Protocol):
    """The part of `Rulebook` that an effect needs, for its conversions and its auras."""

    @property
    def effects(self) -> Mapping[str, EffectDefinition]: ...

    @property
    def stats(self) -> Mapping[str, int]: ...

    @property
    def stun_guard(self) -> int: ...

    @property
    def triggers(self) -> Mapping[str, Trigger]: ...

    def make_effect(self, id: str, *, source: Creature | None = None) -> Effect: ...


@dataclass(frozen=True, slots=True, eq=False)
class EffectDefinition(Shared):
    """An effect's entry in YAML, compiled. All its doses share it."""

    id: str
    rulebook: EffectRulebook = field(repr=False)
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
    abilities: tuple[str, ...] = ()
    #: Added to the upgrade level of each of the bearer's items, which is passed as `other`.
    upgrades: Reading | None = None
    senses: tuple[Sense, ...] = ()
    #: The id of the monster or the item that the bearer is shown as.
    looks_like: str | None = None
    #: The colour of the bearer's cell on the map.
    background: Colour | None = None
    affix: Affix | None = None

    name: Phrase = field(init=False)
    tick_key: str = field(init=False)
    #: The triggers for which it has actions, or its class has a method. No others are run.
    triggers: frozenset[str] = field(init=False)
    #: The triggers whose methods do anything. Even `Effect`'s own say two messages.
    methods: frozenset[str] = field(init=False)
    #: What it does at each of the triggers in those two sets.
    handlers: Mapping[str, Handler] = field(init=False, repr=False)
    #: Whether its class overrides `modifier`.
    class_modifies: bool = field(init=False)
    #: The stats that it may change. They include ANY if its class doesn't say which.
    changed_stats: frozenset[str] = field(init=False)
    #: Whether one of its flags forbids an action.
    restricts: bool = field(init=False)

    def __post_init__(self) -> None:
        class_modifies = self._overrides("modifier")
        of_class = getattr(self.effect_class.modifier, "stats", [ANY] if class_modifies else [])
        has_class = self.effect_class is not Effect
        hooks = [*filter(self._has_hook, self.rulebook.triggers)] if has_class else []
        methods = frozenset({"on_apply", "on_expire", *hooks})
        derived = {
            "name": Phrase(f"fx.{self.id}"),
            "tick_key": f"fx.tick.{self.id}",
            "triggers": frozenset({*self.actions, *hooks}),
            "methods": methods,
            "handlers": {
                trigger: Handler(
                    (self, trigger),
                    written_name(trigger) if trigger in methods else None,
                    self.actions.get(trigger),
                )
                for trigger in (*self.actions, *methods)
            },
            "class_modifies": class_modifies,
            "changed_stats": frozenset({*self.modifiers, *of_class, *[ANY] * bool(self.upgrades)}),
            "restricts": not RESTRICTIONS.isdisjoint(self.flags),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    @property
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
        readings.append(("upgrade", self.upgrades))
        readings += [("senses", one) for it in self.senses for one in (it.radius, it.condition)]
        if callable(self.one_per):
            readings.append(("one_per", self.one_per))
        return tuple((name, getattr(one, "cost", Cost())) for name, one in readings if one)

    @property
    def only_heals(self) -> bool:
        """Whether all that its triggers can do is to heal its bearer, and to say so."""
        return all(
            not self._overrides(name) and getattr(self.actions[name], "only_heals", False)
            for name in self.triggers
        )

    @property
    def copies_add_up(self) -> bool:
        """Whether two copies do more than one. They don't if a stat takes only the best of them."""
        operations = {one.operation for group in self.modifiers.values() for one in group}
        return operations <= {"add", "multiply"}

    @property
    def has_turns(self) -> bool:
        """Whether it gives its `turns`. If not, it never ends on a level or on the run."""
        return "turns" in self.numbers or "turns" in self.rolled

    def tell_tick(self, damage: Damage, ctx: Context) -> None:
        """Say `fx.tick.<id>`, for damage that its class deals."""
        ctx.tell(damage.target, self.tick_key, n=damage.amount)

    def _has_hook(self, trigger: str) -> bool:
        """If a game's trigger has a built-in name, only Cruor's classes mean the built-in one."""
        name = written_name(trigger)
        if not self._overrides(name):
            return False
        if name + GAMES_OWN not in self.rulebook.triggers:
            return True
        is_cruors = getattr(self.effect_class, name).__module__.startswith("cruor.")
        return bool(is_cruors == (trigger == name))

    def _overrides(self, method: str) -> bool:
        return getattr(self.effect_class, method, None) is not getattr(Effect, method, None)


def shown_effects(creature: Creature) -> list[Effect]:
    """Those that have labels. An item's effects are shown with the item."""
    return [one for one in creature.active_effects if not (one.definition.hidden or one.item)]


def shown_labels(effects: Iterable[Effect], text: Translator) -> list[tuple[str, Effect]]:
    """The labels of the visible effects. Copies with the same formula label are listed once."""
    labels: dict[object, tuple[str, Effect]] = {}
    for effect in effects:
        if not effect.definition.hidden and not effect.is_suppressed:
            label = effect.label(text)
            labels[(effect.id, label) if effect.definition.label else effect] = label, effect
    return list(labels.values())
