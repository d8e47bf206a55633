"""Movement, and collisions with walls, holes and other fighters."""

import math

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.fighters import HOLE, TOUCH, Enemy, Fighter
from cruor.games.powers.play.geometry import STEPS_A_SECOND, ahead
from cruor.games.powers.play.ground import Tile
from cruor.rules.health import hurt, kill
from cruor.rules.projectiles.bodies import cell_at

#: The most columns moved in one step, whatever a mod does to the speed.
_LONGEST_STRIDE = 4


def walk(field: Field, fighter: Fighter, angle: float, speed: float) -> bool:
    """Moves at `speed` columns a second, sliding along walls. Returns False if it was blocked."""
    if not fighter.can("cannot_move"):
        return True
    stride = min(speed * fighter.stat("speed") / 100 / STEPS_A_SECOND, _LONGEST_STRIDE)
    # Move at most one cell at a time, so that no obstacle is skipped.
    parts = math.ceil(stride)
    is_clear = True
    for _ in range(parts):
        if not fighter.is_alive:
            break
        x, y = ahead((fighter.x, fighter.y), angle, stride / parts)
        if not _shift(field, fighter, x, y):
            is_clear = False
            if not _shift(field, fighter, x, fighter.y):
                _shift(field, fighter, fighter.x, y)
    return is_clear


def _shift(field: Field, fighter: Fighter, x: float, y: float) -> bool:
    cell = cell_at(x, y)
    if cell == fighter.cell:
        fighter.x, fighter.y = x, y
    elif field.fits(fighter, cell):
        field.put(fighter, (x, y))
        meet_hazards(field, fighter)
    else:
        return False
    return True


def meet_hazards(field: Field, fighter: Fighter) -> None:
    """Kills a fighter that is over a hole, and handles contact between player and enemy."""
    player, (x, y) = field.player, fighter.cell
    is_over_hole = field.layer.tile(x, y) == Tile.HOLE
    if is_over_hole and not fighter.has_flag("flying") and not fighter.is_immune({HOLE}):
        kill(fighter, field.ctx, tags=frozenset({HOLE}))
    if y == player.cell[1] and fighter.is_alive:
        for column in player.columns():
            if player.is_alive and (enemy := field.enemy_on(column, y)):
                _touch(field, enemy)


def _touch(field: Field, enemy: Enemy) -> None:
    """Hurts the player and destroys the enemy, so that one touch divides the player only once.

    If the touch did no damage, the player is credited with the kill.
    """
    player, ctx = field.player, field.ctx
    lost = hurt(player, enemy.exponent * player.toughness, ctx, source=enemy, tags={TOUCH})
    if player.is_alive:
        kill(enemy, ctx, source=None if lost else player, tags=frozenset({TOUCH}))
