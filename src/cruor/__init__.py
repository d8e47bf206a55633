"""Cruor: a roguelike engine built round its status effects. docs/api.md describes these names."""

from cruor.api import load_content
from cruor.content.content import Content
from cruor.content.faults import ContentError
from cruor.rules.abilities import cast
from cruor.rules.attacks import attack
from cruor.rules.codec import creature_to_data, effect_from_data, effect_to_data, restore_creature
from cruor.rules.context import Context, Log, Quiet
from cruor.rules.creature import Creature
from cruor.rules.effects.applying import apply_effect
from cruor.rules.effects.classic import (
    BleedEffect,
    ChillEffect,
    PoisonEffect,
    RageEffect,
    ShieldEffect,
    StunEffect,
)
from cruor.rules.effects.effect import Effect
from cruor.rules.effects.ending import remove_effect
from cruor.rules.effects.ticking import tick_effects
from cruor.rules.health import heal, hurt
from cruor.rules.items import equip, use_item
from cruor.rules.moves import move
from cruor.rules.places import World
from cruor.rules.turns import Outcome, begin_turn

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
