"""A run of Powers: its one command, and the order of events in a step."""

from cruor.games.powers.play.ai import dodge, move_enemies
from cruor.games.powers.play.field import Field
from cruor.games.powers.play.fighters import HOLE, SHOT, TOUCH
from cruor.games.powers.play.geometry import STEPS_A_SECOND, angle_of, bearing
from cruor.games.powers.play.ground_changes import change_ground, move_to_safety
from cruor.games.powers.play.motion import meet_hazards, walk
from cruor.games.powers.play.rewards import collect_drops, settle_deaths
from cruor.games.powers.play.save import field_to_data
from cruor.games.powers.play.shooting import fire, fly_shots, reload
from cruor.games.powers.play.spawning import despawn_enemies, spawn_enemies, wave_number
from cruor.games.powers.schema import MAX_WEAPONS
from cruor.rules.limits import MAX_REAL_TIME_WORK
from cruor.rules.messages import Message
from cruor.rules.save import Data
from cruor.rules.world import Cell
from cruor.runs.game import DEATH, Command, Measures, Run
from cruor.runs.realtime import STEP, clock_time, controls_in

NOWHERE: Cell = (0, 0)
MAX_AIM = 1000
_MOVE, _AIM, _WEAPON = range(-1, 2), range(-MAX_AIM, MAX_AIM + 1), range(MAX_WEAPONS + 1)


def step_command(move: Cell = NOWHERE, aim: Cell = NOWHERE, weapon: int = 0) -> Command:
    """Returns a step's command.

    `aim` is relative to the player, and (0, 0) holds fire. `weapon` counts from 1; 0 keeps it.
    """
    return STEP, *move, *aim, weapon


class PowersRun(Run):
    def __init__(self, field: Field) -> None:
        self.field = field

    @property
    def turns(self) -> int:
        return self.field.ctx.steps

    @property
    def score(self) -> int:
        return self.field.score

    @property
    def outcome(self) -> str | None:
        return None if self.field.player.is_alive else DEATH

    @property
    def time(self) -> str:
        return clock_time(self.turns, STEPS_A_SECOND)

    def perform(self, command: Command) -> bool:
        dx, dy, aim_x, aim_y, weapon = controls_in(command, _MOVE, _MOVE, _AIM, _AIM, _WEAPON)
        if self.outcome is not None:
            return False
        with self.field.ctx.chain.command(MAX_REAL_TIME_WORK):
            field, wave = self.field, wave_number(self.field)
            field.index_bodies()
            change_ground(field)
            self._player_step((dx, dy), (aim_x, aim_y), weapon)
            move_enemies(field)
            fly_shots(field)
            collect_drops(field)
            spawn_enemies(field)
            field.ctx.end_step(field.fighters)
            # A hole may have opened, or an effect may have moved a fighter.
            for fighter in field.fighters:
                meet_hazards(field, fighter)
            despawn_enemies(field)
            settle_deaths(field)
            # Growing makes the player wider.
            if field.player.is_alive and not field.fits(field.player, field.player.cell):
                move_to_safety(field, field.player)
            if wave_number(field) != wave:
                field.ctx.say("powers.new_wave", n=wave_number(field))
        return True

    def _player_step(self, move: Cell, aim: Cell, weapon: int) -> None:
        field, player = self.field, self.field.player
        if 0 < weapon <= len(field.rules.weapons):
            player.weapon = field.rules.weapons[weapon - 1]
        if move != NOWHERE:
            walk(field, player, angle_of(*move), field.rules.speed)
        reload(player)
        angle = bearing(NOWHERE, aim)
        if aim != NOWHERE and player.is_alive and fire(field, player, angle):
            dodge(field, angle)

    def summary(self) -> list[Message]:
        field, ctx = self.field, self.field.ctx
        how = ctx.cause if ctx.cause in (SHOT, TOUCH, HOLE) else "other"
        ending = f"powers.end.{how if self.outcome else 'unfinished'}"
        return [
            Message(ending, {"n": ctx.killer_value}),
            Message("end.score", {"n": self.score}),
            Message("powers.end.time", {"time": self.time, "n": wave_number(field)}),
            Message("powers.end.best", {"n": field.player.best}),
            Message("powers.end.kills", {"n": field.kills}),
        ]

    def to_data(self) -> Data:
        return field_to_data(self.field)

    def measures(self) -> Measures:
        ctx = self.field.ctx
        return ctx.measures(wave_number(self.field), ctx.killer, ctx.cause)
