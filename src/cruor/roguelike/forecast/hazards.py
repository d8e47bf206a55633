"""Whether a step may take the hero into a hazard that she knows of."""

from collections.abc import Callable
from operator import attrgetter

from cruor.roguelike import movement
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.clock import Clock
from cruor.roguelike.forecast.knowledge import HeroKnowledge
from cruor.roguelike.forecast.outcomes import Allowance, LoadedDice, explore
from cruor.roguelike.forecast.outlook import is_environment_restless
from cruor.rules.creature import Creature
from cruor.rules.definitions import Terrain
from cruor.rules.events import Move
from cruor.rules.world import Cell, cells_within, distance

_MOST_WAYS, _SAMPLES = 200, 20
_IS_HAZARD = attrgetter("hazard")
#: The steps of work for one step's trials. It is fresh each time, as the result is part of the run.
_MOST_WORK = 8000


def hazard_at(dungeon: Dungeon, cell: Cell) -> Terrain | None:
    """Even one that can't touch her now, since what protects her may run out on the way."""
    return _first_on(dungeon, [cell], _IS_HAZARD)


def hazard_of_step(dungeon: Dungeon, step: Cell) -> Terrain | None:
    """A known hazard that she may enter by this step, whether or not it can touch her now."""
    return _first_on(dungeon, [_aim(dungeon, step), *_strays(dungeon, step)], _IS_HAZARD)


def can_hurt(terrain: Terrain, creature: Creature) -> bool:
    """Whether it is a hazard to the creature, which doesn't resist all of its damage either."""
    return terrain.endangers(creature) and creature.resistance(terrain.tags) < 100


def hazard_of_straying(
    dungeon: Dungeon, step: Cell, harms: Callable[[Terrain, Creature], bool] = Terrain.endangers
) -> Terrain | None:
    """A known hazard, off the step's own cell, that would harm her and that she isn't in yet."""
    hero, here = dungeon.hero, dungeon.cell_of(dungeon.hero)

    def is_new_danger(terrain: Terrain) -> bool:
        return harms(terrain, hero) and not dungeon.level.amount(here, terrain)

    return _first_on(dungeon, _strays(dungeon, step), is_new_danger)


def _first_on(
    dungeon: Dungeon, cells: list[Cell], counts: Callable[[Terrain], bool]
) -> Terrain | None:
    known = (terrain for cell in cells for terrain, _ in dungeon.level.known_ground(cell))
    return next(filter(counts, known), None)


def _aim(dungeon: Dungeon, step: Cell) -> Cell:
    x, y = dungeon.cell_of(dungeon.hero)
    return x + step[0], y + step[1]


def _strays(dungeon: Dungeon, step: Cell) -> list[Cell]:
    """The other cells that the step may take her to before she can act again."""
    hero, here, aim = dungeon.hero, dungeon.cell_of(dungeon.hero), _aim(dungeon, step)
    knowledge = HeroKnowledge(dungeon)
    has_effects = hero.index.tick_order or dungeon.ctx.area_effects or knowledge.hears_sightings
    if not (has_effects or is_environment_restless(dungeon.ctx) or dungeon.level.known_ground(aim)):
        return []

    def trial(dice: LoadedDice) -> list[Cell]:
        sandbox = knowledge.sandbox(dungeon.ctx, dice)
        copy = sandbox.counterpart(hero)
        if movement.step(copy, sandbox, *step).spends_turn:
            copy.delay(copy.stat("move_time") - 100)
            Clock(copy, sandbox, dungeon.turns).next_turn()
        moves = (one for one in sandbox.events if isinstance(one, Move) and one.target is copy)
        return [(one.origin[0] + one.dx, one.origin[1] + one.dy) for one in moves]

    allowance = Allowance(_MOST_WORK, dungeon.ctx.report)
    futures = explore(trial, len, most=_MOST_WAYS, samples=_SAMPLES, allowance=allowance)
    cells = [cell for path in futures for cell in path]
    if not futures.is_exact:
        # Some ways weren't tried, so she is taken to reach any cell as far off as one that was.
        cells += cells_within(here, max((distance(here, cell) for cell in cells), default=1))
    return [cell for cell in cells if cell not in (here, aim)]
