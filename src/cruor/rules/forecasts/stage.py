"""A map as it is known, which takes changes without passing them on."""

from collections.abc import Callable, Sequence

from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import LoadedDice
from cruor.rules.forecasts.knowledge import Knowledge
from cruor.rules.ground import Terrain
from cruor.rules.places import Cell, World, distance

_EFFORT_OF_A_LOOK = 0.25


class Stage(World):
    """Doubles stand on it. A cell that has never been seen is taken for bare floor."""

    def __init__(
        self,
        real: World,
        knowledge: Knowledge,
        double: Callable[[Creature], Creature],
        dice: LoadedDice,
    ) -> None:
        self._dice = dice
        self._real, self._knowledge, self._double = real, knowledge, double
        self._positions: dict[Creature, Cell] = {}
        self._standing: dict[Cell, list[Creature]] = {}
        self._met: set[Creature] = set()
        self._ground: dict[Cell, dict[Terrain, int]] = {}
        self._blood: dict[Cell, bool] = {}
        self.fallers: list[Creature] = []
        #: Whether a monster should have appeared, which only the game can make.
        self.lacks_someone = False

    @property
    def depth(self) -> int:
        return self._real.depth

    def position(self, creature: Creature) -> Cell | None:
        # Auras and watches ask this of everyone that they test.
        self._dice.spend(_EFFORT_OF_A_LOOK)
        return self._positions.get(creature)

    def occupant(self, cell: Cell) -> Creature | None:
        self._dice.spend(_EFFORT_OF_A_LOOK)
        if (real := self._real.occupant(cell)) is not None:
            self._meet(real)
        return next((one for one in self._standing.get(cell, ()) if one.is_alive), None)

    def _meet(self, real: Creature) -> None:
        """Bring on a creature's double, if it is in sight."""
        if real not in self._met:
            self._met.add(real)
            self._dice.spend(1)
            if self._knowledge.sees(real):
                self._double(real)

    def creatures_within(self, centre: Cell, radius: int) -> list[Creature]:
        for real in self._real.creatures_within(centre, radius):
            self._meet(real)
        self._dice.spend(len(self._standing))
        near = sorted((distance(centre, (x, y)), y, x) for x, y in self._standing)
        return [one for far, y, x in near if far <= radius and (one := self.occupant((x, y)))]

    def cells_searched(self, radius: int) -> int:
        """As in play, so that a chain is stopped at the same place."""
        return self._real.cells_searched(radius)

    def is_open(self, cell: Cell) -> bool:
        return self._real.is_open(cell) or not self._knowledge.remembers(cell)

    def is_in_view(self, origin: Cell, cell: Cell) -> bool:
        self._dice.spend(1)
        return self._knowledge.of_view(origin, cell, self._real.is_in_view(origin, cell))

    def place(self, creature: Creature, cell: Cell) -> None:
        if creature in self._positions:
            self._standing[self._positions[creature]].remove(creature)
        self._positions[creature] = cell
        self._standing.setdefault(cell, []).append(creature)

    def ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        if cell in self._ground:
            return list(self._ground[cell].items())
        return self._knowledge.of_ground(cell, self._real.ground(cell))

    def set_ground(self, cell: Cell, terrain: Terrain, amount: int) -> None:
        layers = dict(self.ground(cell)) | {terrain: min(amount, terrain.max_amount)}
        self._ground[cell] = {kind: left for kind, left in layers.items() if left > 0}
        if amount > 0 and terrain.washes:
            self.clean(cell)

    def has_fresh_blood(self, cell: Cell) -> bool:
        if cell in self._blood:
            return self._blood[cell]
        return self._real.has_fresh_blood(cell) and self._knowledge.shows(cell)

    def stain(self, cell: Cell) -> None:
        self._blood[cell] = not any(terrain.washes for terrain, _ in self.ground(cell))

    def clean(self, cell: Cell) -> None:
        self._blood[cell] = False

    def let_fall(self, creature: Creature) -> bool:
        if not self._knowledge.has_level_below or creature in self.fallers:
            return False
        self.fallers.append(creature)
        return True

    def spawn(self, kind: str, cell: Cell) -> Creature | None:
        self.lacks_someone = True
        return None
