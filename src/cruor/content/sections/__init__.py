"""The top-level sections of a mod that every game has.

section      `Section`, and helpers with which a game declares its own
effects      `effects`
items        `items` and `abilities`
terrain      `terrain`
projectiles  `projectiles`
combat       `rules`
text         `languages` and `text`
"""
