"""Firing volleys, and moving their shots."""

import math

from cruor.games.powers.play.field import CueKind, Field, Shot
from cruor.games.powers.play.fighters import SHOT, Fighter
from cruor.games.powers.play.geometry import STEPS_A_SECOND, ahead
from cruor.games.powers.schema import MAX_VOLLEY
from cruor.rules.health import hurt
from cruor.rules.limits import whole
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Body
from cruor.rules.world import Cell

#: Nobody can fire while this many shots are in flight.
MAX_SHOTS = 800


def reload(fighter: Fighter) -> None:
    if fighter.reload > 0:
        fighter.reload -= fighter.stat("fire_rate") / 100


def fire(field: Field, shooter: Fighter, angle: float) -> bool:
    """Fires a volley if the shooter can, and returns whether it did."""
    if shooter.reload > 0 or len(field.shots) >= MAX_SHOTS or not shooter.can("cannot_attack"):
        return False
    weapon, ctx = field.weapon_of(shooter), field.ctx
    # Carry over the fraction of a step, so that a small change of fire rate has an effect.
    shooter.reload = max(shooter.reload, -1) + max(weapon.reload * STEPS_A_SECOND, 1)
    count = min(weapon.shots + shooter.stat("extra_shots"), MAX_VOLLEY)
    damage = whole(weapon.damage * shooter.stat("firepower") / 100)
    spread = weapon.spread * shooter.stat("spread") / 100
    for place in range(count):
        degrees = (place - (count - 1) / 2) * weapon.fan + (2 * ctx.rng.random() - 1) * spread
        body = Body.aimed(
            field.content.projectiles[weapon.projectile],
            shooter.cell,
            ahead(shooter.cell, angle + math.radians(degrees), 1),
            weapon.speed / STEPS_A_SECOND,
            weapon.range,
            cell_height=CELL_HEIGHT,
        )
        field.shots.append(Shot(body, shooter, damage, shooter.stat("pierce"), struck=[]))
        body.trigger("on_launch", shooter, ctx, shooter.cell)
    return True


def fly_shots(field: Field) -> None:
    flying = []
    for shot in field.shots:
        if (end := _fly(field, shot)) is None:
            flying.append(shot)
        else:
            shot.body.trigger("on_land", shot.shooter, field.ctx, end)
    field.shots = flying


def _fly(field: Field, shot: Shot) -> Cell | None:
    """Moves a shot by one step. Returns the cell where it ends, or None if it flies on."""
    body, is_hostile = shot.body, shot.shooter is not field.player
    cell = body.cell
    # A fighter may have walked into the shot since the last step.
    if (target := _target_on(field, shot, cell)) and _strike(field, shot, cell, target):
        return cell
    for entered in body.step():
        if not field.is_open(entered):
            if not is_hostile:
                field.ctx.cue(CueKind.SPARK, cell)
            return cell
        cell = entered
        body.trigger("on_cell", shot.shooter, field.ctx, cell)
        if (target := _target_on(field, shot, cell)) and _strike(field, shot, cell, target):
            return cell
    # An enemy's shot ends when it leaves the view, so that none ever arrives from outside.
    return None if body.flying and (not is_hostile or field.is_in_sight(cell)) else cell


def _strike(field: Field, shot: Shot, cell: Cell, target: Fighter) -> bool:
    """Hits a target, at most once per shot. Returns whether that stops the shot."""
    if target.id in shot.struck:
        return False
    body = shot.body
    shot.struck.append(target.id)
    body.creatures += 1
    tags = body.projectile.tags | {SHOT}
    if not target.is_immune(tags):
        hurt(target, shot.damage, field.ctx, source=shot.shooter, tags=tags)
        body.trigger("on_creature", shot.shooter, field.ctx, cell, target)
    return len(shot.struck) > shot.pierce


def _target_on(field: Field, shot: Shot, cell: Cell) -> Fighter | None:
    (x, y), player = cell, field.player
    if shot.shooter is not player:
        return player if y == player.cell[1] and x in player.columns() else None
    # Widen the hit by a column, or a one-digit enemy would be harder to hit from above.
    return field.enemy_on(x, y) or field.enemy_on(x - 1, y) or field.enemy_on(x + 1, y)
