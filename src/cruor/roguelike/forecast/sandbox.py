"""A context in which the real rules act on copies, on the map as the player knows it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from cruor.roguelike.forecast.copying import Copier
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.rules.chain import Chain
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.events import Event, Immunity, Trace
from cruor.rules.items import Item
from cruor.rules.terrain import Terrain
from cruor.rules.world import Cell, World, distance

_EFFORT_OF_A_LOOK = 0.25

#: The steps of work in setting up a rehearsal, and in placing a copy in it.
_EFFORT_OF_A_START, _EFFORT_OF_A_COPY = 6, 6


class Knowledge:
    """Knows everything. A game with a field of view overrides these."""

    #: Whether there is a level below this one.
    has_level_below = False

    def sees(self, creature: Creature) -> bool:
        return True

    def shows(self, cell: Cell) -> bool:
        """Whether the cell is in view now."""
        return True

    def remembers(self, cell: Cell) -> bool:
        return True

    def of_ground(
        self, cell: Cell, layers: Sequence[tuple[Terrain, int]]
    ) -> Sequence[tuple[Terrain, int]]:
        """Fire and gas don't stay as they were last seen, so they aren't remembered."""
        if not layers or self.shows(cell):
            return layers
        return [layer for layer in layers if layer[0].lasts and self.remembers(cell)]

    def of_items(self, cell: Cell, items: Sequence[tuple[Item, int]]) -> Sequence[tuple[Item, int]]:
        """What is thought to lie on a cell that really holds these."""
        return items if self.remembers(cell) else ()

    def of_obstacle(self, cell: Cell, stops_shots: bool) -> bool:
        """Whether a cell is thought to stop shots, given whether it really does."""
        return stops_shots and self.remembers(cell)

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        """Whether one cell is thought to be in view of another, given whether it really is."""
        return is_in_view and self.remembers(origin) and self.remembers(cell)


class SandboxWorld(World):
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


class _PaidChain(Chain):
    """Counts all its work against the trial's allowance too."""

    def __init__(self, report: Callable[[str, str], None], dice: LoadedDice) -> None:
        super().__init__(report)
        self._dice = dice

    def charge(self, steps: int) -> bool:
        self._dice.spend(steps)
        return super().charge(steps)


class Sandbox(Context):
    """A creature is copied only when the rules first reach it."""

    rng: LoadedDice
    world: SandboxWorld

    def __init__(self, real: Context, knowledge: Knowledge, dice: LoadedDice) -> None:
        super().__init__()
        self._real, self._knowledge = real, knowledge
        self._doubles = Copier(dice.spend)
        self.rng, self.chain = dice, _PaidChain(self.report, dice)
        dice.spend(_EFFORT_OF_A_START)
        self.world = SandboxWorld(real.world, knowledge, self.copy_of, dice)
        self.blood = real.blood
        self.events: list[Event] = []
        self.immunities: list[Immunity] = []
        self.listen(Event, self._on_event)
        self.listen(Trace, self._on_trace)
        self.listen(Immunity, self.immunities.append)
        for effect in real.area_effects:
            dice.spend(0.25)
            bearer = effect.bearer
            if bearer and not (effect.has_ended or effect.from_aura) and knowledge.sees(bearer):
                self.copy_of(bearer)

    @property
    def originals(self) -> Mapping[Creature, Creature]:
        """Each real creature that has been reached, by its double."""
        return self._doubles.originals

    def copy_of(self, creature: Creature) -> Creature:
        known = len(self.originals)
        double = self._doubles.of(creature)
        for newcomer, original in tuple(islice(self.originals.items(), known, None)):
            self.rng.spend(_EFFORT_OF_A_COPY)
            if self._knowledge.sees(original):
                self._bring_on(newcomer, original)
            else:
                _veil(newcomer)
        return double

    def _bring_on(self, double: Creature, original: Creature) -> None:
        if (cell := self._real.world.position(original)) is not None:
            self.world.place(double, cell)
        lasting = [
            effect
            for effect in double.index.area_effects
            if effect.from_aura and effect.source
            if not self._knowledge.sees(self.originals[effect.source])
        ]
        if lasting:
            # An aura from out of sight is taken to last, so what it suppresses never acts.
            ids = {effect.id for effect in lasting}
            idle = [effect for effect in double.index.suppressed if effect.id in ids]
            for effect in lasting:
                effect.from_aura = False
            double.set_effects(effect for effect in double.effects if effect not in idle)
        self.admit(double)

    def _on_event(self, event: Event) -> None:
        self.events.append(event)
        self.rng.spend(1)

    def _on_trace(self, trace: Trace) -> None:
        self.rng.spend(0.5)
        if trace.skipped is None:
            self.rng.begin(trace.owner, trace.trigger)

    def add_blood(self, creature: Creature, amount: int) -> None:
        super().add_blood(creature, amount)
        if amount > 0 and (cell := self.world.position(creature)) is not None:
            self.world.stain(cell)

    def run_variables(self) -> Mapping[str, float]:
        return {**self._real.run_variables(), "blood": self.blood}

    def stops_shots(self, cell: Cell) -> bool:
        return self._knowledge.of_obstacle(cell, self._real.stops_shots(cell))

    def items_on(self, cell: Cell) -> Sequence[tuple[Item, int]]:
        return self._knowledge.of_items(cell, self._real.items_on(cell))


def _veil(stranger: Creature) -> None:
    """An effect's source that is out of sight is nowhere, unhurt, and has only its own traits."""
    stranger.set_effects(effect for effect in stranger.effects if effect.definition.hidden)
    if stranger.is_alive:
        stranger.hp, stranger.mana = stranger.max_hp, stranger.max_mana
