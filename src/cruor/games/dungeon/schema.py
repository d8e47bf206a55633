"""The dungeon's sections of the mod format are those of any roguelike."""

from cruor.roguelike.sections import SECTIONS

__all__ = ["SECTIONS"]
