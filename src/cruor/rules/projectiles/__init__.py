"""Projectiles, throws and transfers. Nothing here depends on a particular game.

projectile   the definition: a flight's looks, path and timing
flight       one flight over a grid, and its triggers
geometry     lines, arcs and directions
throwing     where a shot stops, and the throw of an item
transfers    the `move` action, which takes items or creatures to another cell
bodies       shots in a real-time game, which move a little in each step
"""
