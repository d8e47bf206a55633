"""The sandbox: a context in which the rules act on copies, on the map as the player knows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TypeVar

from cruor.roguelike.forecast.copying import Batch, Copier
from cruor.roguelike.forecast.outcomes import LoadedDice
from cruor.roguelike.level import Tile
from cruor.rules.chain import Chain
from cruor.rules.context import Context
from cruor.rules.creature import Creature, Environment
from cruor.rules.definitions import Terrain
from cruor.rules.events import Event, Immunity, Trace
from cruor.rules.inventory import Item, add_to_pile, take_from_pile
from cruor.rules.projectiles.geometry import cells_between
from cruor.rules.world import Cell, World, distance

T = TypeVar("T", bound=Creature | Item)

_EFFORT_OF_A_LOOK = 0.25

#: The steps of work in setting up a sandbox, and in placing a copy in it.
_EFFORT_OF_A_START, _EFFORT_OF_A_COPY = 6, 6

_SOLID = (Tile.WALL, Tile.DOOR)
#: Where a creature stands on another level: so far off the map that all round it is bare floor.
_ELSEWHERE = (-10_000, -10_000)


class Knowledge:
    """What a forecast may know. By default, everything; a game with sight overrides these."""

    #: Whether there is a level below this one.
    has_level_below = False

    def earlier_copies(self) -> Batch:
        """The copies that a new sandbox may reset and use again. By default, there are none."""
        return Batch()

    def sandbox(self, real: Context, dice: LoadedDice) -> Sandbox:
        """A new sandbox, for one trial."""
        return Sandbox(real, self, dice)

    def sees(self, creature: Creature) -> bool:
        return True

    def recognises(self, creature: Creature) -> bool:
        """Whether a creature in sight looks like what it is."""
        return True

    def mask(self, copied: Item, original: Item) -> None:
        """Remove from the copy of an item whatever isn't known about it."""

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

    def of_items(self, cell: Cell, items: Sequence[Item]) -> Sequence[Item]:
        """What is thought to lie on a cell that really holds these."""
        return items if self.remembers(cell) else ()

    def of_tile(self, cell: Cell, real: World) -> int:
        """The `Tile` that a cell is thought to be."""
        return Tile.WALL if self.remembers(cell) and not real.holds_terrain(cell) else Tile.FLOOR

    def is_inside(self, cell: Cell) -> bool:
        """Whether a cell is within the map's edge, which can't be dug or built on."""
        return True

    def of_view(self, origin: Cell, cell: Cell, is_in_view: bool) -> bool:
        """Whether one cell is thought to be in view of another, given whether it really is."""
        return is_in_view and self.remembers(origin) and self.remembers(cell)


class SandboxWorld(World):
    """The map on which copies stand. A cell that has never been seen is taken for bare floor."""

    def __init__(
        self,
        real: World,
        knowledge: Knowledge,
        copied: Callable[[Creature], Creature],
        items_on: Callable[[Cell], Sequence[Item]],
        dice: LoadedDice,
    ) -> None:
        self._dice, self._items_on, self.depth = dice, items_on, real.depth
        self._real, self._knowledge, self._copy_of = real, knowledge, copied
        self._positions: dict[Creature, Cell] = {}
        self._standing: dict[Cell, list[Creature]] = {}
        self._met: set[Creature] = set()
        self._ground: dict[Cell, dict[Terrain, int]] = {}
        self._blood: dict[Cell, bool] = {}
        self._tiles: dict[Cell, Tile] = {}
        self.fallers: list[Creature] = []
        #: Whether the forecast has gone on to another level, where nobody else is known to be.
        self.is_elsewhere = False
        #: Whether a monster should have appeared, which only the game can make.
        self.missed_spawn = False

    @property
    def explored(self) -> int:
        return 0 if self.is_elsewhere else self._real.explored

    @property
    def has_new_tiles(self) -> bool:
        return bool(self._tiles)

    def go_elsewhere(self, creature: Creature, depth: int) -> None:
        """Leave everyone else behind, and put the creature on an unknown level."""
        self.depth, self.is_elsewhere = depth, True
        self._positions, self._standing = {}, {}
        self.place(creature, _ELSEWHERE)

    def position(self, creature: Creature) -> Cell | None:
        # Auras and watches ask this of everyone that they test.
        self._dice.spend(_EFFORT_OF_A_LOOK)
        return self._positions.get(creature)

    def occupant(self, cell: Cell) -> Creature | None:
        self._dice.spend(_EFFORT_OF_A_LOOK)
        if (real := self._real.occupant(cell)) is not None:
            self._copy_if_seen(real)
        return next((one for one in self._standing.get(cell, ()) if one.is_alive), None)

    def _copy_if_seen(self, real: Creature) -> None:
        """Copy a creature into the sandbox, if it is in sight."""
        if real not in self._met and not self.is_elsewhere:
            self._met.add(real)
            self._dice.spend(1)
            if self._knowledge.sees(real):
                self._copy_of(real)

    def creatures_within(self, centre: Cell, radius: int) -> list[Creature]:
        for real in self._real.creatures_within(centre, radius):
            self._copy_if_seen(real)
        self._dice.spend(len(self._standing))
        near = sorted((distance(centre, (x, y)), y, x) for x, y in self._standing)
        return [one for far, y, x in near if far <= radius and (one := self.occupant((x, y)))]

    def all_creatures(self) -> list[Creature]:
        for real in self._real.all_creatures():
            self._copy_if_seen(real)
        living = [one for one in self._positions if one.is_alive]
        return sorted(living, key=lambda one: self._positions[one][::-1])

    def all_cells(self) -> list[Cell]:
        return self._real.all_cells()

    def cells_searched(self, radius: int) -> int:
        """As in play, so that a chain is stopped at the same place."""
        return self._real.cells_searched(radius)

    def tile(self, cell: Cell) -> int:
        changed = self._tiles.get(cell)
        return self._knowledge.of_tile(cell, self._real) if changed is None else changed

    def holds_terrain(self, cell: Cell) -> bool:
        return self.tile(cell) != Tile.WALL

    def is_open(self, cell: Cell) -> bool:
        is_blocked = any(terrain.blocks_movement for terrain, _ in self.ground(cell))
        return not is_blocked and self.holds_terrain(cell)

    def set_tile(self, cell: Cell, tile: str) -> bool:
        new = Tile[tile.upper()]
        is_fixed = self.tile(cell) in (new, Tile.STAIRS_UP, Tile.STAIRS_DOWN)
        if is_fixed or not self._knowledge.is_inside(cell):
            return False
        if new != Tile.FLOOR:
            if self.occupant(cell) or self._items_on(cell):
                return False
            self._ground[cell] = {}
            self.clean(cell)
        self._tiles[cell] = new
        return True

    def is_in_view(self, origin: Cell, cell: Cell) -> bool:
        self._dice.spend(1)
        if not self._tiles:
            return self._knowledge.of_view(origin, cell, self._real.is_in_view(origin, cell))
        is_known = self._knowledge.remembers(origin) and self._knowledge.remembers(cell)
        return is_known and (self._is_clear(origin, cell) or self._is_clear(cell, origin))

    def _is_clear(self, start: Cell, end: Cell) -> bool:
        return not any(
            self.tile(cell) in _SOLID or any(one.blocks_sight for one, _ in self.ground(cell))
            for cell in cells_between(start, end)
        )

    def place(self, creature: Creature, cell: Cell) -> None:
        self.remove(creature)
        self._positions[creature] = cell
        self._standing.setdefault(cell, []).append(creature)

    def remove(self, creature: Creature) -> None:
        if creature in self._positions:
            self._standing[self._positions.pop(creature)].remove(creature)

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

    def can_fall(self, creature: Creature) -> bool:
        return self._knowledge.has_level_below and creature not in self.fallers

    def let_fall(self, creature: Creature) -> bool:
        if not self.can_fall(creature):
            return False
        self.fallers.append(creature)
        return True

    def spawn(self, kind: str, cell: Cell) -> Creature | None:
        self.missed_spawn = True
        return None


class _MeteredChain(Chain):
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
        self._copier = Copier(dice.spend, {id(real): self}, knowledge.earlier_copies(), dice.search)
        self.rng, self.chain = dice, _MeteredChain(self.report, dice)
        dice.spend(_EFFORT_OF_A_START)
        self.world = SandboxWorld(real.world, knowledge, self.copy_of, self.items_on, dice)
        self.blood = real.blood
        #: The originals of the level's bearer and the run's.
        self._bearers = [real.level_bearer, real.run_bearer]
        #: The copies that have left the run without dying.
        self.vanished: list[Creature] = []
        #: Copies of the items on each cell that the trial has looked at.
        self._items: dict[Cell, list[Item]] = {}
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
        """Each real creature that has been reached, by its copy."""
        return self._copier.originals

    @property
    def environments(self) -> list[Creature]:
        """The level's bearer and the run's, only to be read: they aren't copied until needed."""
        return [self._copier.latest(bearer) for bearer in self._bearers]

    @property
    def hears_sightings(self) -> bool:
        """Whether a known effect has `on_see`. Only a game with sight runs that trigger."""
        return False

    def notice_as_hero(self) -> None:
        """Run `on_see` for those who have come into the hero's sight."""

    def notice_as_monsters(self) -> None:
        """Run `on_see` for the monsters, as at the start of their turns."""

    def settle(self) -> None:
        """Do what the game does after each action, such as giving experience."""

    def known_creatures(self) -> list[Creature]:
        """All that have been copied or are in sight, only to be read."""
        seen = filter(self._knowledge.sees, self._real.world.all_creatures())
        return [*self.originals, *self.environments, *map(self._copier.latest, seen)]

    def is_disguised(self, copied: Creature) -> bool:
        """Whether it is in sight, and looks like something else."""
        real = self.originals.get(copied, copied)
        return self._knowledge.sees(real) and not self._knowledge.recognises(real)

    def has_died(self, copied: Creature) -> bool:
        return not copied.is_alive and copied not in self.vanished

    def go_elsewhere(self, copied: Creature, level_bearer: Creature, depth: int) -> None:
        """Take a copy to an unknown level. Only its own effects and the run's go with it."""
        self.world.go_elsewhere(copied, depth)
        self._bearers[0] = level_bearer
        self.level_bearer = self.copy_of(level_bearer)
        self.area_effects.clear()
        for creature in (copied, self.run_bearer):
            self.admit(creature)

    def copy_of(self, thing: T) -> T:
        known = len(self.originals)
        copied = self._copier.of(thing)
        if len(self.originals) == known:
            return copied
        for newcomer, original in tuple(islice(self.originals.items(), known, None)):
            self.rng.spend(_EFFORT_OF_A_COPY)
            for item, real in zip(newcomer.inventory, original.inventory, strict=True):
                self._knowledge.mask(item, real)
            if self._knowledge.sees(original):
                self._place_copy(newcomer, original)
            else:
                _hide_state(newcomer)
        return copied

    def _place_copy(self, copied: Creature, original: Creature) -> None:
        may_be_away = self.world.is_elsewhere or isinstance(original, Environment)
        if may_be_away and original not in self._bearers:
            # It is on another level, or is the bearer of one, so its auras don't act here.
            return
        if (cell := self._real.world.position(original)) is not None:
            self.world.place(copied, cell)
        lasting = [
            effect
            for effect in copied.index.area_effects
            if effect.from_aura and effect.source
            if not self._knowledge.sees(self.originals[effect.source])
        ]
        if lasting:
            # An aura from out of sight is taken to last, so what it suppresses never acts.
            ids = {effect.id for effect in lasting}
            idle = [effect for effect in copied.index.suppressed if effect.id in ids]
            for effect in lasting:
                effect.from_aura = False
            copied.set_effects(effect for effect in copied.effects if effect not in idle)
        self.admit(copied)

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
        return self.world.tile(cell) in _SOLID or not self.world.is_open(cell)

    def _pile(self, cell: Cell) -> list[Item]:
        if cell not in self._items:
            known = self._knowledge.of_items(cell, self._real.items_on(cell))
            self._items[cell] = list(map(self._copy_of_lying, known))
        return self._items[cell]

    def _copy_of_lying(self, item: Item) -> Item:
        copied = self.copy_of(item)
        # A remembered item shares its effects with the real one, to which they refer.
        for effect in copied.effects:
            effect.item = copied
        self._knowledge.mask(copied, item)
        return copied

    def items_on(self, cell: Cell) -> Sequence[Item]:
        return tuple(self._pile(cell))

    def take_up(self, item: Item, count: int, cell: Cell) -> Item:
        return take_from_pile(self._pile(cell), item, count)

    def put_down(self, item: Item, cell: Cell, catcher: Creature | None = None) -> None:
        add_to_pile(self._pile(cell), item)

    @cached_property
    def level_bearer(self) -> Creature:
        return self.copy_of(self._bearers[0])

    @cached_property
    def run_bearer(self) -> Creature:
        return self.copy_of(self._bearers[1])


def _hide_state(stranger: Creature) -> None:
    """Reset the copy of an unseen source to full health and its innate effects, to leak nothing."""
    innate = [effect for effect in stranger.effects if effect.definition.hidden]
    if len(innate) < len(stranger.effects):
        stranger.set_effects(innate)
    if stranger.is_alive:
        stranger.hp, stranger.mana = stranger.max_hp, stranger.max_mana
