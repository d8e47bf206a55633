"""The Cellar: a game in the manner of the tcod tutorial, with Cruor's effects added.

It has its own entities, fighters, actions and log, and it pickles its saves. Run it with
`python cellar.py`, and type `right`, `left` or `wait`. `quit` saves, and the next start resumes.
"""

from __future__ import annotations

import lzma
import pickle
import sys
from pathlib import Path

from adapter import Rules

import cruor

SAVE = Path("cellar.sav")
WIDTH = 14
STEPS = {"left": -1, "right": 1, "wait": 0}


class Fighter:
    """The tutorial's component. Its HP now lives in `body`, where the effects can reach it."""

    def __init__(self, name: str, hp: int, defense: int, power: int, inflicts: str) -> None:
        self.body = cruor.Creature(name, hp, {"defense": defense, "strength": power})
        self.inflicts = inflicts

    @property
    def defense(self) -> int:
        return self.body.stat("defense")

    @property
    def power(self) -> int:
        return self.body.stat("strength")


class Entity:
    def __init__(self, x: int, char: str, fighter: Fighter) -> None:
        self.x, self.char, self.fighter = x, char, fighter

    @property
    def is_alive(self) -> bool:
        return self.fighter.body.is_alive


class BumpAction:
    """A step, or an attack on whoever is in the way."""

    def __init__(self, entity: Entity, dx: int) -> None:
        self.entity, self.dx = entity, dx

    def perform(self, engine: Engine) -> None:
        x = self.entity.x + self.dx
        target = next((one for one in engine.living if one.x == x), None)
        if target is None:
            self.entity.x = max(0, min(x, WIDTH - 1))
        elif (target is engine.player) != (self.entity is engine.player):
            mine, theirs = self.entity.fighter, target.fighter
            damage = max(0, mine.power - theirs.defense)
            engine.log.append(f"{mine.body.name} attacks {theirs.body.name} for {damage} HP.")
            engine.rules.strike(mine.body, theirs.body, damage, mine.inflicts)


class Engine:
    def __init__(self) -> None:
        self.player = Entity(0, "@", Fighter("Player", 30, 1, 4, "bleed"))
        self.entities = [
            self.player,
            Entity(3, "s", Fighter("Spider", 10, 0, 2, "poison")),
            Entity(13, "a", Fighter("Adder", 12, 1, 2, "venom")),
        ]
        self.log: list[str] = []
        self.rules = Rules(self.log)
        self.rules.listen(cruor.Death, self.die)

    @property
    def living(self) -> list[Entity]:
        return [entity for entity in self.entities if entity.is_alive]

    @property
    def is_over(self) -> bool:
        return not self.player.is_alive or self.living == [self.player]

    def die(self, death: cruor.Death) -> None:
        """A blow or a tick has killed someone."""
        killer = "" if death.actor is None else f" {death.actor.name} gets the credit."
        self.log.append(f"{death.target.name} is dead!{killer}")

    def play_round(self, dx: int) -> None:
        for entity in self.living:
            if cruor.begin_turn(entity.fighter.body, self.rules):
                chase = 1 if entity.x < self.player.x else -1
                BumpAction(entity, dx if entity is self.player else chase).perform(self)
            cruor.end_turn(entity.fighter.body, self.rules)

    def render(self) -> None:
        row = ["."] * WIDTH
        for entity in sorted(self.entities, key=lambda one: one.is_alive):
            row[entity.x] = entity.char if entity.is_alive else "%"
        statuses = (self.rules.status(entity.fighter.body) for entity in self.living)
        print(*self.log, " | ".join(["".join(row), *statuses]), sep="\n")
        self.log.clear()


def main() -> None:
    engine: Engine = pickle.loads(lzma.decompress(SAVE.read_bytes())) if SAVE.exists() else Engine()
    engine.render()
    for order in map(str.strip, sys.stdin):
        if order == "quit":
            break
        if order not in STEPS:
            print(f"Type {', '.join(STEPS)} or quit.")
            continue
        engine.play_round(STEPS[order])
        engine.render()
        if engine.is_over:
            print("The cellar is clear." if engine.player.is_alive else "You died.")
            SAVE.unlink(missing_ok=True)
            return
    SAVE.write_bytes(lzma.compress(pickle.dumps(engine)))


if __name__ == "__main__":
    main()
