"""Ice balls. They pass through platforms, and stop at enemies."""

from cruor.games.tower.physics import COLUMNS, STEPS_A_SECOND, VIEW_ROWS
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.tower import CueKind, Tower
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Body
from cruor.rules.world import Cell

NOWHERE: Cell = (0, 0)
#: An ice ball's range: more than enough to leave the screen.
_REACH = 2 * (COLUMNS + VIEW_ROWS * CELL_HEIGHT)
#: A ball that passes within this many columns of an enemy still hits.
_NEAR_MISS = 1


def shoot(tower: Tower, aim: Cell) -> None:
    """Advances the reload, then shoots towards `aim` if one is given and the slime can."""
    slime, rules = tower.slime, tower.rules
    slime.reload = max(slime.reload - slime.stat("fire_rate") / 100, 0)
    if aim == NOWHERE or slime.reload or not slime.can("cannot_cast"):
        return
    slime.reload = rules.reload * STEPS_A_SECOND
    (x, y), projectile = slime.point, tower.content.projectiles[rules.ice]
    goal, speed = (x + aim[0], y + aim[1]), rules.ice_speed / STEPS_A_SECOND
    ball = Body.aimed(projectile, (x, y), goal, speed, _REACH, cell_height=CELL_HEIGHT)
    tower.ice.append(ball)
    ball.trigger("on_launch", slime, tower.ctx, slime.cell)


def fly_ice(tower: Tower) -> None:
    tower.ice = [ball for ball in tower.ice if _flies_on(tower, ball)]


def _flies_on(tower: Tower, ball: Body) -> bool:
    """Moves a ball by one step, and returns whether it is still in flight."""
    slime, ctx, here = tower.slime, tower.ctx, ball.cell
    # An enemy may have slid into it since the last step.
    for cell in (here, *ball.step()):
        if not tower.is_open(cell):
            return False
        if cell != here:
            ball.trigger("on_cell", slime, ctx, cell)
        if enemy := _enemy_on(tower, cell):
            ball.creatures += 1
            tower.add_cue(CueKind.STRUCK, enemy)
            ball.trigger("on_creature", slime, ctx, cell, enemy)
            ball.trigger("on_land", slime, ctx, cell)
            return False
    return ball.flying


def _enemy_on(tower: Tower, cell: Cell) -> Platform | None:
    x, row = cell[0], -cell[1]
    for one in tower.platforms:
        if one.row == row and abs(one.x - x) <= one.width / 2 + _NEAR_MISS and one.is_hot:
            return one
    return None
