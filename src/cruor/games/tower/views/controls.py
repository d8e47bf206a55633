"""The keys of Tower, and how they and the mouse become the command for a step."""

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
#: The mouse's button, as one more of the actions that shoot.
CLICK = "click"
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0)}
_AIMS = {
    "fire_up": (0, -1),
    "fire_left": (-CELL_HEIGHT, -1),
    "fire_right": (CELL_HEIGHT, -1),
    "fire_down": (0, 1),
}


class Controls:
    """In a terminal a direction holds until another, or a stop, and a key shoots once."""

    def __init__(self) -> None:
        self._direction = HeldDirection()
        #: The action that shoots for as long as it is down, and the one whose shot is still due.
        self._held: str | None = None
        self._owed: str | None = None

    def act(self, action: str, now: float, *, has_releases: bool) -> None:
        if action in _DIRECTIONS:
            self._direction.press(_DIRECTIONS[action], now, has_releases=has_releases)
        elif action == "stop":
            self._direction.stop()
        else:
            self._owed, self._held = action, action if has_releases else None

    def cease(self, action: str) -> None:
        if action in _DIRECTIONS:
            self._direction.release(_DIRECTIONS[action])
        elif action == self._held:
            self._held = None

    def let_go(self) -> None:
        self._direction.stop()
        self._held = self._owed = None

    def command(self, tower: Tower, pointer: Point) -> Command:
        """`pointer` is the place in the tower that the mouse is over."""
        aim, action = NOWHERE, self._owed or self._held
        # A key that comes during the reload isn't lost.
        if action is not None and tower.slime.reload <= tower.slime.stat("fire_rate") / 100:
            aim, self._owed = _aim(action, tower, pointer), None
        return step_command(self._direction.take()[0], aim)


def _aim(action: str, tower: Tower, pointer: Point) -> Cell:
    if action in _AIMS:
        return _AIMS[action]
    sight = Sight(tower)
    return sight.aim_at(pointer) if action == CLICK else sight.aim_at_nearest() or _AIMS["fire_up"]
