"""What the screen shows. The bots and the key that aims by itself know no more than this."""

from dataclasses import dataclass

from cruor.games.tower.physics import slide
from cruor.games.tower.play.pieces import Berth
from cruor.games.tower.play.tower import Tower
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.projectiles.geometry import length_of
from cruor.rules.world import Cell

#: An aim is whole numbers, so it is made this much longer to keep its direction.
_FINENESS = 10
#: An enemy that is level with the slime is the greater threat, so rows count this much more.
_ROW_WEIGHT = 3


@dataclass(frozen=True, slots=True)
class Seen:
    berth: Berth
    x: float
    #: Its columns a second, which two frames give away.
    drift: float
    is_hot: bool
    is_flyer: bool

    def x_after(self, seconds: float) -> float:
        return slide(self.x, self.drift, (self.berth.left, self.berth.right), seconds)


class Sight:
    def __init__(self, tower: Tower) -> None:
        self.x, self.jump, self.steering = tower.slime.x, tower.jump, tower.steering
        self._y, self._ice_speed = tower.slime.point[1], tower.rules.ice_speed
        self.platforms = [
            Seen(one.berth, one.x, one.drift, one.is_hot, one.is_flyer) for one in tower.shown
        ]

    def aim_at_nearest(self) -> Cell | None:
        """Towards where the nearest enemy will be when the ice gets there."""
        enemies = (one for one in self.platforms if one.is_hot)
        enemy = min(enemies, key=lambda one: self._away(one, _ROW_WEIGHT), default=None)
        if enemy is None:
            return None
        return self.aim_at((enemy.x_after(self._away(enemy) / self._ice_speed), -enemy.berth.row))

    def aim_at(self, point: Point) -> Cell:
        return round((point[0] - self.x) * _FINENESS), round((point[1] - self._y) * _FINENESS)

    def _away(self, seen: Seen, row_weight: int = 1) -> float:
        return length_of(seen.x - self.x, (seen.berth.row + self._y) * CELL_HEIGHT * row_weight)
