"""The short plans: to rest, and to travel."""

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.hazards import hazard_at
from cruor.games.dungeon.play.trade import seller_at
from cruor.games.dungeon.views.journeys.ways import Plan, Ways, mask_of, reason
from cruor.rules.limits import FOREVER
from cruor.rules.places import Cell, cells_within
from cruor.world.level import Tile

_LONGEST_REST = 300


def rest(dungeon: Dungeon) -> Plan:
    hero = dungeon.hero
    for turns in range(_LONGEST_REST):
        hazard = hazard_at(dungeon, dungeon.cell_of(hero))
        if hazard is not None:
            return reason("hazard_near", dungeon, terrain=hazard.name)
        is_whole = hero.hp == hero.max_hp and hero.mana == hero.max_mana
        is_ailing = any(effect.turns < FOREVER for effect in hero.effects_tagged("harmful"))
        if is_whole and not is_ailing and not hero.cooldowns:
            return reason("rested", dungeon, n=turns) if turns else reason("fresh", dungeon)
        yield ("wait",)
    return reason("rested", dungeon, n=_LONGEST_REST)


def travel(dungeon: Dungeon, goal: Cell) -> Plan:
    """To a cell; or to its side, if it holds a hazard or a pedlar."""
    level = dungeon.level
    if not level.seen[goal]:
        return reason("unexplored", dungeon)
    if not level.is_open(goal):
        return reason("wall", dungeon)
    hazard = hazard_at(dungeon, goal)
    is_taken = hazard or (dungeon.ctx.visible[goal] and seller_at(dungeon, goal))
    goals = mask_of(dungeon, [*filter(level.is_open, cells_within(goal, 1 if is_taken else 0))])
    ways = Ways(dungeon)
    while not goals[dungeon.cell_of(dungeon.hero)]:
        step = ways.step_towards(goals)
        if step is None:
            return ways.why_not("no_way")
        yield step
    return (
        reason("hazard_ahead", dungeon, terrain=hazard.name) if hazard else reason("there", dungeon)
    )


def travel_to_stairs(dungeon: Dungeon, stairs: Tile) -> Plan:
    """She stops on them, so that to leave the level is always the player's own choice."""
    for cell in known_stairs(dungeon, stairs):
        return (yield from travel(dungeon, cell))
    return reason("no_stairs_down" if stairs is Tile.STAIRS_DOWN else "no_stairs_up", dungeon)


def known_stairs(dungeon: Dungeon, stairs: Tile) -> list[Cell]:
    # By their numbers, since numpy is slow to compare with an enum and to find pairs of indices.
    level = dungeon.level
    numbers = ((level.tiles == stairs.value) & level.seen).ravel().nonzero()[0]
    return [divmod(number, level.height) for number in numbers.tolist()]
