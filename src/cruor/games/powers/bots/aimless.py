"""A bot that mashes the keys."""

from cruor.games.powers.play.run import NOWHERE, PowersRun, step_command
from cruor.rules.dice import Dice
from cruor.rules.places import DIRECTIONS
from cruor.runs.game import Command

#: The chance in each step that it presses other keys.
_WHIM = 15
_FARTHEST_AIM = 10


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"random bot {seed}")
        self._command = step_command()

    def __call__(self, run: PowersRun) -> Command:
        dice = self._dice
        if dice.chance(_WHIM):
            aim = dice.roll(-_FARTHEST_AIM, _FARTHEST_AIM), dice.roll(-_FARTHEST_AIM, _FARTHEST_AIM)
            weapon = dice.roll(1, len(run.field.rules.weapons))
            self._command = step_command(dice.pick((NOWHERE, *DIRECTIONS)), aim, weapon)
        return self._command
