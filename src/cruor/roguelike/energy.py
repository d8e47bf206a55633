"""Energy, which creatures gain by their speed and spend on turns; and a scheduler for any game."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from cruor.roguelike.kinds import MOST_TURNS_A_ROUND, TURN_COST
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.rounds import end_round

C = TypeVar("C", bound=Creature)
_MOST_ENERGY = MOST_TURNS_A_ROUND * TURN_COST


def energy_a_round(creature: Creature) -> int:
    speed = creature.stat("speed")
    return speed if speed < _MOST_ENERGY else _MOST_ENERGY


def delayed(energy: int, percent: int) -> int:
    """The energy that is left once a turn has been put off by a percentage of a turn."""
    return max(-_MOST_ENERGY, min(energy - percent * TURN_COST // 100, _MOST_ENERGY))


class Scheduler(Generic[C]):
    """Says whose turn it is, in a program with a loop of its own.

    In each round, the creatures take all the turns that they can pay for, in the order in which
    they were added.
    """

    def __init__(self, creatures: Iterable[C] = ()) -> None:
        self.rounds = 0
        self._energy: dict[C, int] = {}
        self._turns_this_round: dict[C, int] = {}
        #: Those who may yet act in this round, the next one last.
        self._waiting: list[C] = []
        for creature in creatures:
            self.add(creature)

    def add(self, creature: C) -> None:
        """It gains its first energy as the next round begins."""
        self._energy.setdefault(creature, 0)

    def remove(self, creature: C) -> None:
        self._energy.pop(creature, None)

    def delay(self, creature: C, percent: int) -> None:
        """Put its next turn off by a percentage of a turn. Negative brings it sooner."""
        if creature not in self._energy:
            raise ValueError(f"{creature!r} isn't in this scheduler")
        self._energy[creature] = delayed(self._energy[creature], percent)

    def next_turn(self, ctx: Context | None = None) -> C | None:
        """Returns whose turn it is, or None if nobody is alive. `ctx` is given each `end_round`."""
        while True:
            while self._waiting:
                if self._pay_for_turn(self._waiting[-1]):
                    return self._waiting[-1]
                self._waiting.pop()
            if not any(one.is_alive for one in self._energy):
                return None
            if ctx is not None and self.rounds:
                end_round(ctx)
            self._begin_round()

    def _pay_for_turn(self, creature: C) -> bool:
        turns = self._turns_this_round.get(creature, 0)
        can_pay = self._energy.get(creature, 0) >= TURN_COST
        if not (can_pay and creature.is_alive and turns < MOST_TURNS_A_ROUND):
            return False
        self._energy[creature] -= TURN_COST
        self._turns_this_round[creature] = turns + 1
        return True

    def _begin_round(self) -> None:
        self.rounds += 1
        # One that has had all its turns for a round doesn't save up more.
        self._energy = {
            one: min(energy, TURN_COST) + energy_a_round(one)
            for one, energy in self._energy.items()
            if one.is_alive
        }
        self._turns_this_round, self._waiting = {}, [*reversed(self._energy)]
