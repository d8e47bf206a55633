"""Tower's keys, and how they and the mouse become the command for a step."""

from cruor.games.tower.play.ice import NOWHERE
from cruor.games.tower.play.run import step_command
from cruor.games.tower.play.sight import Sight
from cruor.games.tower.play.tower import Tower
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Point
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.ui.keymap import KeyPosition
from cruor.ui.realtime import HeldDirection

KEYS = {
    "left": ("left", KeyPosition("a")),
    "right": ("right", KeyPosition("d")),
    "stop": ("down", KeyPosition("s")),
    "fire": (" ",),
    "fire_up": ("up", KeyPosition("w")),
    "fire_left": (KeyPosition("q"),),
    "fire_right": (KeyPosition("e"),),
    "fire_down": (KeyPosition("x"),),
    "pause": ("p",),
    "help": ("?",),
}
#: The name of the action for shooting with the mouse button.
CLICK = "click"
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0)}
_AIMS = {
    "fire_up": (0, -1),
    "fire_left": (-CELL_HEIGHT, -1),
    "fire_right": (CELL_HEIGHT, -1),
    "fire_down": (0, 1),
}


class Controls:
    """The state of the player's input.

    In a terminal, a direction lasts until another or a stop, and a fire key shoots once.
    """

    def __init__(self) -> None:
        self._direction = HeldDirection()
        #: The fire action that is held down, and the one that was pressed but has not yet fired.
        self._held: str | None = None
        self._pending: str | None = None

    def act(self, action: str, now: float, *, has_releases: bool) -> None:
        if action in _DIRECTIONS:
            self._direction.press(_DIRECTIONS[action], now, has_releases=has_releases)
        elif action == "stop":
            self._direction.stop()
        else:
            self._pending, self._held = action, action if has_releases else None

    def cease(self, action: str) -> None:
        if action in _DIRECTIONS:
            self._direction.release(_DIRECTIONS[action])
        elif action == self._held:
            self._held = None

    def let_go(self) -> None:
        self._direction.stop()
        self._held = self._pending = None

    def command(self, tower: Tower, pointer: Point) -> Command:
        """Returns the next step's command. `pointer` is the mouse's position in the tower."""
        aim, action = NOWHERE, self._pending or self._held
        # A shot requested while reloading stays pending until the slime can fire.
        if action is not None and tower.slime.reload <= tower.slime.stat("fire_rate") / 100:
            aim, self._pending = _aim(action, tower, pointer), None
        return step_command(self._direction.take()[0], aim)


def _aim(action: str, tower: Tower, pointer: Point) -> Cell:
    if action in _AIMS:
        return _AIMS[action]
    sight = Sight(tower)
    return sight.aim_at(pointer) if action == CLICK else sight.aim_at_nearest() or _AIMS["fire_up"]
