"""The hero's flight: a dash that may shake her hunters off, or a lost turn."""

from cruor.games.dungeon.play.actors import Mind
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.rules.moves import move
from cruor.rules.places import DIRECTIONS, Cell, is_free
from cruor.rules.turns import Outcome, is_barred
from cruor.world.paths import STRAIGHT, distance_map

#: A hiding place is worth this many steps of distance.
_COVER_STEPS = 3
_LONGEST_DASH = 20


def flee_chance(dungeon: Dungeon) -> int:
    """In percent, against the nearest foe. There must be one."""
    return max(0, min(dungeon.odds("flee", dungeon.hero, dungeon.foes()[0]), 100))


def flee(dungeon: Dungeon) -> Outcome:
    hero, ctx, foes = dungeon.hero, dungeon.ctx, dungeon.foes()
    if not foes:
        return dungeon.refuse("no_foe")
    if hero.winded:
        return dungeon.refuse("winded", n=hero.winded)
    if is_barred(hero, "cannot_move", ctx):
        return Outcome.REFUSED
    route = _escape_route(dungeon, [dungeon.cell_of(foe) for foe in foes])
    if not route:
        return dungeon.refuse("cornered")
    if not ctx.rng.chance(flee_chance(dungeon)):
        ctx.tell(hero, "flee.fails", other=foes[0].name)
        return Outcome.WASTED
    ctx.tell(hero, "flee.succeeds")
    hero.winded = max(0, dungeon.odds("flee_rest", hero, foes[0]))
    for step in route:
        if not move(hero, *step, ctx):
            break
    shaken_off = [foe for foe in foes if foe.mind is Mind.HUNTING and not ctx.is_seen(foe)]
    for foe in shaken_off:
        foe.give_up()
    if len(shaken_off) == len(foes):
        ctx.tell(hero, "flee.escapes")
    return Outcome.DONE


def _escape_route(dungeon: Dungeon, threats: list[Cell]) -> list[Cell]:
    """The steps, over known and free cells, to the safest cell in reach; none if this one is."""
    level, start = dungeon.level, dungeon.cell_of(dungeon.hero)
    routes: dict[Cell, list[Cell]] = {start: []}
    for _ in range(min(dungeon.odds("flee_steps", dungeon.hero, dungeon.foes()[0]), _LONGEST_DASH)):
        for (x, y), route in tuple(routes.items()):
            for dx, dy in DIRECTIONS:
                cell = x + dx, y + dy
                is_new = cell not in routes and is_free(level, cell) and level.seen[cell]
                if is_new and not level.is_hazard(cell, dungeon.hero, sees_traps=True):
                    routes[cell] = [*route, (dx, dy)]
    danger = distance_map(level.walkable, threats)

    def safety(cell: Cell) -> int:
        is_hidden = not any(level.is_in_view(threat, cell) for threat in threats)
        return int(danger.item(cell)) // STRAIGHT + _COVER_STEPS * is_hidden

    return routes[max(routes, key=safety)]
