"""The bots that play Tower in simulations."""

from cruor.games.tower.physics import CAMERA_LINE, STEPS_A_SECOND
from cruor.games.tower.play.ice import NOWHERE
from cruor.games.tower.play.run import TowerRun, step_command
from cruor.games.tower.play.sight import Seen, Sight
from cruor.rules.dice import Dice
from cruor.rules.world import DIRECTIONS
from cruor.runs.game import Command

#: The percentage chance in each step that the random bot changes its command.
_CHANGE_CHANCE = 10

#: Safety margins on a jump's height and on a platform's width.
_SPARE_ROWS, _SPARE_COLUMNS = 0.05, 0.5


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"random bot {seed}")
        self._command = step_command()

    def __call__(self, run: TowerRun) -> Command:
        if self._dice.chance(_CHANGE_CHANCE):
            self._command = step_command(self._dice.roll(-1, 1), self._dice.pick(DIRECTIONS))
        return self._command


class SmartBot:
    def __init__(self, seed: int) -> None:
        """The seed is unused: this bot makes no random choices."""

    def __call__(self, run: TowerRun) -> Command:
        sight = Sight(run.tower)
        return step_command(steer(sight), sight.aim_at_nearest() or NOWHERE)


def steer(sight: Sight) -> int:
    """Returns the direction (-1, 0 or 1) towards the best platform to land on."""
    peak = sight.jump.peak
    options = [
        one
        for one in sight.platforms
        if peak - CAMERA_LINE < one.placement.row + 1
        and one.placement.row <= max(peak - _SPARE_ROWS, sight.jump.height)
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
    return goal.x_after(sight.jump.seconds_to(goal.placement.row)) - sight.x


def _worth(sight: Sight, goal: Seen) -> tuple[float, int, float]:
    """Returns a sort key for a platform: reachability first, then height, then nearness."""
    away = abs(_across(sight, goal))
    reach = (
        sight.steering * sight.jump.seconds_to(goal.placement.row) + goal.placement.landing_range
    )
    return min(reach - _SPARE_COLUMNS - away, 0), goal.placement.row, -away
