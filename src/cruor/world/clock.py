"""One clock for everyone: creatures gain energy by their speed, and a turn costs 100."""

from cruor.rules.creature import Creature

TURN_COST = 100
#: However fast a mod makes someone, the others still get their turns.
MOST_TURNS_A_ROUND = 10


class Actor(Creature):
    """A creature that takes turns."""

    energy = 0

    def gain_energy(self, rounds: int = 1) -> None:
        speed, most = self.stat("speed"), MOST_TURNS_A_ROUND * TURN_COST
        self.energy += rounds * (speed if speed < most else most)

    def take_turn(self) -> bool:
        """Pay for a turn, if it has the energy."""
        if self.energy < TURN_COST or not self.is_alive:
            return False
        self.energy -= TURN_COST
        return True
