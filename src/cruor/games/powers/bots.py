"""The bots that play Powers in simulations."""

import math

from cruor.games.powers.play.geometry import STEPS_A_SECOND, ahead, angle_of, apart
from cruor.games.powers.play.run import NOWHERE, PowersRun, step_command
from cruor.games.powers.play.sight import HERE, SeenShot, Sight
from cruor.games.powers.schema import WEAPONS, Weapon
from cruor.rules.dice import Dice
from cruor.rules.projectiles.bodies import Point, cell_at
from cruor.rules.world import DIRECTIONS, Cell
from cruor.runs.game import Command

#: The percentage chance in each step that the random bot changes its command.
_CHANGE_CHANCE = 15
_FARTHEST_AIM = 10

_STEPS_A_DECISION, _STEPS_AHEAD = 4, 10
#: The weight of each consideration in the cost of a direction.
_HOLE, _SHOT, _ENEMY, _WALL, _DROP, _HUNT = 1000, 60, 300, 2, 0.5, 0.1
#: In columns: the distance that the bot keeps from shots, and its preferred fighting distance.
_CLEARANCE, _FIGHTING_DISTANCE = 3, 16


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"random bot {seed}")
        self._command = step_command()

    def __call__(self, run: PowersRun) -> Command:
        dice = self._dice
        if dice.chance(_CHANGE_CHANCE):
            aim = dice.roll(-_FARTHEST_AIM, _FARTHEST_AIM), dice.roll(-_FARTHEST_AIM, _FARTHEST_AIM)
            weapon = dice.roll(1, len(run.field.rules.weapons))
            self._command = step_command(dice.pick((NOWHERE, *DIRECTIONS)), aim, weapon)
        return self._command


class SmartBot:
    """Picks the least dangerous direction and the best weapon, seeing only what `Sight` shows."""

    def __init__(self, seed: int) -> None:
        self._move = NOWHERE

    def __call__(self, run: PowersRun) -> Command:
        sight, rules = Sight(run.field), run.field.rules
        if run.turns % _STEPS_A_DECISION == 0:
            shots, drops, stride = sight.shots, sight.drops, rules.speed / STEPS_A_SECOND
            self._move = min(
                (NOWHERE, *DIRECTIONS),
                key=lambda move: _cost(sight, _path(sight, move, stride), shots, drops),
            )
        target = sight.target()
        if target is None:
            return step_command(self._move)
        weapons = [run.field.content.table(WEAPONS)[id] for id in rules.weapons]
        best = max(weapons, key=lambda weapon: _damage_per_second(weapon, apart(HERE, target)))
        return step_command(self._move, target, weapons.index(best) + 1)


def _path(sight: Sight, move: Cell, stride: float) -> list[Point]:
    """Returns the bot's position after each of the next steps in one direction."""
    angle, place = angle_of(*move), (0.0, 0.0)
    path = []
    for _ in range(_STEPS_AHEAD):
        following = ahead(place, angle, stride)
        if move != NOWHERE and not sight.is_wall(cell_at(*following)):
            place = following
        path.append(place)
    return path


def _cost(sight: Sight, path: list[Point], shots: list[SeenShot], drops: list[Cell]) -> float:
    end, cost = path[-1], 0.0
    for step, place in enumerate(path, start=1):
        x, y = cell_at(*place)
        cost += _HOLE / step * sum(sight.is_hole((x + dx, y)) for dx in (-1, 0, 1))
        for shot in shots:
            (shot_x, shot_y), (dx, dy) = shot.cell, shot.velocity
            gap = apart(place, (shot_x + dx * step, shot_y + dy * step))
            cost += _SHOT * max(1 - gap / _CLEARANCE, 0)
    for enemy in sight.enemies:
        gap = min(apart(place, enemy.cell) for place in (path[len(path) // 3], end))
        menace = 1 + (enemy.value >= sight.value) + enemy.is_charging
        cost += _ENEMY * menace / ((1 + gap) * (1 + gap))
    cost += _WALL * any(sight.is_wall(cell_at(end[0] + dx, end[1] + dy)) for dx, dy in DIRECTIONS)
    if drops:
        cost += _DROP * min(apart(end, drop) for drop in drops)
    elif sight.enemies:
        nearest = min(apart(end, enemy.cell) for enemy in sight.enemies)
        cost += _HUNT * abs(nearest - _FIGHTING_DISTANCE)
    return cost


def _damage_per_second(weapon: Weapon, distance: float) -> float:
    """Estimates a weapon's damage per second to a target at this distance."""
    if distance > weapon.range:
        return 0
    cone = math.radians(weapon.fan * (weapon.shots - 1) + 2 * weapon.spread)
    share = _CLEARANCE / max(cone * distance, _CLEARANCE)
    return weapon.damage * weapon.shots * share / max(weapon.reload, 1 / STEPS_A_SECOND)
