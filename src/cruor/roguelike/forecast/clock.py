"""Passes time for one copy in a sandbox, in the order that `scheduler.py` has in play."""

from cruor.roguelike.actors import Actor, Hero
from cruor.roguelike.environments import tick_environments
from cruor.roguelike.forecast.sandbox import Sandbox
from cruor.roguelike.level import Level
from cruor.roguelike.recovery import begin_heros_turn
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.creature import Creature
from cruor.rules.turns import begin_turn, end_turn


class Clock:
    """Nobody else acts. Once a round, monsters look and the level's and the run's effects tick."""

    def __init__(
        self, creature: Creature, sandbox: Sandbox, turn: int, *, ages_ground: bool = False
    ) -> None:
        """`turn` is the number of the hero's current turn, on which her recovery depends."""
        self.creature, self.sandbox = creature, sandbox
        self._turn, self._ages_ground = turn, ages_ground
        if isinstance(creature, Actor) and not isinstance(creature, Hero):
            # The hero doesn't know how long a monster's last action took.
            creature.energy = max(creature.energy, 0)

    def next_turn(self) -> bool:
        """Go on to the creature's next turn, and return whether it may act in it.

        The hero is in the middle of a turn before and after this. A monster is between two.
        """
        creature, sandbox = self.creature, self.sandbox
        if isinstance(creature, Hero):
            end_turn(creature, sandbox)
            sandbox.notice_as_hero()
            sandbox.settle()
            self._wait_for_turn()
            self._turn += 1
            sandbox.notice_as_hero()
            can_act = creature.is_alive and begin_heros_turn(creature, sandbox, self._turn)
            sandbox.settle()
            return can_act and creature.is_alive
        self._wait_for_turn()
        can_act = begin_turn(creature, sandbox)
        end_turn(creature, sandbox)
        return can_act

    def _wait_for_turn(self) -> None:
        creature = self.creature
        if not isinstance(creature, Actor):
            self._pass_round()
            return
        while creature.is_alive and not creature.take_turn():
            self._pass_round()
            creature.gain_energy()

    def _pass_round(self) -> None:
        sandbox = self.sandbox
        if isinstance(self.creature, Hero):
            sandbox.notice_as_monsters()
        if count := sum(len(bearer.index.tick_order) for bearer in sandbox.environments):
            sandbox.rng.spend(count)
            tick_environments(sandbox)
        if isinstance(self.creature, Hero):
            sandbox.settle()
        if self._ages_ground:
            self._age_ground()

    def _age_ground(self) -> None:
        """Pass a round on its cell alone, in which a fire may die, or a glowing floor erupt."""
        world = self.sandbox.world
        cell = world.position(self.creature)
        if cell is None or all(terrain.lasts for terrain, _ in world.ground(cell)):
            return
        patch = Level.from_rows(["."])
        for terrain, amount in world.ground(cell):
            patch.set_ground((0, 0), terrain, amount)
            world.set_ground(cell, terrain, 0)
        pass_round(patch, self.sandbox.rng)
        for terrain, amount in patch.ground((0, 0)):
            world.set_ground(cell, terrain, amount)
