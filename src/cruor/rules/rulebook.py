"""The definitions that the rules look up by id."""

from collections.abc import Mapping
from operator import getitem
from typing import TypeVar

from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability, Combat, ItemKind, Terrain
from cruor.rules.effect import Effect, EffectDefinition
from cruor.rules.errors import UnknownNameError
from cruor.rules.events import TRIGGERS, Trigger
from cruor.rules.projectiles.projectile import Projectile
from cruor.rules.shared import Recipe, Shared

T = TypeVar("T")


class Table(Shared, dict[str, T]):
    """Definitions by id. Asking for one that isn't there gets a "did you mean"."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def __missing__(self, id: str) -> T:
        raise UnknownNameError(self.kind, id, self)


class Rulebook(Shared):
    """The loader fills one of these, and nothing changes it afterwards."""

    def __init__(self) -> None:
        self.effects: Table[EffectDefinition] = Table("effect")
        self.items: Table[ItemKind] = Table("item")
        self.abilities: Table[Ability] = Table("ability")
        self.terrain: Table[Terrain] = Table("terrain")
        self.projectiles: Table[Projectile] = Table("projectile")
        self.rules: Table[Combat] = Table("set of rules")
        #: For each slot, how many of it a creature has.
        self.slots: Table[int] = Table("slot")
        #: The stats that mods declare, each with the base of a creature that gives none.
        self.stats: Table[int] = Table("stat")
        #: Cruor's triggers, and any that the game adds.
        self.triggers: Mapping[str, Trigger] = TRIGGERS

    def set_recipe(self, recipe: Recipe) -> None:
        """Make it and its definitions picklable, given a call that returns the same rulebook."""
        self.recipe = recipe
        for name, table in vars(self).items():
            if isinstance(table, Table):
                table.recipe = getattr, (self, name)
                for id, definition in table.items():
                    if isinstance(definition, Shared):
                        object.__setattr__(definition, "recipe", (getitem, (table, id)))

    @property
    def combat(self) -> Combat:
        return self.rules["combat"]

    @property
    def stun_guard(self) -> int:
        return self.combat.stun_guard

    def make_effect(
        self,
        id: str,
        *,
        turns: int | None = None,
        power: int | None = None,
        stacks: int | None = None,
        source: Creature | None = None,
        variables: Mapping[str, float] | None = None,
    ) -> Effect:
        """A new dose. What is left out comes from the effect's definition."""
        definition = self.effects[id]
        if source is not None and not isinstance(source, Creature):
            raise TypeError(f"the source of an effect is a Creature, not {source!r}")
        effect = definition.effect_class(definition)
        effect.source = source
        for name, number in (("turns", turns), ("power", power), ("stacks", stacks)):
            if number is None:
                continue
            if isinstance(number, bool) or not isinstance(number, int):
                raise TypeError(f"{name} must be a whole number, not {number!r}")
            if number < 1 and name != "power":
                raise ValueError(f"{name} must be at least 1, not {number}")
            effect.put(name, number)
        for name, value in (variables or {}).items():
            if name not in effect.variables:
                raise UnknownNameError(f"variable of '{id}'", name, effect.variables)
            effect.put(name, value)
        return effect
