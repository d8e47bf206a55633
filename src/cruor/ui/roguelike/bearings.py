"""Bearings: a cell as steps from the hero, such as "2 north 5 east"."""

from cruor.rules.world import Cell, heading
from cruor.text.catalog import Text

#: Clockwise, which is the order in which they are said.
COMPASS: dict[str, Cell] = {
    "north": (0, -1),
    "north_east": (1, -1),
    "east": (1, 0),
    "south_east": (1, 1),
    "south": (0, 1),
    "south_west": (-1, 1),
    "west": (-1, 0),
    "north_west": (-1, -1),
}
_WAYS = {step: way for way, step in COMPASS.items()}


def direction_name(step: Cell, text: Text) -> str:
    return text(f"plain.word.{_WAYS[step]}").partition(",")[0]


def bearing(origin: Cell, cell: Cell, text: Text) -> str:
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    if not (dx or dy):
        return text("plain.here")
    legs = [(dx, dy)] if abs(dx) == abs(dy) or not (dx and dy) else [(0, dy), (dx, 0)]
    return " ".join(
        f"{max(map(abs, leg))} {direction_name(heading((0, 0), leg), text)}" for leg in legs
    )
