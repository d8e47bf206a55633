"""The live half of an effect: one dose on one creature."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from cruor.rules.errors import FormulaError
from cruor.rules.events import TRIGGERS, Event
from cruor.rules.limits import FOREVER, bounded, total, whole
from cruor.rules.words import Wording

if TYPE_CHECKING:
    from cruor.rules.context import Context
    from cruor.rules.creature import Creature
    from cruor.rules.effects.definition import EffectDefinition, Reading

#: The numbers that every effect has, beside its own variables.
DOSE_NUMBERS = ("turns", "power", "stacks")
Method = TypeVar("Method")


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
        is_given = any(one.from_aura and one.id == self.id for one in target.index.outreach)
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
