"""Cruor: a roguelike engine built round its status effects.

This module exports the public API, which docs/api.md describes. The packages are listed from the
lowest layer up, and each imports only those listed before it:

rules      creatures, effects, events and commands, in plain Python
script     the language of formulas and scripts
text       translations and message templates
content    reads YAML mods into definitions
runs       saves, replays, scores and settings
roguelike  levels, turns, the inventory, monster AI and forecasts
ui         the terminal, scenes and widgets
games      the bundled games
tools      checking, testing and simulating mods
cli        the `cruor` command
"""

from cruor.api import load_content
from cruor.content.content import Content
from cruor.content.yaml.errors import ContentError
from cruor.rules.abilities import cast
from cruor.rules.attacks import attack
from cruor.rules.classic_effects import (
    BleedEffect,
    ChillEffect,
    PoisonEffect,
    RageEffect,
    ShieldEffect,
    StunEffect,
)
from cruor.rules.context import Context, Log, Quiet
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.health import heal, hurt
from cruor.rules.items import equip, use_item
from cruor.rules.lifecycle import apply_effect, remove_effect, tick_effects
from cruor.rules.moves import move
from cruor.rules.save import creature_to_data, effect_from_data, effect_to_data, restore_creature
from cruor.rules.turns import Outcome, begin_turn, end_turn
from cruor.rules.world import World

__all__ = [
    "BleedEffect",
    "ChillEffect",
    "Content",
    "ContentError",
    "Context",
    "Creature",
    "Effect",
    "Log",
    "Outcome",
    "PoisonEffect",
    "Quiet",
    "RageEffect",
    "ShieldEffect",
    "StunEffect",
    "World",
    "apply_effect",
    "attack",
    "begin_turn",
    "cast",
    "creature_to_data",
    "effect_from_data",
    "effect_to_data",
    "end_turn",
    "equip",
    "heal",
    "hurt",
    "load_content",
    "move",
    "remove_effect",
    "restore_creature",
    "tick_effects",
    "use_item",
]
