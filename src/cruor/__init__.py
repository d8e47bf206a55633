"""Cruor: a roguelike engine built round its status effects.

This module exports the public API (see docs/making/api.md). The packages are listed from the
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

`api`, `forecasts` and `explanations` hold the public functions that draw on several packages.
`engine`, `widgets` and the package `roguelike` export the API for writing a game.
"""

from importlib import import_module
from typing import TYPE_CHECKING

#: The public names of each module. It is imported when one of them is first used, so that a
#: program or a command loads only what it needs.
_NAMES = {
    "api": "load_content",
    "content.content": "Content",
    "content.yaml.errors": "ContentError",
    "explanations": "explain",
    "forecasts": "Impact Outlook Preview forecast preview",
    "rules.abilities": "cast",
    "rules.attacks": "attack",
    "rules.classic_effects": (
        "BleedEffect ChillEffect PoisonEffect RageEffect ShieldEffect StunEffect"
    ),
    "rules.context": "Context Log Quiet",
    "rules.creature": "Creature",
    "rules.definitions": "Ability ItemKind Terrain",
    "rules.effect": "Effect",
    "rules.events": (
        "Attack Cast Damage Death Dose Ending Event Handling Healing ItemUse Move Progress "
        "Sighting Turn"
    ),
    "rules.health": "heal hurt hurt_by_effect",
    "rules.inventory": "Item",
    "rules.items": "equip unequip use_item",
    "rules.lifecycle": "apply_effect remove_effect tick_effects",
    "rules.messages": "Argument Message",
    "rules.moves": "move",
    "rules.rounds": "end_round",
    "rules.save": (
        "creature_to_data effect_from_data effect_to_data message_from_data message_to_data "
        "restore_creature"
    ),
    "rules.turns": "Outcome begin_turn end_turn",
    "rules.world": "World",
    "text.catalog": "Text",
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}

if TYPE_CHECKING:
    from cruor.api import load_content
    from cruor.content.content import Content
    from cruor.content.yaml.errors import ContentError
    from cruor.explanations import explain
    from cruor.forecasts import Impact, Outlook, Preview, forecast, preview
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
    from cruor.rules.definitions import Ability, ItemKind, Terrain
    from cruor.rules.effect import Effect
    from cruor.rules.events import (
        Attack,
        Cast,
        Damage,
        Death,
        Dose,
        Ending,
        Event,
        Handling,
        Healing,
        ItemUse,
        Move,
        Progress,
        Sighting,
        Turn,
    )
    from cruor.rules.health import heal, hurt, hurt_by_effect
    from cruor.rules.inventory import Item
    from cruor.rules.items import equip, unequip, use_item
    from cruor.rules.lifecycle import apply_effect, remove_effect, tick_effects
    from cruor.rules.messages import Argument, Message
    from cruor.rules.moves import move
    from cruor.rules.rounds import end_round
    from cruor.rules.save import (
        creature_to_data,
        effect_from_data,
        effect_to_data,
        message_from_data,
        message_to_data,
        restore_creature,
    )
    from cruor.rules.turns import Outcome, begin_turn, end_turn
    from cruor.rules.world import World
    from cruor.text.catalog import Text
else:

    def __getattr__(name):
        if name in ("engine", "roguelike", "widgets"):
            return import_module(f"cruor.{name}")
        if name not in _MODULES:
            raise AttributeError(f"module 'cruor' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"cruor.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_MODULES})


__all__ = [
    "Ability",
    "Argument",
    "Attack",
    "BleedEffect",
    "Cast",
    "ChillEffect",
    "Content",
    "ContentError",
    "Context",
    "Creature",
    "Damage",
    "Death",
    "Dose",
    "Effect",
    "Ending",
    "Event",
    "Handling",
    "Healing",
    "Impact",
    "Item",
    "ItemKind",
    "ItemUse",
    "Log",
    "Message",
    "Move",
    "Outcome",
    "Outlook",
    "PoisonEffect",
    "Preview",
    "Progress",
    "Quiet",
    "RageEffect",
    "ShieldEffect",
    "Sighting",
    "StunEffect",
    "Terrain",
    "Text",
    "Turn",
    "World",
    "apply_effect",
    "attack",
    "begin_turn",
    "cast",
    "creature_to_data",
    "effect_from_data",
    "effect_to_data",
    "end_round",
    "end_turn",
    "equip",
    "explain",
    "forecast",
    "heal",
    "hurt",
    "hurt_by_effect",
    "load_content",
    "message_from_data",
    "message_to_data",
    "move",
    "preview",
    "remove_effect",
    "restore_creature",
    "tick_effects",
    "unequip",
    "use_item",
]
