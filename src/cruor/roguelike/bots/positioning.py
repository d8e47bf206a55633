"""Where to stand: off hazards, in doorways, in grass and water, and out of reach."""

from collections.abc import Iterator, Set

from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.bots.navigation import CAUTIOUS, RECKLESS, first_steps
from cruor.roguelike.bots.view import View
from cruor.roguelike.level import cells_of
from cruor.roguelike.routes import Router, squares
from cruor.rules.definitions import Terrain
from cruor.rules.effect import shown_effects
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command

_SHORT_WALK = 3
#: No more foes than this can reach one who stands in a corridor.
_NARROW = 2


def escape_hazard(view: View, refuges: Set[Terrain]) -> Iterator[Command]:
    """Step off dangerous ground: on to a refuge if she can, and keeping her foe in reach."""
    if view.is_safe(view.here):
        return

    def merit(cell: Cell) -> tuple[bool, bool, int]:
        is_refuge = not refuges.isdisjoint(view.terrain(cell))
        return is_refuge, _neighbours(view, cell) == 1, len(view.around(cell))

    ways_out = [cell for cell in first_steps(view, 1) if cell != view.here]
    if ways_out:
        yield view.step_to(max(ways_out, key=merit))
        return
    near = cells_of(squares(view.dungeon, [view.here], _SHORT_WALK))
    safe = [cell for cell in near if view.is_safe(cell) and view.occupant(cell) is None]
    if route := Router(view.dungeon, CAUTIOUS).route_to(squares(view.dungeon, safe)):
        yield view.step_to(route[-1])


def court_danger(view: View) -> Iterator[Command]:
    """The last resort of a run that can't be won: walk into hazards, or up to an enemy."""
    dungeon = view.dungeon
    dangers = [one for one in view.level.cells_with if one.endangers(view.hero)]
    goals = squares(dungeon, [cell for one in dangers for cell in view.known_cells(one)])
    goals |= squares(dungeon, list(map(view.cell_of, view.enemies)), 1)
    if route := Router(dungeon, RECKLESS).route_to(goals):
        yield view.step_to(route[-1])
    elif any(one.on_turn and one.endangers(view.hero) for one in view.terrain(view.here)):
        yield ("wait",)


def refuges_from(hazard: Terrain) -> set[Terrain]:
    """The harmless ground on which a hazard can't last, as embers can't on water."""
    return {
        ground
        for ground in hazard.relatives.values()
        for reaction in hazard.reacts
        if not ground.hazard and reaction.agents.matches(ground.tags)
    }


def douse(view: View) -> Iterator[Command]:
    """Step on to terrain that would end a damaging effect on her, as water ends burning."""
    ailments = [one for one in shown_effects(view.hero) if "damaging" in one.tags and one.turns > 1]
    if not ailments:
        return
    cures = {
        ground
        for effect in ailments
        for hazard in view.dungeon.content.terrain.values()
        if hazard.hazard and hazard.id in effect.tags
        for ground in refuges_from(hazard)
    }
    yield from seek(view, cures, 1)


def seek(view: View, wanted: Set[Terrain], reach: int = _SHORT_WALK) -> Iterator[Command]:
    """A step towards the nearest such ground, unless she is on it."""
    for cell, (length, first) in first_steps(view, reach).items() if wanted else ():
        if not wanted.isdisjoint(view.terrain(cell)):
            yield from [view.step_to(first)] * bool(length)
            return


def cover(view: View) -> set[Terrain]:
    terrain = view.dungeon.content.terrain.values()
    return {one for one in terrain if one.blocks_sight and one.lasts and not one.hazard}


def hold_a_gap(view: View) -> Iterator[Command]:
    """Against several, back into a narrow place that she can reach before they do."""
    chargers = [view.cell_of(foe) for foe in view.foes if is_charging(foe)]
    if len(chargers) < 2:
        return
    for cell, (length, first) in first_steps(view, _SHORT_WALK + 2).items():
        is_hers = all(distance(cell, foe) > length for foe in chargers)
        if is_hers and len(view.around(cell)) <= _NARROW:
            yield from [view.step_to(first)] * bool(length)
            return


def back_away(view: View) -> Iterator[Command]:
    """Give ground, if that costs nothing because nobody is faster or can shoot."""
    speed = view.hero.stat("speed")
    if not any(foe.kind.keeps_distance or foe.stat("speed") > speed for foe in view.foes):
        yield from withdraw(view)


def withdraw(view: View) -> Iterator[Command]:
    """A step out of reach of the enemies in sight, towards the cell that is furthest from them."""
    threats = [view.cell_of(enemy) for enemy in view.enemies]
    walks = {
        cell: first
        for cell, (length, first) in first_steps(view, _SHORT_WALK if threats else 0).items()
        if not length or not _neighbours(view, first)
    }
    furthest = max(walks, key=lambda cell: min((distance(cell, at) for at in threats), default=0))
    if furthest != view.here:
        yield view.step_to(walks[furthest])


def is_charging(foe: Monster) -> bool:
    return foe.mind is Mind.HUNTING and not foe.kind.keeps_distance


def _neighbours(view: View, cell: Cell) -> int:
    return sum(distance(cell, view.cell_of(foe)) <= 1 for foe in view.foes)
