"""The map generators, by the names that a level's `generator` uses.

`draft.py` has their interface, and `sections/generators.py` declares their options for YAML.
"""

from collections.abc import Callable

from cruor.roguelike.mapgen.draft import Room
from cruor.roguelike.mapgen.generators import caves, grown, halls, maze, rooms

GENERATORS: dict[str, Callable[..., list[Room]]] = {
    "rooms": rooms.dig,
    "caves": caves.dig,
    "grown": grown.dig,
    "halls": halls.dig,
    "maze": maze.dig,
}
