"""Changes the terrain over time, and moves fighters out of the way of the changes."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.fighters import Fighter
from cruor.games.powers.play.geometry import STEPS_A_SECOND, apart, steps_in
from cruor.games.powers.play.ground import Layer, Tile
from cruor.games.powers.schema import Rules, Wave
from cruor.rules.limits import MAX_RADIUS
from cruor.rules.world import DIRECTIONS, Cell, cells_within

#: The player is never moved to within this many cells of an enemy.
_SAFE_DISTANCE = 2


def layer_at(step: int, seed: int, rules: Rules, waves: Sequence[Wave]) -> Layer:
    second = step / STEPS_A_SECOND
    return Layer(seed, rules.ground_scale, second * rules.ground_drift, _roughness(second, waves))


def _roughness(second: float, waves: Sequence[Wave]) -> float:
    """Returns the roughness at a time, interpolated linearly between waves."""
    for wave, following in pairwise(waves):
        if wave.at <= second < following.at:
            slope = (following.roughness - wave.roughness) / (following.at - wave.at)
            return slope * (second - wave.at) + wave.roughness
    return float(waves[0 if second < waves[0].at else -1].roughness)


def change_ground(field: Field) -> None:
    """Applies the announced terrain change if it is due, and announces the next."""
    if field.ctx.steps < field.next_change:
        return
    is_stranded = _is_stranded(field)
    field.next_change = field.ctx.steps + steps_in(field.rules.ground_warning)
    field.layer = field.coming
    field.coming = layer_at(field.next_change, field.layer.seed, field.rules, field.waves)
    for fighter in field.fighters:
        if not field.fits(fighter, fighter.cell) or (is_stranded and fighter is field.player):
            move_to_safety(field, fighter)


def _is_stranded(field: Field) -> bool:
    """Returns whether a hole is about to open under the player, with no safe cell in reach."""
    player = field.player
    if field.coming.tile(*player.cell) != Tile.HOLE:
        return False
    reach = field.rules.speed * field.rules.ground_warning
    reached, edge = {player.cell}, [player.cell]
    for x, y in edge:
        if field.coming.tile(x, y) != Tile.HOLE:
            return False
        for cell in ((x + dx, y + dy) for dx, dy in DIRECTIONS):
            is_new = cell not in reached and apart(player.cell, cell) <= reach
            if is_new and field.layer.tile(*cell) == Tile.FLOOR and field.fits(player, cell):
                reached.add(cell)
                edge.append(cell)
    return True


def move_to_safety(field: Field, fighter: Fighter) -> None:
    """Moves the fighter to the nearest safe floor cell, if there is one nearby."""
    x, y = fighter.cell
    for dx, dy in _nearest_first():
        cell = x + dx, y + dy
        if is_safe(field, fighter, cell):
            field.put(fighter, cell)
            return


def is_safe(field: Field, fighter: Fighter, cell: Cell) -> bool:
    if Tile.HOLE in (field.layer.tile(*cell), field.coming.tile(*cell)):
        return False
    if not field.fits(fighter, cell):
        return False
    room = _SAFE_DISTANCE + len(fighter.columns()) // 2
    if fighter is field.player:
        return not any(field.enemy_on(*near) for near in cells_within(cell, room))
    return apart(cell, field.player.cell) > room + len(field.player.columns())


@cache
def _nearest_first() -> list[Cell]:
    return sorted(cells_within((0, 0), MAX_RADIUS), key=lambda offset: apart((0, 0), offset))
