"""The state of a run: its levels, the hero, and every monster, living or dead."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

from cruor.content.content import Content
from cruor.roguelike.actors import Hero, Mind, Monster
from cruor.roguelike.context import DungeonContext
from cruor.roguelike.environments import Bearer, new_level_bearer, new_run_bearer
from cruor.roguelike.growth import grown_monster
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.level import Level, Tile, cells_of
from cruor.roguelike.level_kinds import LevelKind
from cruor.roguelike.paths import Paths
from cruor.roguelike.pools import Dealer
from cruor.roguelike.record import Record
from cruor.roguelike.run_plan import LevelPlan, plan_levels
from cruor.roguelike.sections import LEVELS, MONSTERS, ODDS, QUESTS
from cruor.roguelike.sections.layout import quest_depths
from cruor.roguelike.sections.rules import rules_of
from cruor.roguelike.sight import sight_radius
from cruor.rules.context import Context
from cruor.rules.creature import Creature
from cruor.rules.dice import Dice
from cruor.rules.limits import MAX_VALUE, whole
from cruor.rules.loot import choose_kind
from cruor.rules.messages import Message, Name
from cruor.rules.scope import Scope, evaluate
from cruor.rules.world import Cell, distance

#: Past this many living monsters on a level, `spawn` makes no more.
MAX_MONSTERS = 2000
_ROSTER_NUMBERS = "123456789"


@dataclass(slots=True)
class Floor:
    """A level that the hero has been to."""

    level: Level
    plan: LevelPlan
    #: Its place in the order in which she first came to the levels, from 1.
    number: int = 1
    #: The number of the floor that its stairs lead up to; or 0 if she had been to none above it.
    above: int = 0
    #: Where she arrives if it has no stairs up.
    entrance: Cell | None = None
    #: The living, in the order in which they act.
    monsters: list[Monster] = field(default_factory=list)
    #: The round in which the hero last left it.
    left_at: int = 0
    #: What the level's effects are on.
    bearer: Bearer = field(init=False)
    paths: Paths = field(init=False)
    _places: dict[Creature, int] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.paths = Paths(self.level)
        self.bearer = new_level_bearer(self.number)

    @property
    def kind(self) -> LevelKind:
        return self.plan.kind

    def monsters_near(self, cell: Cell, radius: int) -> list[Monster]:
        """Those within so many steps, in the order in which they act."""
        return self.in_order(self.level.spatial_index.within(cell, radius))

    def in_order(self, creatures: Iterable[Creature]) -> list[Monster]:
        """The monsters among these creatures, in the order in which they act."""
        return sorted([one for one in creatures if isinstance(one, Monster)], key=self._place_of)

    def _place_of(self, monster: Monster) -> int:
        """Its index in `monsters`. The index is cached, and checked because the list can change."""
        place = self._places.get(monster, MAX_VALUE)
        if place < len(self.monsters) and self.monsters[place] is monster:
            return place
        self._places = {one: place for place, one in enumerate(self.monsters)}
        return self._places.get(monster, len(self.monsters))


class Dungeon:
    def __init__(
        self,
        content: Content,
        seed: int,
        hero: Hero,
        floors: list[Floor],
        at: int,
        bearer: Bearer | None = None,
    ) -> None:
        """The hero must stand on the floor whose index is `at`. `bearer` has the run's effects."""
        self.bearer = bearer or new_run_bearer()
        self.content = content
        self.rules = rules_of(content)
        self.seed = seed
        #: Every level that the run can hold, by id.
        self.plans = plan_run(content, seed)
        self.hero = hero
        self.floors = floors
        #: The hero's floor and its level. `go_to` changes them.
        self.floor, self.level = floors[at], floors[at].level
        #: Every monster that there has been, by id. The dead can still be an effect's source.
        self.monsters_by_id: dict[int, Monster] = {}
        #: Those who have just fallen, and the monsters that wait below a floor, with its number.
        self.falling: list[Creature] = []
        self.waiting_at: dict[Monster, int] = {}
        self.turns = 0
        #: The clock's rounds, which differ from her turns whenever she is fast or slow.
        self.rounds = 0
        self.kills = 0
        #: For each tracked tag, the ids that she has met, and whether she took each. See `picks`.
        self.picks: dict[str, dict[str, bool]] = {}
        self.hero_can_act = False
        #: Whether the commands for trying mods are obeyed.
        self.is_wizard = False
        #: The ids of the effects that the player has added to the run's own.
        self.challenges: tuple[str, ...] = ()
        #: What the player has found, if that is being kept. It isn't saved with the run.
        self.record: Record | None = None
        self.outcome: str | None = None
        self.epitaph: Message | None = None
        #: Who killed the hero, seen or not. It is for simulations, and isn't saved.
        self.killer: Name | None = None
        #: A pair: a key for the run's state, and the forecasts cached for it. It isn't saved.
        self.forecasts: tuple[object, dict[object, Any]] = None, {}
        self.ctx = DungeonContext(self)
        self.go_to(self.floor)

    @property
    def has_level_below(self) -> bool:
        return bool(self.levels_below(self.floor))

    @property
    def greatest_depth(self) -> int:
        return max(one.depth for one in (*self.plans.values(), *(one.plan for one in self.floors)))

    def levels_below(self, floor: Floor) -> list[LevelPlan]:
        """The levels that a floor's stairs lead down to. Whoever falls lands on the first."""
        visited = {one.kind.id: one.plan for one in self.floors}
        ids = list(floor.plan.exits)
        # A mod that is edited in mid-run can change the plan. The ways that she has taken stay.
        ids[:0] = [
            it.kind.id for it in self.floors if it.above == floor.number and it.kind.id not in ids
        ]
        if not ids and floor.kind.id not in self.plans:
            later = (id for id, plan in self.plans.items() if plan.depth >= floor.plan.depth)
            ids = [id for id in later if id not in visited][:1]
        return [visited.get(id) or self.plans[id] for id in ids]

    def level_above(self) -> LevelPlan | None:
        """Where this floor's stairs lead up to. A wizard may not have been there."""
        if self.floor.above:
            return self.floors[self.floor.above - 1].plan
        return next((one for one in self.plans.values() if self.floor.kind.id in one.exits), None)

    def exits(self, floor: Floor | None = None) -> dict[Cell, LevelPlan]:
        """Each of a floor's stairs down, in reading order, with the level that they lead to."""
        floor = floor or self.floor
        stairs = sorted(cells_of(floor.level.tiles == Tile.STAIRS_DOWN), key=lambda at: at[::-1])
        below = self.levels_below(floor)
        if len(below) > len(stairs):
            # An edited mod has added an exit, for which there are no stairs.
            taken = {one.plan for one in self.floors if one.above == floor.number}
            below.sort(key=lambda plan: plan not in taken)
        return dict(zip(stairs, cycle(below)))

    def destination(self, origin: Cell, floors_down: int) -> LevelPlan:
        """The level that is reached by going down (1) or up (-1) from a cell of this floor."""
        if floors_down < 0:
            return self.level_above() or self.floor.plan
        return self.exits().get(origin) or self.levels_below(self.floor)[0]

    def go_to(self, floor: Floor) -> None:
        self.floor, self.level = floor, floor.level
        floor.level.make_monster = self._summon
        floor.level.falling = self.falling if self.has_level_below else None
        self.ctx.enter(floor.level)
        self.ctx.level_bearer = floor.bearer
        for bearer in (floor.bearer, self.bearer):
            self.ctx.admit(bearer)
        self.ctx.view.enter(floor.level)

    def start_own_effects(self) -> None:
        """Give the current level and the run the effects that they list, and the challenges."""
        self.floor.bearer.set_innate(self.floor.plan.effects, self.content, self.ctx)
        effects = Dealer(Dice(f"{self.seed}/effects")).deal(self.rules.effects)
        effects += tuple(
            id for id in self.challenges if id in self.content.effects and id not in effects
        )
        self.bearer.set_innate(effects, self.content, self.ctx)

    def cell_of(self, creature: Creature) -> Cell:
        return self.level.positions[creature]

    def distance_to(self, creature: Creature) -> int:
        return distance(self.cell_of(self.hero), self.cell_of(creature))

    def new_monster(self, kind: MonsterKind) -> Monster:
        id = len(self.monsters_by_id) + 1
        monster = grown_monster(id, kind, self.content, self.level.depth, self.ctx)
        self.monsters_by_id[monster.id] = monster
        self.floor.monsters.append(monster)
        return monster

    def _summon(self, kind: str, cell: Cell) -> Monster | None:
        if len(self.floor.monsters) >= MAX_MONSTERS:
            return None
        monster = self.new_monster(choose_kind(kind, self.content.table(MONSTERS), self.ctx))
        self.level.place(monster, cell)
        monster.start_effects(self.content, self.ctx)
        return monster

    def around(self, watcher: Creature) -> list[Monster]:
        """The monsters that are near enough for it to see, in the order in which they act."""
        return self.floor.monsters_near(self.cell_of(watcher), sight_radius(watcher))

    def in_sight(self) -> list[Monster]:
        """The monsters that the hero sees, nearest first, except any that look like items."""
        view = self.ctx.view
        seen = [
            one
            for one in self.around(self.hero)
            if one.is_alive and view.is_seen(one) and not view.appearances.is_mimic(one)
        ]
        return sorted(seen, key=self.distance_to)

    def enemies(self) -> list[Monster]:
        """The enemies in sight, awake or asleep, nearest first."""
        return [one for one in self.in_sight() if not self.hero.is_ally_of(one)]

    def foes(self) -> list[Monster]:
        """The awake enemies in sight, nearest first. While there are any, it is a fight."""
        return list(filter(self.is_foe, self.in_sight()))

    def is_foe(self, monster: Monster) -> bool:
        return monster.mind is not Mind.ASLEEP and not self.hero.is_ally_of(monster)

    def formula(
        self, name: str, bearer: Creature, other: Creature, ctx: Context | None = None
    ) -> int:
        """Evaluate a named formula. It may roll, so a forecast passes its own `ctx`."""
        odds = self.content.table(ODDS)[name]
        return whole(evaluate(odds.formula, Scope(ctx or self.ctx, odds, bearer, None, other)))


def plan_run(content: Content, seed: int) -> dict[str, LevelPlan]:
    """Every level that a run with this seed can hold, by id. The run starts on the first."""
    winners = (id for id, kind in content.table(MONSTERS).items() if kind.wins_the_run)
    route, depths = rules_of(content).route, quest_depths(content.table(QUESTS))
    return plan_levels(content.table(LEVELS), route, seed, depths, next(winners, None))


def first_level(content: Content, seed: int = 0) -> LevelPlan:
    return next(iter(plan_run(content, seed).values()))


def roster(dungeon: Dungeon) -> dict[str, Monster]:
    """The enemies in sight, by their number keys. The keys change only if the enemies do."""
    enemies = dungeon.enemies()
    nearest = sorted(
        enemies[: len(_ROSTER_NUMBERS)], key=lambda one: (one.mind is Mind.ASLEEP, one.id)
    )
    return dict(zip(_ROSTER_NUMBERS, nearest, strict=False))
