"""The end of a round, in which terrain reacts, drifts and fades.

Each phase reads the whole map before changing it, so fire spreads one cell a round in every
direction. Cells are processed in sorted order, so that a loaded game behaves the same.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from cruor.rules.context import Context
from cruor.rules.definitions import Reaction, Terrain
from cruor.rules.dice import Dice
from cruor.rules.lifecycle import tick_effects
from cruor.rules.projectiles.transfers import tick_moves
from cruor.rules.world import DIRECTIONS, Cell, World

TerrainCells: TypeAlias = Mapping[Terrain, set[Cell]]

_SIDES = DIRECTIONS[:4]


def end_round(ctx: Context) -> None:
    """Pass a round on any `World`. Call this once everyone has had a turn."""
    world = ctx.world
    if type(world).ground is not World.ground and type(world).all_cells is World.all_cells:
        raise TypeError(f"{type(world).__name__} needs all_cells() for its ground to change")
    tick_effects(ctx.level_bearer, ctx)
    tick_effects(ctx.run_bearer, ctx)
    TerrainRound(world, partial(_find_terrain, world), world.is_open).run(ctx.rng)
    tick_moves(ctx)


def _find_terrain(world: World) -> TerrainCells:
    cells: dict[Terrain, set[Cell]] = {}
    for cell in world.all_cells():
        for terrain, amount in world.ground(cell):
            if amount > 0:
                cells.setdefault(terrain, set()).add(cell)
    return cells


@dataclass(frozen=True, slots=True)
class TerrainRound:
    """One round's changes to the terrain of a map."""

    world: World
    #: Returns the cells that each terrain covers now.
    terrain_cells: Callable[[], TerrainCells]
    #: Whether terrain such as gas can drift into a cell.
    lets_drift: Callable[[Cell], bool]

    def run(self, dice: Dice, rounds: int = 1) -> None:
        """Terrain fades by all the `rounds`, but reacts and drifts only once."""
        self._react(dice)
        for terrain in _by_id(self.terrain_cells()):
            if terrain.drifts:
                self._drift(terrain)
        for terrain in _by_id(self.terrain_cells()):
            if terrain.fades:
                self._fade(terrain, rounds)

    def _amount(self, cell: Cell, terrain: Terrain) -> int:
        for kind, amount in self.world.ground(cell):
            if kind is terrain:
                return amount
        return 0

    def _set(self, cell: Cell, terrain: Terrain, amount: int) -> None:
        self.world.set_ground(cell, terrain, max(0, min(amount, terrain.max_amount)))

    def _react(self, dice: Dice) -> None:
        cells = self.terrain_cells()
        changes: dict[tuple[Cell, Terrain], Reaction] = {}
        for terrain in _by_id(cells):
            for reaction in terrain.reacts:
                for cell in sorted(_exposed(cells, terrain, reaction)):
                    if (cell, terrain) not in changes and dice.chance(reaction.chance):
                        changes[cell, terrain] = reaction
        for cell, terrain in changes:
            self._set(cell, terrain, 0)
        for (cell, terrain), reaction in changes.items():
            if reaction.becomes is not None:
                product = terrain.relatives[reaction.becomes]
                self._set(cell, product, max(self._amount(cell, product), reaction.amount))

    def _drift(self, terrain: Terrain) -> None:
        """Each cell passes a fifth of the difference to each orthogonal neighbour that has less."""
        amounts = {cell: self._amount(cell, terrain) for cell in self.terrain_cells()[terrain]}
        flow: Counter[Cell] = Counter()
        for (x, y), amount in sorted(amounts.items()):
            for dx, dy in _SIDES:
                if self.lets_drift(side := (x + dx, y + dy)):
                    share = max(amount - amounts.get(side, 0), 0) // (len(_SIDES) + 1)
                    flow[x, y] -= share
                    flow[side] += share
        for cell, change in flow.items():
            if change:
                self._set(cell, terrain, amounts.get(cell, 0) + change)

    def _fade(self, terrain: Terrain, rounds: int) -> None:
        for cell in sorted(self.terrain_cells()[terrain]):
            left = self._amount(cell, terrain) - terrain.fades * rounds
            self._set(cell, terrain, left)
            if left <= 0 and terrain.leaves is not None:
                remains = terrain.relatives[terrain.leaves]
                self._set(cell, remains, max(self._amount(cell, remains), 1))


def _by_id(cells: TerrainCells) -> list[Terrain]:
    return sorted(cells, key=lambda terrain: terrain.id)


def _exposed(cells: TerrainCells, terrain: Terrain, reaction: Reaction) -> set[Cell]:
    """The terrain's cells that are within reach of an agent of the reaction."""
    own, exposed = cells[terrain], set()
    for agent, covered in cells.items():
        if agent is not terrain and reaction.agents.matches(agent.tags):
            # Either may be a lake, so the smaller of the two says which cells can matter.
            near = covered & _widened(own, reaction.reach) if len(own) < len(covered) else covered
            exposed |= own & _widened(near, reaction.reach)
    return exposed


def _widened(cells: set[Cell], reach: int) -> set[Cell]:
    """The cells, and with a reach of 1 their neighbours too."""
    if not reach:
        return cells
    return cells | {(x + dx, y + dy) for x, y in cells for dx, dy in DIRECTIONS}
