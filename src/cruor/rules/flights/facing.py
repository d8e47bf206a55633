"""Which way a shot points. A direction is a number of eighths of a circle, clockwise from north."""

from collections.abc import Callable
from typing import TypeAlias

from cruor.rules.places import Cell

#: The step that each direction takes.
COMPASS: tuple[Cell, ...] = (
    (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1),
)  # fmt: skip

#: Given how far a shot goes across and how far up or down, whether each of the two counts.
System: TypeAlias = Callable[[float, float], tuple[bool, bool]]

SYSTEMS: dict[str, System] = {
    "eight_strict": lambda across, down: (True, True),
    "eight_diffuse": lambda across, down: (2 * across > down, 2 * down > across),
    "four_vertical": lambda across, down: (across > down, across <= down),
    "four_horizontal": lambda across, down: (across >= down, across < down),
}


def direction_of(dx: float, dy: float, system: str) -> int | None:
    """None for a shot that goes nowhere."""
    is_across, is_down = SYSTEMS[system](abs(dx), abs(dy))
    step = ((dx > 0) - (dx < 0)) * is_across, ((dy > 0) - (dy < 0)) * is_down
    return COMPASS.index(step) if step in COMPASS else None


def direction_map(system: str, radius: int = 5) -> list[str]:
    """The cells round a shooter, each with the direction of a shot at it."""

    def mark(dx: int, dy: int) -> str:
        direction = direction_of(dx, dy, system)
        return "@" if direction is None else "↑↗→↘↓↙←↖"[direction]

    span = range(-radius, radius + 1)
    return [" ".join(mark(dx, dy) for dx in span) for dy in span]
