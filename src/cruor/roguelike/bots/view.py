"""What a bot may know in one turn: only what the screen shows."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cruor.roguelike.dungeon import Dungeon
from cruor.rules.abilities import is_advised
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability, ItemKind, Terrain
from cruor.rules.effect import shown_effects
from cruor.rules.world import DIRECTIONS, Cell, World
from cruor.runs.game import Command


class View(World):
    """The level without what the hero can't see, so that even a `when` formula can't read that."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, self.level, self.hero = dungeon, dungeon.level, dungeon.hero
        self.here = dungeon.cell_of(self.hero)
        #: These are all nearest first. The foes are the enemies who are awake.
        self.in_sight = dungeon.in_sight()
        self.enemies = [one for one in self.in_sight if not self.hero.is_ally_of(one)]
        self.foes = list(filter(dungeon.is_foe, self.in_sight))
        self._occupants: dict[Cell, Creature] = {
            dungeon.cell_of(one): one for one in (self.hero, *self.in_sight)
        }

    @property
    def floor_number(self) -> int:
        return self.dungeon.floor.number

    def position(self, creature: Creature) -> Cell | None:
        return self.level.position(creature) if creature in self._occupants.values() else None

    def occupant(self, cell: Cell) -> Creature | None:
        return self._occupants.get(cell)

    def is_open(self, cell: Cell) -> bool:
        return self.level.is_open(cell) and self.level.seen.item(cell)

    def ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        return self.level.known_ground(cell)

    def has_fresh_blood(self, cell: Cell) -> bool:
        return self.level.has_fresh_blood(cell) and self.dungeon.ctx.view.visible.item(cell)

    def terrain(self, cell: Cell) -> list[Terrain]:
        return [terrain for terrain, _ in self.ground(cell)]

    def around(self, cell: Cell) -> list[Cell]:
        """The open cells that are one step away."""
        near = ((cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS)
        return list(filter(self.is_open, near))

    def is_safe(self, cell: Cell) -> bool:
        return not any(terrain.endangers(self.hero) for terrain in self.hazards(cell))

    def hazards(self, cell: Cell) -> Iterator[Terrain]:
        """Those on a cell, and those that it is about to become, as grass does beside fire."""
        for terrain in self.terrain(cell):
            if terrain.hazard:
                yield terrain
            for reaction in terrain.reacts:
                result = terrain.relatives.get(reaction.becomes or "")
                if result is not None and result.hazard:
                    cells = [cell, *self.around(cell)] if reaction.reach else [cell]
                    agents = [one.tags for near in cells for one in self.terrain(near)]
                    agents += [effect.tags for effect in shown_effects(self.hero)]
                    if any(map(reaction.agents.matches, agents)):
                        yield result

    def step_to(self, cell: Cell) -> Command:
        return ("move", cell[0] - self.here[0], cell[1] - self.here[1])

    def advises(self, thing: Ability | ItemKind, other: Creature | None) -> bool:
        """Whether its `when` holds. Having none counts as yes."""
        return thing.when is None or is_advised(thing.when, thing, self.hero, other, self._context)

    @cached_property
    def _context(self) -> Context:
        context = Context()
        context.world = self
        return context
