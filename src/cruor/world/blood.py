"""A context with a map: an effect knows how much blood is lost, and this knows where."""

from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Event, Move
from cruor.world.level import Level


class MapContext(Context):
    def __init__(self, level: Level, *, seed: int = 0) -> None:
        super().__init__(seed=seed)
        self.enter(level)

    def enter(self, level: Level) -> None:
        """Make this the level on which things happen."""
        self.world = self.level = level
        self.outreach.clear()
        for creature in level.positions:
            self.admit(creature)

    def add_blood(self, creature: Creature, amount: int) -> None:
        super().add_blood(creature, amount)
        cell = self.level.position(creature)
        if cell is not None and amount > 0:
            self.level.stain(cell)

    def witness(self, event: Event) -> None:
        # Every event comes this way, and `super()` is slow.
        Context.witness(self, event)
        if isinstance(event, Move) and event.target.has_flag("dripping"):
            self.level.stain(event.origin)
