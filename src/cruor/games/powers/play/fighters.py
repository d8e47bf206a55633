"""The player and the enemies: creatures whose HP are shown as a power of two."""

from collections.abc import Mapping
from functools import lru_cache

from cruor.games.powers.schema import MAX_EXPONENT, EnemyKind, Size
from cruor.rules.messages import Noun
from cruor.rules.projectiles.bodies import Point, cell_at
from cruor.rules.world import Cell
from cruor.runs.realtime import SteppedCreature

#: The tags of the three kinds of damage.
SHOT, TOUCH, HOLE = "shot", "touch", "hole"


@lru_cache(maxsize=4096)
def _columns(middle: int, exponent: int) -> range:
    width = len(str(2**exponent))
    left = middle - (width - 1) // 2
    return range(left, left + width)


class Fighter(SteppedCreature):
    """A creature whose value halves with every `toughness` HP lost. At 0 HP it is 1, and dies."""

    #: The numeric attributes that are saved in addition to the creature's data.
    NUMBERS: tuple[str, ...] = ("x", "y", "toughness", "reload")

    def __init__(
        self, id: int, side: str, exponent: int, toughness: int, stats: Mapping[str, int]
    ) -> None:
        super().__init__(Noun(f"powers.{side}"), exponent * toughness, stats, side=side, id=id)
        self.toughness = toughness
        self.x: float = 0
        self.y: float = 0
        #: The middle of its body.
        self.cell: Cell = (0, 0)
        #: The steps until it can fire.
        self.reload: float = 0

    def set_place(self, place: Point) -> None:
        self.x, self.y = place
        self.cell = cell_at(*place)

    def exponent_at(self, hp: int) -> int:
        return min(-(-hp // self.toughness), MAX_EXPONENT)

    @property
    def exponent(self) -> int:
        return self.exponent_at(self._hp)

    @property
    def value(self) -> int:
        return 1 << self.exponent

    def columns(self, middle: int | None = None) -> range:
        """Returns the columns that it covers, one per digit, optionally centred on `middle`."""
        return _columns(self.cell[0] if middle is None else middle, self.exponent_at(self._hp))


class Player(Fighter):
    NUMBERS = (*Fighter.NUMBERS, "growth", "best")

    def __init__(
        self, exponent: int, toughness: int, stats: Mapping[str, int], weapon: str
    ) -> None:
        super().__init__(0, "player", exponent, toughness, stats)
        self.weapon = weapon
        #: The points towards its next doubling.
        self.growth = 0
        #: The greatest value that it has had.
        self.best = self.value

    def double(self, times: int) -> None:
        hp = min(self.hp + times * self.toughness, MAX_EXPONENT * self.toughness)
        self.base_stats["max_hp"] = max(self.base_stats["max_hp"], hp)
        self.store_hp(hp)
        self.best = max(self.best, self.value)


class Enemy(Fighter):
    NUMBERS = (*Fighter.NUMBERS, "heading", "hand", "sidestep", "charge")

    def __init__(
        self, id: int, exponent: int, kind: EnemyKind, size: Size, stats: Mapping[str, int]
    ) -> None:
        own = {"speed": kind.speed, "dodge": size.dodge}
        super().__init__(id, "enemy", exponent, kind.toughness, {**stats, **own})
        self.tags = frozenset({kind.id})
        self.first_exponent, self.kind, self.size = exponent, kind, size
        #: The angle of its sidestep or its charge.
        self.heading: float = 0
        #: The side to which it turns when circling or detouring: 1 or -1.
        self.hand = 1
        #: The steps remaining of a sidestep, and of a charge including its warning.
        self.sidestep = self.charge = 0
