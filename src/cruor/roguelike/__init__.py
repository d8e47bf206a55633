"""The turn-based roguelike, on which the dungeon is built.

`__all__` is its public API, which docs/making/roguelike.md describes. The modules are private:

State      dungeon (a run's levels and creatures), level, actors, kinds (definitions), growth
Levels     run_plan (which levels, and what each holds), pools (dealing), mapgen/,
           level_kinds (definitions), drawings (maps as text), doors (locks and secrets), altars
Time       run (performs a command), scheduler, energy, recovery, terrain_rounds, catching_up
Commands   commands (lists them all), movement, fleeing, shops, talk, allies, experience, wizard
Results    deaths, floors (changing level), quests, objectives, sightings, record, report,
           picks (what she took), build and notable_events (for the report)
Contexts   context, and its parts: hero_view, appearances, log (the message log), hp_history
Effects    environments (on a level and the run), game_rules (minds, polymorph, the run's end),
           elites
The map    sight, light, scent, spatial_index, paths (monsters), routes (the hero)
Memory     last_seen (where monsters were), places (what she can travel to)
Others     extending (what a game's Python adds),
           ai/ (monsters), bots/, forecast/, sections/ (the YAML format), save, level_save
"""

from importlib import import_module
from typing import TYPE_CHECKING

#: Each public name is imported when it is first used, since most of them load numpy and tcod.
_MODULES = {
    "Actor": "roguelike.actors",
    "Hero": "roguelike.actors",
    "Monster": "roguelike.actors",
    "CommandContext": "roguelike.context",
    "perform": "roguelike.commands",
    "Dungeon": "roguelike.dungeon",
    "Scheduler": "roguelike.energy",
    "command": "roguelike.extending",
    "Level": "roguelike.level",
    "Tile": "roguelike.level",
    "Draft": "roguelike.mapgen.draft",
    "Room": "roguelike.mapgen.draft",
    "generate_level": "roguelike.mapgen.own",
    "find_path": "roguelike.paths",
    "RoguelikeRun": "roguelike.run",
    "SECTIONS": "roguelike.sections",
    "field_of_view": "roguelike.sight",
    "Dice": "rules.dice",
    "Inventory": "rules.inventory",
    "teleport": "rules.moves",
    "Cell": "rules.world",
    "distance": "rules.world",
    "RoguelikeGame": "ui.roguelike.game",
}

if TYPE_CHECKING:
    from cruor.roguelike.actors import Actor, Hero, Monster
    from cruor.roguelike.commands import perform
    from cruor.roguelike.context import CommandContext
    from cruor.roguelike.dungeon import Dungeon
    from cruor.roguelike.energy import Scheduler
    from cruor.roguelike.extending import command
    from cruor.roguelike.level import Level, Tile
    from cruor.roguelike.mapgen.draft import Draft, Room
    from cruor.roguelike.mapgen.own import generate_level
    from cruor.roguelike.paths import find_path
    from cruor.roguelike.run import RoguelikeRun
    from cruor.roguelike.sections import SECTIONS
    from cruor.roguelike.sight import field_of_view
    from cruor.rules.dice import Dice
    from cruor.rules.inventory import Inventory
    from cruor.rules.moves import teleport
    from cruor.rules.world import Cell, distance
    from cruor.ui.roguelike.game import RoguelikeGame
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'cruor.roguelike' has no attribute {name!r}")
        return getattr(import_module(f"cruor.{_MODULES[name]}"), name)

    def __dir__():
        return [*globals(), *_MODULES]


__all__ = [
    "SECTIONS",
    "Actor",
    "Cell",
    "CommandContext",
    "Dice",
    "Draft",
    "Dungeon",
    "Hero",
    "Inventory",
    "Level",
    "Monster",
    "RoguelikeGame",
    "RoguelikeRun",
    "Room",
    "Scheduler",
    "Tile",
    "command",
    "distance",
    "field_of_view",
    "find_path",
    "generate_level",
    "perform",
    "teleport",
]
