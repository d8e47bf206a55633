"""The commands that move an actor: a step, and the stairs."""

from cruor.roguelike.actors import Actor, Hero, Monster
from cruor.roguelike.context import CommandContext
from cruor.roguelike.doors import lock_at, pull_levers, unlock
from cruor.roguelike.level import Tile
from cruor.rules.creature import Creature
from cruor.rules.effect import Effect
from cruor.rules.events import Move
from cruor.rules.moves import begin_level_change, move_from, swap
from cruor.rules.tags import STAIRS, WALK
from cruor.rules.turns import Outcome, restraints_on
from cruor.rules.world import Cell, distance


def step(actor: Actor, ctx: CommandContext, dx: int, dy: int) -> Outcome:
    """Step to the next cell. An ally who is there swaps places, unless it is a seller.

    The hero's step also opens a lock that is in the way, or pulls a lever that she lands on.
    """
    here = ctx.cell_of(actor)
    there = here[0] + dx, here[1] + dy
    if not ctx.world.is_open(there):
        return _bump(actor, ctx, there)
    other = ctx.world.occupant(there)
    if other is not None and not _makes_way(other, actor):
        return ctx.refuse(actor, "occupied", other=other.name)
    if not isinstance(actor, Hero):
        return move_from(here, actor, dx, dy, ctx) if other is None else swap(actor, other, ctx)
    if fear := fear_of_step(actor, ctx, here, there):
        return ctx.refuse(actor, "fleeing", effect=fear.definition.name)
    # A lever's own `on_enter` may remove it, so it is read before the step.
    ground = [terrain for terrain, _ in ctx.world.ground(there)]
    outcome = move_from(here, actor, dx, dy, ctx) if other is None else swap(actor, other, ctx)
    if ground and ctx.world.position(actor) == there:
        pull_levers(actor, ctx, ground)
    return outcome


def _bump(actor: Actor, ctx: CommandContext, cell: Cell) -> Outcome:
    """Open the lock on a cell that can't be entered, or else say what is in the way."""
    if isinstance(actor, Hero) and (lock := lock_at(ctx, cell)):
        return unlock(actor, ctx, lock, cell)
    known = ctx.dungeon.level.known_ground(cell)
    if barrier := next((one for one, _ in known if one.blocks_movement), None):
        return ctx.refuse(actor, "terrain", terrain=barrier.name)
    return ctx.refuse(actor, "wall")


def _makes_way(other: Creature, actor: Actor) -> bool:
    return actor.is_ally_of(other) and not (isinstance(other, Monster) and other.kind.sells)


def fear_of_step(hero: Hero, ctx: CommandContext, here: Cell, there: Cell) -> Effect | None:
    """The `fleeing` effect that bars a step towards its source, if there is one.

    Only the hero is barred. A monster's instinct makes it run, and its way out may pass nearer.
    """
    for fear in restraints_on(hero, "fleeing"):
        feared = fear.source and ctx.position_of_source(fear.source)
        if feared and fear.source is not hero and distance(there, feared) < distance(here, feared):
            return fear
    return None


def descend(hero: Hero, ctx: CommandContext) -> Outcome:
    if not _stands_on(Tile.STAIRS_DOWN, hero, ctx) or not ctx.dungeon.has_level_below:
        return ctx.refuse(hero, "no_stairs_down")
    return _take_stairs(hero, ctx, floors_down=1)


def ascend(hero: Hero, ctx: CommandContext) -> Outcome:
    if not _stands_on(Tile.STAIRS_UP, hero, ctx) or ctx.dungeon.level_above() is None:
        return ctx.refuse(hero, "no_stairs_up")
    return _take_stairs(hero, ctx, floors_down=-1)


def _stands_on(tile: Tile, actor: Actor, ctx: CommandContext) -> bool:
    return ctx.dungeon.level.tile(ctx.cell_of(actor)) == tile


def _take_stairs(actor: Actor, ctx: CommandContext, floors_down: int) -> Outcome:
    event = Move(None, actor, frozenset({WALK, STAIRS}), origin=ctx.cell_of(actor))
    outcome = begin_level_change(event, ctx)
    if outcome and actor in ctx.falling:
        # A trigger has dropped it through the floor first.
        return Outcome.WASTED
    if outcome:
        ctx.change_level(event, floors_down)
    return outcome
