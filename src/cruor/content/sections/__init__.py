"""The top-level sections of a mod that every game has.

section      `Section`, and helpers with which a game declares its own
effects      `effects`
effect_parts `effect_families`, `effect_triggers` and `effect_payloads`
items        `items` and `abilities`
item_targets their keys for acting on another item
terrain      `terrain`
projectiles  `projectiles`
combat       `rules`
text         `languages` and `text`
"""
