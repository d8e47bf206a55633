"""A bot that mashes the keys."""

from cruor.games.tower.play.run import TowerRun, step_command
from cruor.rules.dice import Dice
from cruor.rules.places import DIRECTIONS
from cruor.runs.game import Command

#: The chance in each step that it presses other keys.
_WHIM = 10


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"random bot {seed}")
        self._command = step_command()

    def __call__(self, run: TowerRun) -> Command:
        if self._dice.chance(_WHIM):
            self._command = step_command(self._dice.roll(-1, 1), self._dice.pick(DIRECTIONS))
        return self._command
