"""Reads a typed bearing, such as "2 north 5 east"."""

from cruor.rules.world import Cell
from cruor.ui.plain.words import Vocabulary, Words


def read_bearing(words: Words, vocabulary: Vocabulary) -> Cell | None:
    """Returns the offset in "2 north 5 east", "north 2" or "north". None if it is no bearing."""
    steps = vocabulary.directions
    counts = [int(word) for word in words if word.isdecimal()]
    ways: list[Cell] = []
    while words:
        length = 2 if len(words) > 1 and words[:2] in steps else 1
        if words[:length] in steps:
            ways.append(steps[words[:length]])
        elif not words[0].isdecimal():
            return None
        words = words[length:]
    if not ways or len(counts) not in (0, len(ways)):
        return None
    legs = list(zip(counts or [1] * len(ways), ways, strict=True))
    return sum(n * dx for n, (dx, _) in legs), sum(n * dy for n, (_, dy) in legs)
