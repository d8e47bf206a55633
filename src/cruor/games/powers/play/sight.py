"""What the smallest screen shows, relative to the player. Bots and auto-aim may use only this."""

from dataclasses import dataclass

from cruor.games.powers.play.ai import is_winding_up
from cruor.games.powers.play.field import Field
from cruor.games.powers.play.geometry import apart
from cruor.games.powers.play.ground import Tile
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.projectiles.geometry import Line
from cruor.rules.world import Cell

HERE: Cell = (0, 0)


@dataclass(frozen=True, slots=True)
class SeenEnemy:
    cell: Cell
    value: int
    is_charging: bool


@dataclass(frozen=True, slots=True)
class SeenShot:
    cell: Cell
    #: In cells a step. A player can see this too.
    velocity: Point


class Sight:
    def __init__(self, field: Field) -> None:
        self._field = field
        self.value = field.player.value
        self.enemies = [
            SeenEnemy(self._offset(one.cell), one.value, is_winding_up(field, one))
            for one in field.enemies
            if field.is_in_sight(one.cell)
        ]

    @property
    def shots(self) -> list[SeenShot]:
        """The enemies' visible shots."""
        field = self._field
        bodies = [shot.body for shot in field.shots if shot.shooter is not field.player]
        seen = [body for body in bodies if field.is_in_sight(body.cell)]
        return [SeenShot(self._offset(body.cell), (body.dx, body.dy)) for body in seen]

    @property
    def drops(self) -> list[Cell]:
        field = self._field
        return [self._offset(drop.cell) for drop in field.drops if field.is_in_sight(drop.cell)]

    def is_wall(self, offset: Cell) -> bool:
        return self._tiles(offset)[0] == Tile.WALL

    def is_hole(self, offset: Cell) -> bool:
        """Returns whether the cell is a hole, or is about to become one."""
        return Tile.HOLE in self._tiles(offset)

    def target(self, direction: Cell = HERE) -> Cell | None:
        """Returns the nearest enemy in clear view, within 45 degrees of `direction` if given."""
        cells = [enemy.cell for enemy in self.enemies if enemy.cell != HERE]
        if direction != HERE:
            cells = [one for one in cells if _is_in_quarter(one, direction)]
        cells.sort(key=lambda cell: apart(HERE, cell))
        clear = (one for one in cells if not any(map(self.is_wall, Line(HERE, one).cells())))
        return next(clear, None)

    def _offset(self, cell: Cell) -> Cell:
        x, y = self._field.player.cell
        return cell[0] - x, cell[1] - y

    def _tiles(self, offset: Cell) -> tuple[int, int]:
        field, (x, y) = self._field, self._field.player.cell
        cell = x + offset[0], y + offset[1]
        if not field.is_in_sight(cell):
            return Tile.FLOOR, Tile.FLOOR
        return field.layer.tile(*cell), field.coming.tile(*cell)


def _is_in_quarter(cell: Cell, direction: Cell) -> bool:
    """Returns whether the cell is within 45 degrees of the direction, as seen on the screen."""
    x, y, (dx, dy) = cell[0], cell[1] * CELL_HEIGHT, direction
    return x * dx + y * dy >= abs(x * dy - y * dx)
