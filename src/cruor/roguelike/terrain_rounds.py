"""Updates the terrain each round: it reacts, drifts and fades.

Each phase reads the whole level before changing it, so fire spreads one cell a round in every
direction. Cells are processed in sorted order, so that a loaded game behaves the same.
"""

from collections import Counter

from cruor.roguelike.level import Level, Tile
from cruor.rules.definitions import Reaction, Terrain
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS, Cell

_SIDES = DIRECTIONS[:4]


def pass_round(level: Level, dice: Dice, rounds: int = 1) -> None:
    """Fades blood and terrain by all the `rounds`, but lets terrain react and drift only once."""
    level.scent.round += rounds - 1
    level.scent.pass_round()
    _react(level, dice)
    for terrain in _kinds(level):
        if terrain.drifts:
            _drift(level, terrain)
    for terrain in _kinds(level):
        if terrain.fades:
            _fade(level, terrain, rounds)


def _kinds(level: Level) -> list[Terrain]:
    return sorted(level.cells_with, key=lambda terrain: terrain.id)


def _react(level: Level, dice: Dice) -> None:
    changes: dict[tuple[Cell, Terrain], Reaction] = {}
    for terrain in _kinds(level):
        for reaction in terrain.reacts:
            for cell in sorted(_exposed(level, terrain, reaction)):
                if (cell, terrain) not in changes and dice.chance(reaction.chance):
                    changes[cell, terrain] = reaction
    for cell, terrain in changes:
        level.set_ground(cell, terrain, 0)
    for (cell, terrain), reaction in changes.items():
        if reaction.becomes is not None:
            product = terrain.relatives[reaction.becomes]
            level.set_ground(cell, product, max(level.amount(cell, product), reaction.amount))


def _exposed(level: Level, terrain: Terrain, reaction: Reaction) -> set[Cell]:
    """Returns the terrain's cells that are within reach of an agent of the reaction."""
    reach = [(0, 0), *DIRECTIONS[: 8 * reaction.reach]]
    return level.cells_with[terrain] & {
        (x + dx, y + dy)
        for agent, cells in level.cells_with.items()
        if agent is not terrain and reaction.agents.matches(agent.tags)
        for x, y in cells
        for dx, dy in reach
    }


def _drift(level: Level, terrain: Terrain) -> None:
    """Spreads a terrain such as gas. Walls and closed doors block it.

    Each cell passes a fifth of the difference to each orthogonal neighbour that has less.
    """
    flow: Counter[Cell] = Counter()
    for x, y in sorted(level.cells_with[terrain]):
        for dx, dy in _SIDES:
            side = x + dx, y + dy
            if level.tile(side) not in (Tile.WALL, Tile.DOOR) and side not in level.blocked:
                excess = level.amount((x, y), terrain) - level.amount(side, terrain)
                share = max(excess, 0) // (len(_SIDES) + 1)
                flow[x, y] -= share
                flow[side] += share
    for cell, change in flow.items():
        if change:
            level.set_ground(cell, terrain, level.amount(cell, terrain) + change)


def _fade(level: Level, terrain: Terrain, rounds: int) -> None:
    for cell in sorted(level.cells_with[terrain]):
        left = level.amount(cell, terrain) - terrain.fades * rounds
        level.set_ground(cell, terrain, left)
        if left <= 0 and terrain.leaves is not None:
            remains = terrain.relatives[terrain.leaves]
            level.set_ground(cell, remains, max(level.amount(cell, remains), 1))
