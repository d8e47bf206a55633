"""The keys of Powers, and how they and the mouse become the command for a step."""

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.run import MAX_AIM, NOWHERE, step_command
from cruor.games.powers.play.sight import Sight
from cruor.rules.projectiles.bodies import CELL_HEIGHT
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.ui.keymap import KeyPosition
from cruor.ui.realtime import HeldDirection

KEYS = {
    "up": (KeyPosition("w"), "up"),
    "left": (KeyPosition("a"), "left"),
    "down": (KeyPosition("s"), "down"),
    "right": (KeyPosition("d"), "right"),
    "up_left": (KeyPosition("q"), "home"),
    "up_right": (KeyPosition("e"), "pageup"),
    "down_left": (KeyPosition("z"), "end"),
    "down_right": (KeyPosition("c"), "pagedown"),
    "stop": (KeyPosition("x"), "."),
    "fire": (" ",),
    "fire_up": (KeyPosition("i"),),
    "fire_left": (KeyPosition("j"),),
    "fire_down": (KeyPosition("k"),),
    "fire_right": (KeyPosition("l"),),
    "hold_fire": ("f",),
    "weapon_1": (KeyPosition("1"),),
    "weapon_2": (KeyPosition("2"),),
    "weapon_3": (KeyPosition("3"),),
    "next_weapon": ("r",),
    "pause": ("p",),
    "help": ("?",),
}
_DIRECTIONS = {
    "up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0),
    "up_left": (-1, -1), "up_right": (1, -1), "down_left": (-1, 1), "down_right": (1, 1),
}  # fmt: skip
_AIMS = {f"fire_{name}": direction for name, direction in _DIRECTIONS.items()}


class Controls:
    """The state of the player's input.

    Firing, like moving, lasts while the key is down in a window, and until stopped in a terminal.
    """

    def __init__(self) -> None:
        self._move, self._aim = HeldDirection(), HeldDirection()
        self._fires_at_nearest = self._is_button_down = False
        #: A click or a tap that will fire once the weapon has reloaded.
        self._pending: str | None = None
        #: The number of the weapon to switch to, or 0 for no change.
        self._weapon = 0
        #: The mouse's position relative to the player. None while aiming with keys.
        self.pointer: Cell | None = None

    def act(self, action: str, field: Field, now: float, *, has_releases: bool) -> None:
        if action in _DIRECTIONS:
            self._move.press(_DIRECTIONS[action], now, has_releases=has_releases)
        elif action == "stop":
            self._move.stop()
        elif action in _AIMS:
            self._aim.press(_AIMS[action], now, has_releases=has_releases)
            self._fires_at_nearest &= has_releases
            self.pointer = None
        elif action == "fire":
            self.hold_fire()
            self._fires_at_nearest, self._pending, self.pointer = True, "tap", None
        elif action == "hold_fire":
            self.hold_fire()
        elif action == "next_weapon":
            self.cycle_weapon(field, 1)
        else:
            self._weapon = int(action.removeprefix("weapon_"))

    def cease(self, action: str) -> None:
        if action in _DIRECTIONS:
            self._move.release(_DIRECTIONS[action])
        elif action in _AIMS:
            self._aim.release(_AIMS[action])
        elif action == "fire":
            self._fires_at_nearest = False

    def hold_fire(self) -> None:
        self._aim.stop()
        self._fires_at_nearest = self._is_button_down = False
        self._pending = None

    def let_go(self) -> None:
        self.hold_fire()
        self._move.stop()

    def press_button(self) -> None:
        self.hold_fire()
        self._is_button_down, self._pending = True, "click"

    def release_button(self) -> None:
        self._is_button_down = False

    def cycle_weapon(self, field: Field, by: int) -> None:
        weapons = field.rules.weapons
        held = self._weapon - 1 if self._weapon else weapons.index(field.player.weapon)
        self._weapon = (held + by) % len(weapons) + 1

    def command(self, field: Field) -> Command:
        x, y = (max(-MAX_AIM, min(part, MAX_AIM)) for part in self._next_aim(field))
        if field.player.reload <= field.player.stat("fire_rate") / 100:
            self._pending = None
        weapon, self._weapon = self._weapon, 0
        return step_command(self._move.take(), (x, y), weapon)

    def _next_aim(self, field: Field) -> Cell:
        direction = self._aim.take()
        if self.pointer is not None and (self._is_button_down or self._pending == "click"):
            return self.pointer
        if direction != NOWHERE:
            # Eight directions are too coarse, so aim at an enemy within 45 degrees of the key's.
            return Sight(field).target(direction) or (direction[0] * CELL_HEIGHT, direction[1])
        if self._fires_at_nearest or self._pending == "tap":
            return Sight(field).target() or NOWHERE
        return NOWHERE
