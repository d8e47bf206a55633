"""How long a bot goes on with something that brings it nothing."""

from cruor.roguelike.actors import Monster
from cruor.roguelike.bots.view import View

#: The turns with no progress, with enemies in sight, until it stops manoeuvring, and then chasing.
_LONGEST_MANOEUVRE, _LONGEST_CHASE = 12, 40
#: The turns with no progress of any kind until it stops resting, and then makes for the stairs.
_LONGEST_REST, _LONGEST_STAY = 200, 400


class Patience:
    """Counts turns with no progress: no score, no new cell, and no enemy at a new lowest HP."""

    def __init__(self) -> None:
        self._progress: object = None
        self._lowest_hp: dict[int, int] = {}
        self._idle = 0
        self._idle_in_company = 0

    def pass_turn(self, view: View, progress: object) -> None:
        lows = {
            enemy.id: enemy.hp
            for enemy in view.enemies
            if enemy.hp < self._lowest_hp.get(enemy.id, enemy.hp + 1)
        }
        self._lowest_hp |= lows
        if lows or progress != self._progress:
            self._progress = progress
            self.renew()
        else:
            self._idle += 1
            self._idle_in_company += bool(view.foes) or self._idle > _LONGEST_REST

    def renew(self) -> None:
        self._idle = self._idle_in_company = 0

    @property
    def is_patient(self) -> bool:
        return self._idle_in_company < _LONGEST_MANOEUVRE

    @property
    def may_rest(self) -> bool:
        return self._idle < _LONGEST_REST

    @property
    def is_fed_up(self) -> bool:
        return self._idle >= _LONGEST_STAY

    def minds(self, view: View, enemy: Monster) -> bool:
        """Whether it is still worth fighting. One in reach, or whose death wins, always is."""
        is_pressing = enemy.kind.wins_the_run or view.distance_to(enemy) == 1
        return is_pressing or self._idle_in_company < _LONGEST_CHASE
