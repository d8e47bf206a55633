"""A creature's effects in one line, for a game with little room to spare."""

from cruor.rules.creature import Creature
from cruor.rules.effects.labels import shown_labels
from cruor.rules.limits import FOREVER
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas


def draw_effects(line: Canvas, creature: Creature, text: Text) -> None:
    """Those that run out come first, since there may not be room for all."""
    labels = sorted(shown_labels(creature.effects, text), key=lambda pair: pair[1].turns)
    x = 0
    for label, effect in labels:
        colour = palette.KEY if effect.turns < FOREVER else palette.GOOD
        x = line.write(x, 0, label, palette.BAD if "harmful" in effect.tags else colour) + 1
