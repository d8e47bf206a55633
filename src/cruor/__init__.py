"""Cruor: a roguelike engine built round its status effects. docs/api.md describes these names."""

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
from cruor.rules.turns import Outcome, begin_turn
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
