"""The enemies' AI: how they move, dodge and fire in each step."""

import math
from collections.abc import Callable

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.fighters import TOUCH, Enemy
from cruor.games.powers.play.geometry import apart, bearing, steps_in, unit_vector
from cruor.games.powers.play.motion import walk
from cruor.games.powers.play.shooting import fire, reload

#: An angle to move along, and a fraction of the normal speed.
Course = tuple[float, float]
_SIDEWAYS = math.pi / 2
#: An enemy accepts being this many columns from its preferred distance.
_SLACK = 3
#: An enemy may dodge a volley whose centre would pass within this many columns.
_NEAR_MISS = 3


# Each behaviour is given the angle towards the player, and the gap between the two in columns.
def _chase(field: Field, enemy: Enemy, towards: float, gap: float) -> Course:
    return towards, 1


def _circle(field: Field, enemy: Enemy, towards: float, gap: float) -> Course:
    return _orbit(enemy.kind.distance, enemy, towards, gap)


def _orbit(distance: int, enemy: Enemy, towards: float, gap: float) -> Course:
    """Returns a course that orbits the player at a distance."""
    too_far = max(-1, min((gap - distance) / (2 * _SLACK), 1))
    return towards + enemy.hand * _SIDEWAYS * (1 - too_far), 1


def _snipe(field: Field, enemy: Enemy, towards: float, gap: float) -> Course:
    if gap > enemy.kind.distance or not field.shows(enemy):
        return towards, 1
    return towards + math.pi, gap < enemy.kind.distance - _SLACK


def _charge(field: Field, enemy: Enemy, towards: float, gap: float) -> Course:
    rules = field.rules
    if not enemy.charge:
        if gap > enemy.kind.distance or not field.shows(enemy):
            return towards, 1
        enemy.heading = towards
        enemy.charge = steps_in(rules.charge_warning + rules.charge_time) + 1
    enemy.charge -= 1
    return enemy.heading, 0 if is_winding_up(field, enemy) else rules.charge_speed / 100


_BEHAVIOURS: dict[str, Callable[[Field, Enemy, float, float], Course]] = {
    "chase": _chase,
    "circle": _circle,
    "snipe": _snipe,
    "charge": _charge,
}


def is_winding_up(field: Field, enemy: Enemy) -> bool:
    return enemy.charge > 0 and enemy.charge > steps_in(field.rules.charge_time)


def is_taking_aim(field: Field, enemy: Enemy) -> bool:
    return enemy.reload < _aiming_time(field, enemy)


def _aiming_time(field: Field, enemy: Enemy) -> float:
    """Returns how much of its reload passes during the warning and the step in which it fires."""
    return (steps_in(field.rules.fire_warning) + 1) * enemy.stat("fire_rate") / 100


def move_enemies(field: Field) -> None:
    player = field.player
    keeps_away = player.is_immune({TOUCH})
    for enemy in field.enemies:
        if not enemy.is_alive:
            continue
        here, goal = (enemy.x, enemy.y), (player.x, player.y)
        towards, gap = bearing(here, goal), apart(here, goal)
        angle, share = _course(field, enemy, towards, gap, keeps_away=keeps_away)
        if share and not walk(field, enemy, angle, enemy.size.speed * share):
            _detour(field, enemy, angle)
        if keeps_away or gap < field.rules.point_blank or not field.shows(enemy):
            enemy.reload = max(enemy.reload, _aiming_time(field, enemy))
        elif enemy.is_alive:
            reload(enemy)
            fire(field, enemy, bearing(enemy.cell, player.cell))


def _course(field: Field, enemy: Enemy, towards: float, gap: float, *, keeps_away: bool) -> Course:
    if enemy.sidestep:
        enemy.sidestep -= 1
        return enemy.heading, field.rules.sidestep_speed / 100
    if keeps_away or enemy.has_flag("fleeing") or enemy.kind.behaviour != "charge":
        enemy.charge = 0
    if enemy.has_flag("fleeing"):
        return towards + math.pi, 1
    if keeps_away and gap < field.rules.shy_distance + _SLACK:
        return _orbit(field.rules.shy_distance, enemy, towards, gap)
    behaviour = _chase if keeps_away else _BEHAVIOURS[enemy.kind.behaviour]
    return behaviour(field, enemy, towards, gap)


def _detour(field: Field, enemy: Enemy, angle: float) -> None:
    if enemy.charge:
        return
    if enemy.sidestep:
        enemy.hand, enemy.sidestep = -enemy.hand, 0
    else:
        _sidestep(field, enemy, angle + enemy.hand * _SIDEWAYS)


def _sidestep(field: Field, enemy: Enemy, angle: float) -> None:
    enemy.heading, enemy.sidestep = angle, steps_in(field.rules.sidestep_time)


def dodge(field: Field, angle: float) -> None:
    """Gives each enemy in the line of the player's shot a chance to sidestep."""
    origin, weapon = field.player.cell, field.weapon_of(field.player)
    for enemy in field.enemies:
        gap = apart(origin, enemy.cell)
        if enemy.sidestep or enemy.charge or gap > weapon.range:
            continue
        cosine, sine = unit_vector(bearing(origin, enemy.cell) - angle)
        aside = gap * sine
        is_in_line = cosine > 0 and abs(aside) <= _NEAR_MISS
        # Scale the chance by the reload time, or a fast weapon would always be dodged.
        if is_in_line and field.ctx.rng.chance(enemy.stat("dodge") * min(weapon.reload, 1)):
            _sidestep(field, enemy, angle + math.copysign(_SIDEWAYS, aside))
