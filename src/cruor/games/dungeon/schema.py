"""The dungeon's sections of the mod format are those of any roguelike."""

from cruor.content.mod_games import ROGUELIKE
from cruor.roguelike.sections import SECTIONS

__all__ = ["BASES", "SECTIONS"]

BASES = (ROGUELIKE,)
