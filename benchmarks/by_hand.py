"""The baselines: effects as a student would write them. Nothing here uses Cruor."""


class Quiet:
    """Counts blood, and drops every message."""

    def __init__(self) -> None:
        self.blood = 0

    def say(self, key: str, **args: object) -> None:
        pass

    def add_blood(self, amount: int) -> None:
        self.blood += amount


class Beast:
    def __init__(self, name: str, max_hp: int, stats: dict[str, int], hp: int) -> None:
        self.name, self.max_hp, self.stats, self.hp = name, max_hp, stats, hp
        self.effects: list[Effect] = []

    def is_alive(self) -> bool:
        return self.hp > 0

    def is_heavily_wounded(self) -> bool:
        return self.hp * 4 < self.max_hp

    def stat(self, name: str) -> int:
        total = self.stats[name]
        for effect in self.effects:
            total += effect.modifier(name)
        return total


def hurt(target: Beast, amount: int, ctx: Quiet) -> None:
    was_wounded = target.is_heavily_wounded()
    target.hp = max(target.hp - amount, 0)
    if target.is_alive() and not was_wounded and target.is_heavily_wounded():
        ctx.say("combat.wounded", name=target.name)


class Effect:
    def __init__(self, id: str, turns: int) -> None:
        self.turns, self.power, self.stacks = turns, 1, 1
        self.message = f"fx.tick.{id}"

    def on_turn(self, target: Beast, ctx: Quiet) -> None:
        pass

    def modifier(self, stat: str) -> int:
        return 0


class Poison(Effect):
    def on_turn(self, target: Beast, ctx: Quiet) -> None:
        ctx.say(self.message, name=target.name, n=self.power)
        hurt(target, self.power, ctx)


class Bleed(Effect):
    def on_turn(self, target: Beast, ctx: Quiet) -> None:
        amount = self.stacks * self.power
        ctx.say(self.message, name=target.name, n=amount)
        hurt(target, amount, ctx)
        ctx.add_blood(amount)


class Regen(Effect):
    def on_turn(self, target: Beast, ctx: Quiet) -> None:
        gained = min(self.power, target.max_hp - target.hp)
        target.hp += gained
        if gained:
            ctx.say(self.message, name=target.name, n=gained)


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


def tick(target: Beast, ctx: Quiet) -> None:
    for effect in target.effects[:]:
        if not target.is_alive():
            return
        effect.on_turn(target, ctx)
        effect.turns -= 1
        if effect.turns <= 0:
            target.effects.remove(effect)
