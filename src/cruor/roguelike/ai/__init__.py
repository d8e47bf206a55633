"""Monster AI.

instinct   the built-in AI, and the entry point for a monster's turn
scripts    the senses and orders of a monster's script (its `brain`)
tactics    fighting, approaching and backing off, which both of those use
senses     what a monster sees and smells, and which foe it chooses
"""
