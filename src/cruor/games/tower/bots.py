"""The bots that play Tower in simulations."""

from cruor.games.tower.physics import CAMERA_LINE, STEPS_A_SECOND
from cruor.games.tower.play.ice import NOWHERE
from cruor.games.tower.play.run import TowerRun, step_command
from cruor.games.tower.play.sight import Seen, Sight
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS
from cruor.runs.game import Command

#: The chance in each step that it presses other keys.
_WHIM = 10

#: It doesn't count on the last of a jump's rows, or of a platform's columns.
_SPARE_ROWS, _SPARE_COLUMNS = 0.05, 0.5


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"random bot {seed}")
        self._command = step_command()

    def __call__(self, run: TowerRun) -> Command:
        if self._dice.chance(_WHIM):
            self._command = step_command(self._dice.roll(-1, 1), self._dice.pick(DIRECTIONS))
        return self._command


class SmartBot:
    def __init__(self, seed: int) -> None:
        """It rolls no dice."""

    def __call__(self, run: TowerRun) -> Command:
        sight = Sight(run.tower)
        return step_command(steer(sight), sight.aim_at_nearest() or NOWHERE)


def steer(sight: Sight) -> int:
    peak = sight.jump.peak
    options = [
        one
        for one in sight.platforms
        if peak - CAMERA_LINE < one.berth.row + 1
        and one.berth.row <= max(peak - _SPARE_ROWS, sight.jump.height)
        and not (one.is_hot and one.is_flyer)
    ]
    if not options:
        return 0
    goal = max(options, key=lambda one: _worth(sight, one))
    across = _across(sight, goal)
    if abs(across) <= sight.steering / STEPS_A_SECOND:
        return 0
    return 1 if across > 0 else -1


def _across(sight: Sight, goal: Seen) -> float:
    return goal.x_after(sight.jump.seconds_to(goal.berth.row)) - sight.x


def _worth(sight: Sight, goal: Seen) -> tuple[float, int, float]:
    """Being in reach comes first, then height, then nearness."""
    away = abs(_across(sight, goal))
    reach = sight.steering * sight.jump.seconds_to(goal.berth.row) + goal.berth.grip
    return min(reach - _SPARE_COLUMNS - away, 0), goal.berth.row, -away
