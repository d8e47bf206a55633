"""What is visible on the screen. The bots and auto-aim may use only this."""

from dataclasses import dataclass

from cruor.games.tower.physics import slide
from cruor.games.tower.play.pieces import Placement
from cruor.games.tower.play.tower import Tower
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.projectiles.geometry import length_of
from cruor.rules.world import Cell

#: An aim is a pair of integers, so it is scaled by this to keep its direction precise.
_AIM_SCALE = 10
#: An enemy level with the slime is the greater threat, so vertical distance is scaled by this.
_ROW_WEIGHT = 3


@dataclass(frozen=True, slots=True)
class Seen:
    """A visible platform or enemy."""

    placement: Placement
    x: float
    #: Its velocity in columns a second, which a player can see too.
    drift: float
    is_hot: bool
    is_flyer: bool

    def x_after(self, seconds: float) -> float:
        return slide(self.x, self.drift, (self.placement.left, self.placement.right), seconds)


class Sight:
    def __init__(self, tower: Tower) -> None:
        self.x, self.jump, self.steering = tower.slime.x, tower.jump, tower.steering
        self._y, self._ice_speed = tower.slime.point[1], tower.rules.ice_speed
        self.platforms = [
            Seen(one.placement, one.x, one.drift, one.is_hot, one.is_flyer) for one in tower.shown
        ]

    def aim_at_nearest(self) -> Cell | None:
        """Returns an aim at where the nearest enemy will be when the ice arrives, if any."""
        enemies = (one for one in self.platforms if one.is_hot)
        enemy = min(enemies, key=lambda one: self._distance_to(one, _ROW_WEIGHT), default=None)
        if enemy is None:
            return None
        return self.aim_at(
            (enemy.x_after(self._distance_to(enemy) / self._ice_speed), -enemy.placement.row)
        )

    def aim_at(self, point: Point) -> Cell:
        return round((point[0] - self.x) * _AIM_SCALE), round((point[1] - self._y) * _AIM_SCALE)

    def _distance_to(self, seen: Seen, row_weight: int = 1) -> float:
        return length_of(seen.x - self.x, (seen.placement.row + self._y) * CELL_HEIGHT * row_weight)
