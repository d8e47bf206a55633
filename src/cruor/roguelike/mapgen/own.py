"""Runs generators for other people's programs: it checks their work, and needs no content."""

from collections.abc import Callable
from typing import Any

from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.mapgen.draft import MOST_ROOMS, Draft, Generator, Room
from cruor.roguelike.mapgen.generators import GENERATORS
from cruor.roguelike.mapgen.layout import MapPlan, lay_out
from cruor.rules.dice import Dice
from cruor.rules.errors import UnknownNameError
from cruor.runs.game import BrokenGameError

_SIDES = range(9, 501)


def generate_level(
    width: int,
    height: int,
    generator: str | Generator = "rooms",
    *,
    seed: int = 0,
    rooms: int | None = None,
    loops: int = 0,
) -> tuple[Level, list[Room]]:
    """Returns an empty level whose floor is all joined, and its rooms, of which it has at least 3.

    An even side is made odd, and a level that is too small for three rooms is made larger.
    """
    if width not in _SIDES or height not in _SIDES:
        limits = f"{_SIDES[0]} to {_SIDES[-1]}"
        raise ValueError(f"each side of a level has {limits} cells, not {width} by {height}")
    if rooms is not None and not 1 <= rooms <= MOST_ROOMS * 10:
        raise ValueError(f"a level has 1 to {MOST_ROOMS * 10} rooms, not {rooms}")
    if isinstance(generator, str) and generator not in GENERATORS:
        raise UnknownNameError("generator", generator, GENERATORS)
    dig = GENERATORS[generator] if isinstance(generator, str) else checked_generator(generator)
    layout = lay_out(MapPlan(width, height, [(dig, 1)], rooms, loops), Dice(seed))
    return Level(layout.tiles), layout.rooms


def checked_generator(dig: Callable[..., Any]) -> Callable[..., list[Room]]:
    """Wraps a generator so that a mistake is reported where it is made, and spoils no level."""

    def broken(problem: str) -> BrokenGameError:
        return BrokenGameError(f"the generator '{getattr(dig, '__name__', dig)}' {problem}")

    def checked(draft: Draft, dice: Dice, **options: object) -> list[Room]:
        before, free = draft.tiles.copy(), draft.free.copy()
        rooms = dig(draft, dice, **options)
        if not isinstance(rooms, list) or not all(isinstance(one, Room) for one in rooms):
            raise broken("must return a list of Room")
        for cell in cells_of((draft.tiles != before) & ~free):
            raise broken(f"has dug {cell}, which isn't free. Ask draft.can_dig(cells) first")
        level = Level(draft.tiles)
        for room in rooms:
            if not room.cells:
                raise broken("has returned a room with no cells")
            for cell in room.cells:
                if level.tile(cell) == Tile.WALL:
                    raise broken(f"has a room with {cell} in it, which it hasn't dug")
        return rooms

    return checked
