"""The dungeon's sections of the mod format are those of any roguelike."""

from cruor.roguelike import SECTIONS

__all__ = ["BASES", "SECTIONS"]

BASES = ("roguelike",)
