"""What a bot may know in one turn: only what the screen shows, and what it has lately tried."""

from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from functools import cached_property

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.growth import grown_monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.level import Tile
from cruor.roguelike.quests import Goal
from cruor.rules.context import Context, GameRules
from cruor.rules.creature import Creature
from cruor.rules.definitions import Ability, Terrain
from cruor.rules.effect import Effect, shown_effects
from cruor.rules.inventory import Item
from cruor.rules.scope import Scope, evaluate
from cruor.rules.triggers import effect_scope
from cruor.rules.turns import restraints_on
from cruor.rules.world import DIRECTIONS, Cell, World, distance
from cruor.runs.game import Command

#: The turns until a bot again tries what has failed.
_RETRY = 100


class Attempts:
    """When a bot last tried things that a curse or a lock can stop, so that it doesn't loop."""

    def __init__(self) -> None:
        self.turn = 0
        self._turns: dict[Hashable, int] = {}

    def is_recent(self, deed: Hashable, turns: int = _RETRY) -> bool:
        return deed in self._turns and self.turn - self._turns[deed] < turns

    def begin(self, deed: Hashable, turns: int = _RETRY) -> bool:
        """Note an attempt and return True, unless there has been one in the last `turns`."""
        if self.is_recent(deed, turns):
            return False
        self._turns[deed] = self.turn
        return True


class View(World):
    """The level without what the hero can't see, so that even a `when` formula can't read that."""

    def __init__(self, dungeon: Dungeon, attempts: Attempts | None = None) -> None:
        self.attempts = attempts or Attempts()
        self.knowledge = HeroKnowledge(dungeon)
        self.dungeon, self.level, self.hero = dungeon, dungeon.level, dungeon.hero
        self.depth, self.here = self.level.depth, dungeon.cell_of(self.hero)
        seen = {self._as_it_looks(one): one for one in self.knowledge.in_sight}
        self._real: dict[Creature, Creature] = {self.hero: self.hero}
        self._real.update(seen.items())
        #: These are all nearest first, and as they look. The foes are the enemies who are awake.
        self.in_sight = list(seen)
        self.enemies = [one for one in self.in_sight if not self.hero.is_ally_of(one)]
        self.foes = list(filter(dungeon.is_foe, self.in_sight))
        self._occupants: dict[Cell, Creature] = {self.cell_of(one): one for one in self._real}

    def _as_it_looks(self, monster: Monster) -> Monster:
        """The monster itself, or an unhurt stand-in of the kind that it is taken for.

        A seller is never replaced, since it shows its wares to anyone who walks up to it.
        """
        is_seller = monster.kind.sells and self.hero.is_ally_of(monster)
        if is_seller or self.knowledge.recognises(monster):
            return monster
        kind, content = self.dungeon.ctx.view.appearances.of(monster).kind, self.dungeon.content
        assert isinstance(kind, MonsterKind), "one that looks like an item is not in sight"
        stand_in = grown_monster(monster.id, kind, content, self.depth)
        stand_in.start_effects(content, Context())
        stand_in.mind, stand_in.base_side = monster.mind, monster.side
        labelled = [
            copy(one)
            for one in shown_effects(monster)
            if not (one.definition.looks_like or one.definition.affix or one.item)
            if one.id not in monster.kind.effects
        ]
        for effect in labelled:
            effect.bearer = stand_in
        stand_in.set_effects([*stand_in.effects, *labelled])
        return stand_in

    def real(self, creature: Creature) -> Creature:
        """The creature behind a stand-in. It is only for what the game would refuse anyway."""
        return self._real.get(creature, creature)

    def cell_of(self, creature: Creature) -> Cell:
        return self.here if creature is self.hero else self.dungeon.cell_of(self.real(creature))

    def distance_to(self, creature: Creature) -> int:
        return distance(self.here, self.cell_of(creature))

    @property
    def floor_number(self) -> int:
        return self.dungeon.floor.number

    @property
    def is_held(self) -> bool:
        """Whether she can't move. Then a step that fails says nothing about the way."""
        return bool(restraints_on(self.hero, "cannot_move"))

    def known_cells(self, terrain: Terrain) -> list[Cell]:
        cells = filter(self.level.seen.item, self.level.cells_with.get(terrain, ()))
        return sorted(cell for cell in cells if terrain in self.terrain(cell))

    def all_creatures(self) -> list[Creature]:
        return [self._occupants[at] for at in sorted(self._occupants, key=lambda at: at[::-1])]

    def position(self, creature: Creature) -> Cell | None:
        return self.cell_of(creature) if creature in self._real else None

    def occupant(self, cell: Cell) -> Creature | None:
        return self._occupants.get(cell)

    def is_open(self, cell: Cell) -> bool:
        if (spot := self.level.memory.get(cell)) is not None:
            return spot.tile != Tile.WALL and not any(one.blocks_movement for one, _ in spot.ground)
        return self.level.is_open(cell) and self.level.seen.item(cell)

    def ground(self, cell: Cell) -> Sequence[tuple[Terrain, int]]:
        return self.level.known_ground(cell)

    def has_fresh_blood(self, cell: Cell) -> bool:
        return self.level.has_fresh_blood(cell) and self.dungeon.ctx.view.visible.item(cell)

    def terrain(self, cell: Cell) -> list[Terrain]:
        return [terrain for terrain, _ in self.ground(cell)]

    def around(self, cell: Cell) -> list[Cell]:
        """The open cells that are one step away."""
        near = ((cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS)
        return list(filter(self.is_open, near))

    def is_safe(self, cell: Cell) -> bool:
        return not any(terrain.endangers(self.hero) for terrain in self.hazards(cell))

    def hazards(self, cell: Cell) -> Iterator[Terrain]:
        """Those on a cell, and those that it is about to become, as grass does beside fire."""
        for terrain in self.terrain(cell):
            if terrain.hazard:
                yield terrain
            for reaction in terrain.reacts:
                result = terrain.relatives.get(reaction.becomes or "")
                if result is not None and result.hazard:
                    cells = [cell, *self.around(cell)] if reaction.reach else [cell]
                    agents = [one.tags for near in cells for one in self.terrain(near)]
                    agents += [effect.tags for effect in shown_effects(self.hero)]
                    if any(map(reaction.agents.matches, agents)):
                        yield result

    def step_to(self, cell: Cell) -> Command:
        return ("move", cell[0] - self.here[0], cell[1] - self.here[1])

    def advises(self, thing: Ability | Item, other: Creature | None) -> bool:
        """Whether its `when` holds. Having none counts as yes."""
        origin = thing.kind if isinstance(thing, Item) else thing
        if origin.when is None:
            return True
        scope = Scope(self._context, origin, self.hero, self.hero, other)
        if isinstance(thing, Item):
            scope.item = thing
        return bool(evaluate(origin.when, scope))

    def would_meet(self, goal: Goal, stage: Effect, cell: Cell) -> bool:
        """Whether the condition of a quest's goal would hold, if she stood on a cell."""
        scope = effect_scope(stage, self.dungeon.bearer, self._context)
        scope.bearer, scope.target, scope.source = self.hero, self.hero, None
        here, self.here = self.here, cell
        is_met = goal.condition is not None and evaluate(goal.condition, scope) != 0
        self.here = here
        return is_met

    @cached_property
    def _context(self) -> Context:
        context, real = Context(), self.dungeon.ctx
        context.world, context.game = self, _ViewRules(self)
        context.level_bearer, context.run_bearer = real.level_bearer, real.run_bearer
        return context


class _ViewRules(GameRules):
    """What a `when` formula may ask of the game."""

    def __init__(self, view: View) -> None:
        self._view = view

    @property
    def hero(self) -> Creature:
        return self._view.hero

    def sees(self, watcher: Creature, watched: Creature) -> bool:
        view = self._view
        return view.dungeon.ctx.game.sees(view.real(watcher), view.real(watched))
