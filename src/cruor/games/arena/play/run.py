"""A duel as a run. Pilots' scripts arrive as commands, so that a replay needs no other file."""

from dataclasses import replace

from cruor.games.arena.play.duel import Duel
from cruor.games.arena.play.save import duel_to_data
from cruor.games.arena.play.ship import pilot_from_text
from cruor.games.arena.schema import CYCLES_A_SECOND, MAX_CYCLES
from cruor.rules.limits import MAX_REAL_TIME_WORK
from cruor.rules.messages import Message
from cruor.rules.save import Data
from cruor.runs.game import VICTORY, Command, Measures, Run, Start
from cruor.runs.realtime import clock_time

DEFEAT, DRAW = "defeat", "draw"
PLAYER, OPPONENT = 0, 1
STEP: Command = ("step",)


def seat(number: int, name: str, text: str) -> Command:
    """Returns the command that gives a ship this pilot, from the next cycle on."""
    return "pilot", number, name, text


def restart(cycles: int) -> Command:
    """Returns the command that restarts the round with the same seed and this length."""
    return "restart", cycles


class ArenaRun(Run):
    """A duel, with the score and the outcome of the first ship."""

    def __init__(self, duel: Duel, turns: int = 0) -> None:
        self.duel, self._turns = duel, turns

    @property
    def turns(self) -> int:
        return self._turns

    @property
    def score(self) -> int:
        return self.duel.ships[PLAYER].points

    @property
    def outcome(self) -> str | None:
        if self.duel.steps < self.duel.length:
            return None
        ours, theirs = (ship.points for ship in self.duel.ships)
        return DRAW if ours == theirs else VICTORY if ours > theirs else DEFEAT

    def perform(self, command: Command) -> bool:
        if self.outcome is not None:
            return False
        if command == STEP:
            with self.duel.chain.command(MAX_REAL_TIME_WORK):
                self.duel.step()
            self._turns += 1
            return True
        match command:
            case ("pilot", 0 | 1 as number, str(name), str(text)):
                ship = self.duel.ships[number]
                ship.take_pilot(pilot_from_text(name, text))
                if self.duel.steps:
                    self.duel.tell(ship, "arena.taken_up")
            case ("restart", int(cycles)) if 0 < cycles <= MAX_CYCLES:
                self.duel = self.duel.restarted(cycles)
            case _:
                raise ValueError(f"the Arena has no command {str(command)[:80]}")
        return False

    def summary(self) -> list[Message]:
        duel = self.duel
        ahead, behind = sorted(duel.ships, key=lambda ship: -ship.points)
        how = "drawn" if ahead.points == behind.points else "won"
        time = clock_time(duel.steps, CYCLES_A_SECOND)
        result = {"name": ahead.name, "other": behind.name, "n": ahead.points, "m": behind.points}
        return [
            Message(f"arena.{how}" if self.outcome else "arena.unfinished", result),
            *(
                Message("arena.aim", {"name": one.name, "hits": one.hits, "n": one.shots_fired})
                for one in duel.ships
            ),
            Message("arena.length", {"n": duel.steps, "time": time}),
            Message("end.seed", {"n": duel.seed}),
        ]

    def to_data(self) -> Data:
        return {"turns": self._turns, **duel_to_data(self.duel)}

    def as_chosen(self, start: Start) -> Start:
        """Returns `start` with the current opponent, which can be changed during practice."""
        opponent = self.duel.ships[OPPONENT].pilot
        return replace(start, hero=opponent.name) if start.hero and opponent else start

    def measures(self) -> Measures:
        return self.duel.measures(depth=0, killer=None, cause=None)
