"""Bots for simulations. Like a player of the Arena, they act only by supplying scripts."""

from cruor.games.arena.pilot_files import bundled_pilot, ladder
from cruor.games.arena.play.run import PLAYER, STEP, ArenaRun, seat
from cruor.games.arena.schema import PILOT
from cruor.rules.dice import Dice
from cruor.runs.game import Command

_CYCLES_A_SCRIPT, _MOST_LINES = 500, 6


class SmartBot:
    """Flies the best of the bundled pilots."""

    def __init__(self, seed: int) -> None:
        self._pilot = bundled_pilot(ladder().order[-1])

    def __call__(self, run: ArenaRun) -> Command:
        is_seated = run.duel.ships[PLAYER].pilot == self._pilot
        return STEP if is_seated else seat(PLAYER, self._pilot.name, self._pilot.text)


class RandomBot:
    """Periodically writes a new script of random orders under random conditions."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(f"bot {seed}")
        self._next_script = 0

    def __call__(self, run: ArenaRun) -> Command:
        if run.turns < self._next_script:
            return STEP
        self._next_script = run.turns + _CYCLES_A_SCRIPT
        lines = (self._line() for _ in range(self._dice.roll(1, _MOST_LINES)))
        return seat(PLAYER, "random", "".join(lines))

    def _line(self) -> str:
        order, sense = self._dice.pick(PILOT.orders), self._dice.pick(PILOT.senses)
        call = f"{order.name}({self._dice.roll(-9, 9)})" if order.parameters else order.name
        return f"if {sense.name} {self._dice.pick('<>')} rand(10)\n  {call}\nend\n"
