"""The baselines: effects as a student would write them, with no engine."""

from collections.abc import Callable
from typing import Any

from cruor import Context

#: `hurt` or `heal`: either Cruor's, or one of those below.
HpChange = Callable[[Any, int, Context], int]


class Beast:
    def __init__(self, name: str, max_hp: int, stats: dict[str, int], hp: int) -> None:
        self.name, self.max_hp, self.stats, self.hp = name, max_hp, stats, hp
        self.is_alive = True
        self.effects: list[Effect] = []

    def stat(self, name: str) -> int:
        total = self.stats[name]
        for effect in self.effects:
            total += effect.modifier(name)
        return total


def hurt(target: Beast, amount: int, ctx: Context) -> int:
    was_wounded = target.hp * 4 < target.max_hp
    lost = min(amount, target.hp)
    target.hp -= lost
    if target.hp == 0:
        target.is_alive = False
    elif not was_wounded and target.hp * 4 < target.max_hp:
        ctx.say("combat.wounded", name=target.name)
    return lost


def heal(target: Beast, amount: int, ctx: Context) -> int:
    gained = min(amount, target.max_hp - target.hp)
    target.hp += gained
    return gained


class Effect:
    def __init__(self, id: str, turns: int, change_hp: HpChange = hurt) -> None:
        self.id, self.turns, self.power, self.stacks = id, turns, 1, 1
        self.change_hp = change_hp

    def on_turn(self, target: Any, ctx: Context) -> None:
        pass

    def modifier(self, stat: str) -> int:
        return 0


class Poison(Effect):
    def on_turn(self, target: Any, ctx: Context) -> None:
        amount = self.stacks * self.power
        ctx.say(f"fx.tick.{self.id}", name=target.name, n=amount)
        self.change_hp(target, amount, ctx)


class Bleed(Effect):
    def on_turn(self, target: Any, ctx: Context) -> None:
        amount = self.stacks * self.power
        ctx.say("fx.tick.bleed", name=target.name, n=amount)
        self.change_hp(target, amount, ctx)
        ctx.add_blood(target, amount)


class Regen(Effect):
    def on_turn(self, target: Any, ctx: Context) -> None:
        gained = self.change_hp(target, self.power, ctx)
        if gained:
            ctx.say("fx.tick.regen", name=target.name, n=gained)


class Rage(Effect):
    def modifier(self, stat: str) -> int:
        if stat == "strength":
            return self.power
        return -2 if stat == "defense" else 0


class Shield(Effect):
    def modifier(self, stat: str) -> int:
        return self.power if stat == "defense" else 0


class Chill(Effect):
    def modifier(self, stat: str) -> int:
        return -2 * self.stacks if stat == "agility" else 0


class Scales(Effect):
    def modifier(self, stat: str) -> int:
        return 2 * self.stacks if stat == "defense" else 0


class Rust(Effect):
    def modifier(self, stat: str) -> int:
        return -1 if stat == "defense" else 0


def tick(target: Any, effects: list[Effect], ctx: Context) -> None:
    for effect in list(effects):
        if not target.is_alive:
            break
        effect.on_turn(target, ctx)
        effect.turns -= 1
        if effect.turns == 0:
            effects.remove(effect)
            ctx.say(f"fx.off.{effect.id}", name=target.name, n=effect.stacks)
