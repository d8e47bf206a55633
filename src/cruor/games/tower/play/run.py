"""A run of Tower: its one command, and the order of events in a step."""

from cruor.games.tower.play.generation import build
from cruor.games.tower.play.ice import NOWHERE, fly_ice, shoot
from cruor.games.tower.play.motion import move_slime, slide_platforms
from cruor.games.tower.play.pieces import Platform
from cruor.games.tower.play.save import tower_to_data
from cruor.games.tower.play.tower import CueKind, Tower
from cruor.games.tower.schema import FALL
from cruor.rules.limits import MAX_REAL_TIME_WORK
from cruor.rules.messages import Message, Noun
from cruor.rules.save import Data
from cruor.rules.world import Cell
from cruor.runs.game import DEATH, Command, Measures, Run
from cruor.runs.realtime import STEP, controls_in, keep_only

MAX_AIM = 1000
_DIRECTION, _AIM = range(-1, 2), range(-MAX_AIM, MAX_AIM + 1)
_TOUCH, _OTHER = "touch", "other"


def step_command(direction: int = 0, aim: Cell = NOWHERE) -> Command:
    """Returns a step's command. `aim` is in cells right and down from the slime; (0, 0) is none."""
    return STEP, direction, *(max(-MAX_AIM, min(part, MAX_AIM)) for part in aim)


class TowerRun(Run):
    def __init__(self, tower: Tower) -> None:
        self.tower = tower

    @property
    def turns(self) -> int:
        return self.tower.ctx.steps

    @property
    def score(self) -> int:
        return int(self.tower.best * self.tower.rules.points)

    @property
    def outcome(self) -> str | None:
        return None if self.tower.slime.is_alive else DEATH

    def perform(self, command: Command) -> bool:
        direction, aim_x, aim_y = controls_in(command, _DIRECTION, _AIM, _AIM)
        if self.outcome is not None:
            return False
        with self.tower.ctx.chain.command(MAX_REAL_TIME_WORK):
            tower, floor = self.tower, self.tower.depth
            slide_platforms(tower)
            # Ice goes first, so that a shot at the last moment saves the slime.
            shoot(tower, (aim_x, aim_y))
            fly_ice(tower)
            move_slime(tower, direction)
            build(tower)
            tower.ctx.end_step(tower.pieces)
            self._clean_up()
            if tower.depth != floor:
                tower.ctx.say("tower.new_floor", n=tower.depth)
        return True

    def _clean_up(self) -> None:
        """Handles the step's deaths, and removes platforms that broke or are below the screen."""
        tower = self.tower
        for death in tower.ctx.fallen:
            if isinstance(death.target, Platform):
                tower.add_cue(CueKind.BROKE, death.target)
            elif isinstance(death.actor, Platform) and death.cause is None:
                tower.cause, tower.killer = _TOUCH, death.actor.kind.id
            else:
                tower.cause = FALL if FALL in death.tags else _OTHER
        tower.ctx.fallen.clear()
        tower.platforms = [
            one for one in tower.platforms if one.is_alive and one.row > tower.camera
        ]
        keep_only(tower.pieces, tower.ctx)

    def summary(self) -> list[Message]:
        tower = self.tower
        enemy = {"enemy": Noun(f"platform.{tower.killer}")} if tower.killer else {}
        return [
            Message(f"tower.end.{tower.cause or 'unfinished'}", enemy),
            Message("end.score", {"n": self.score}),
            Message("tower.end.height", {"n": int(tower.best), "floor": tower.depth}),
        ]

    def to_data(self) -> Data:
        return tower_to_data(self.tower)

    def measures(self) -> Measures:
        tower = self.tower
        return tower.ctx.measures(tower.depth, tower.killer, tower.cause)
