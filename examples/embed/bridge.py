"""The Bridge: a tiny game with its own creatures, map and loop, and Cruor's effects.

Run it with `python bridge.py`. One way to win is: fire, root, wait, wait, fire, hit, hit, hit.
"""

from collections.abc import Iterator
from pathlib import Path

import cruor

LENGTH = 7
SPELLS = {"fire": ("burn", 3), "root": ("rooted", 1)}
STEPS = {"left": -1, "right": 1}
ORDERS = (*STEPS, "hit", *SPELLS, "wait")


class Fighter(cruor.Creature):
    """A creature with this game's own state."""

    def __init__(self, name: str, hp: int, strength: int, plank: int, spells: int = 0) -> None:
        super().__init__(name, hp, {"strength": strength}, side=name)
        self.plank = plank
        self.spells = spells


class Bridge(cruor.World):
    """The map, so that moves and auras work. It is one row of planks."""

    def __init__(self, *fighters: Fighter) -> None:
        self.fighters = fighters

    def position(self, creature: cruor.Creature) -> tuple[int, int] | None:
        return (creature.plank, 0) if isinstance(creature, Fighter) else None

    def occupant(self, cell: tuple[int, int]) -> Fighter | None:
        return next((one for one in self.fighters if self.position(one) == cell), None)

    def is_open(self, cell: tuple[int, int]) -> bool:
        return cell[1] == 0 and 0 <= cell[0] < LENGTH

    def place(self, creature: cruor.Creature, cell: tuple[int, int]) -> None:
        if isinstance(creature, Fighter):
            creature.plank = cell[0]


class Narrator(cruor.Context):
    """Prints what the rules say."""

    def __init__(self, content: cruor.Content) -> None:
        super().__init__(seed=1)
        self.text = content.text("en")

    def say(self, key: str, /, **args: cruor.Argument) -> None:
        print("   ", self.text(key, **args))


class Game:
    def __init__(self) -> None:
        self.content = cruor.load_content(mods=[Path(__file__).with_name("bridge.yaml")])
        self.witch = Fighter("Witch", hp=20, strength=6, plank=0, spells=3)
        self.troll = Fighter("Troll", hp=26, strength=7, plank=LENGTH - 2)
        self.ctx = Narrator(self.content)
        self.ctx.world = Bridge(self.witch, self.troll)
        cruor.apply_effect(self.troll, self.content.make_effect("stench"), self.ctx)

    def play(self, orders: Iterator[str]) -> str:
        witch, troll = self.witch, self.troll
        while witch.is_alive and troll.is_alive:
            if cruor.begin_turn(witch, self.ctx):
                self.draw()
                if (order := next(orders, None)) is None:
                    return "The witch goes home."
                self.obey(order)
            if cruor.begin_turn(troll, self.ctx):
                self.advance(troll, witch, -1)
        return "The witch crosses the bridge." if witch.is_alive else "The troll keeps its bridge."

    def obey(self, order: str) -> None:
        witch, troll = self.witch, self.troll
        if order in STEPS:
            cruor.move(witch, STEPS[order], 0, self.ctx)
        elif order == "hit":
            self.advance(witch, troll, 1)
        elif order in SPELLS and not witch.spells:
            print("    The witch has no spells left.")
        elif order in SPELLS:
            witch.spells -= 1
            id, power = SPELLS[order]
            dose = self.content.make_effect(id, power=power, source=witch)
            cruor.apply_effect(troll, dose, self.ctx)

    def advance(self, fighter: Fighter, foe: Fighter, step: int) -> None:
        """Strike, or come nearer. A blow follows this game's rule: it does its strength."""
        if fighter.plank + step == foe.plank:
            cruor.attack(fighter, foe, self.ctx, self.content, damage=fighter.stat("strength"))
        else:
            cruor.move(fighter, step, 0, self.ctx)

    def draw(self) -> None:
        planks, figures = ["="] * LENGTH, []
        for one in (self.witch, self.troll):
            planks[one.plank] = str(one.name)[0]
            labels = [effect.label(self.ctx.text) for effect in one.effects]
            figures.append(" ".join([f"{one.name} {one.hp}/{one.max_hp}", *labels]))
        print("".join(planks), *figures, sep="   ")


def typed_orders() -> Iterator[str]:
    try:
        while True:
            if (order := input(f"{', '.join(ORDERS)}? ").strip()) in ORDERS:
                yield order
    except (EOFError, KeyboardInterrupt):
        print()


if __name__ == "__main__":
    print(Game().play(typed_orders()))
