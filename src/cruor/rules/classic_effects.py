"""Six effects written in Python. Their numbers are in data/core/effects.yaml."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect, changes_only
from cruor.rules.health import hurt_by_effect


class BleedEffect(Effect):
    """Each stack costs HP each turn, and spills that much blood."""

    def on_turn(self, target: Creature, ctx: Context) -> None:
        amount = self.stacks * self.power
        hurt_by_effect(target, amount, ctx, self)
        ctx.add_blood(target, amount)


class PoisonEffect(Effect):
    """Costs HP each turn."""

    def on_turn(self, target: Creature, ctx: Context) -> None:
        hurt_by_effect(target, self.stacks * self.power, ctx, self)


class StunEffect(Effect):
    """Takes the bearer's turn. Its `cannot_act` flag does the work: `begin_turn` reads it."""


class RageEffect(Effect):
    """Trades defense for strength."""

    @changes_only("strength", "defense")
    def modifier(self, stat: str) -> float:
        if stat == "strength":
            return self.power
        if stat == "defense":
            return -self.get("defense_lost")
        return 0


class ShieldEffect(Effect):
    """Adds its power to defense."""

    @changes_only("defense")
    def modifier(self, stat: str) -> float:
        return self.power if stat == "defense" else 0


class ChillEffect(Effect):
    """Each stack lowers agility."""

    @changes_only("agility")
    def modifier(self, stat: str) -> float:
        return -self.get("agility_lost") * self.stacks if stat == "agility" else 0


CLASSIC_EFFECTS: tuple[type[Effect], ...] = (
    BleedEffect, PoisonEffect, StunEffect, RageEffect, ShieldEffect, ChillEffect,
)  # fmt: skip
#: The variables that these classes read, which a definition that picks one must have.
NEEDED_VARIABLES = {RageEffect: "defense_lost", ChillEffect: "agility_lost"}
