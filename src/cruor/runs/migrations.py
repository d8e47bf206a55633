"""How older files become today's. Adding a function to a list raises that format's number.

The first of a list turns format 1 into format 2. docs/formats.md has the steps.
"""

from cruor.runs.storage import Migration

#: Each gets a whole snapshot, with the game's own `state` in it.
SNAPSHOT: list[Migration] = []
#: Each gets every line of a replay or a journal in turn, the first included.
REPLAY: list[Migration] = []
SCORES: list[Migration] = []
DISCOVERIES: list[Migration] = []
