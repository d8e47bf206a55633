"""Passes a round on a level: its scent fades, and its terrain changes as in `rules/rounds.py`."""

from cruor.roguelike.level import Level, Tile
from cruor.rules.dice import Dice
from cruor.rules.rounds import TerrainRound
from cruor.rules.world import Cell


def pass_round(level: Level, dice: Dice, rounds: int = 1) -> None:
    """Fades blood and terrain by all the `rounds`, but lets terrain react and drift only once."""

    def lets_drift(cell: Cell) -> bool:
        return level.tile(cell) not in (Tile.WALL, Tile.DOOR) and cell not in level.blocked

    level.scent.round += rounds - 1
    level.scent.pass_round()
    TerrainRound(level, lambda: level.cells_with, lets_drift).run(dice, rounds)
