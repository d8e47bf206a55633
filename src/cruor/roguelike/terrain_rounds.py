"""Passes a round on a level: its scent fades, and its terrain changes as in `rules/rounds.py`."""

from cruor.roguelike.level import Level
from cruor.rules.dice import Dice
from cruor.rules.rounds import TerrainRound


def pass_round(level: Level, dice: Dice, rounds: int = 1) -> None:
    """Fades blood and terrain by all the `rounds`, but lets terrain react and drift only once."""
    level.scent.pass_round(rounds)
    TerrainRound(level, lambda: level.cells_with, lambda cell: not level.is_solid(cell)).run(
        dice, rounds
    )
