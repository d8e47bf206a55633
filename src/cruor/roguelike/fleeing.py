"""The `flee` command: a dash that may shake off the hero's pursuers, or else a lost turn."""

from functools import cache

from cruor.roguelike.actors import Hero, Mind
from cruor.roguelike.context import CommandContext
from cruor.roguelike.forecast.hazards import hazard_at, hazard_of_step
from cruor.roguelike.forecast.knowledge import cached_forecast
from cruor.roguelike.movement import fear_of_step, step
from cruor.roguelike.paths import STRAIGHT, distance_map
from cruor.rules.creature import Creature
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import DIRECTIONS, Cell, distance, heading

#: A limit on the work of planning, whatever a mod gives as `flee_steps`.
_LONGEST_DASH = 20
#: Every trial of a forecast asks about the same first step.
_hazard_of_step = cached_forecast(hazard_of_step)


def flee_chance(hero: Hero, ctx: CommandContext, foe: Creature) -> int:
    """In percent."""
    return max(0, min(ctx.dungeon.formula("flee", hero, foe, ctx), 100))


def flee(hero: Hero, ctx: CommandContext) -> Outcome:
    dungeon = ctx.dungeon
    foes = [ctx.counterpart(foe) for foe in dungeon.foes()]
    if not foes:
        return ctx.refuse(hero, "no_foe")
    if hero.winded:
        return ctx.refuse(hero, "winded", n=hero.winded)
    if is_barred(hero, "cannot_move", ctx):
        return Outcome.REFUSED
    steps = dungeon.formula("flee_steps", hero, foes[0], ctx)
    dash = _Dash(hero, ctx, list(map(ctx.cell_of, foes)), min(steps, _LONGEST_DASH))
    if dash.next_step() is None:
        return ctx.refuse(hero, "cornered")
    if not ctx.rng.chance(flee_chance(hero, ctx, foes[0])):
        ctx.tell(hero, "flee.fails", other=foes[0].name)
        return Outcome.WASTED
    if not (first_step := dash.take_step()):
        return first_step
    ctx.tell(hero, "flee.succeeds")
    hero.winded = max(0, dungeon.formula("flee_rest", hero, foes[0], ctx))
    while hero.is_alive and hero not in ctx.falling and dash.take_step():
        pass
    view = dungeon.ctx.view
    shaken_off = [foe for foe in foes if foe.mind is Mind.HUNTING and not view.is_seen(foe)]
    for foe in shaken_off:
        foe.give_up()
    if len(shaken_off) == len(foes):
        ctx.tell(hero, "flee.escapes")
    return Outcome.DONE


class _Dash:
    """A run to the safest known cell in reach. It is planned again if she strays or is blocked."""

    def __init__(self, hero: Hero, ctx: CommandContext, threats: list[Cell], steps: int) -> None:
        self._hero, self._ctx, self._dungeon = hero, ctx, ctx.dungeon
        self._threats, self._cells_left = threats, steps
        self._known = ctx.dungeon.level.as_known()
        self._danger = distance_map(self._known.walkable, threats)
        self._safety = cache(self._rate)
        #: The cells that she sees someone on, or that it would be dangerous to step to.
        self._barred = set(map(ctx.dungeon.cell_of, ctx.dungeon.in_sight()))
        #: Trying a step can be costly, so she gives up after this many cells have proved unsafe.
        self._detours_left = len(DIRECTIONS)
        self._route = self._plan()

    def take_step(self) -> Outcome:
        """Take the next step of the route. It is refused if there is none."""
        hero, ctx = self._hero, self._ctx
        origin, way = ctx.cell_of(hero), self.next_step()
        outcome = Outcome.REFUSED if way is None else step(hero, ctx, *way)
        if outcome and hero.is_alive and hero not in ctx.falling:
            self._cells_left -= max(distance(origin, ctx.cell_of(hero)), 1)
            if ctx.cell_of(hero) != self._route.pop(0):
                self._route = self._plan()
        return outcome

    def next_step(self) -> Cell | None:
        dungeon, here = self._dungeon, self._ctx.cell_of(self._hero)
        while self._route and self._detours_left:
            cell = self._route[0]
            way = heading(here, cell)
            # Straying can only be forecast from the real hero's cell, which a copy soon leaves.
            is_risky = here == dungeon.cell_of(dungeon.hero) and _hazard_of_step(dungeon, way)
            if self._ctx.world.occupant(cell) is None and not is_risky:
                return way
            self._barred.add(cell)
            self._detours_left -= 1
            self._route = self._plan()
        return None

    def _plan(self) -> list[Cell]:
        """The cells to pass, in order. There are none if she is on the safest already."""
        hero, ctx = self._hero, self._ctx
        start = ctx.cell_of(hero)
        routes: dict[Cell, list[Cell]] = {start: []}
        edge = [start]
        for _ in range(self._cells_left):
            behind, edge = edge, []
            for x, y in behind:
                for dx, dy in DIRECTIONS:
                    cell = x + dx, y + dy
                    is_new = cell not in routes and self._is_passable(cell)
                    if is_new and not fear_of_step(hero, ctx, (x, y), cell):
                        routes[cell] = [*routes[x, y], cell]
                        edge.append(cell)
        ctx.count_planning(len(routes))
        return routes[max(routes, key=self._safety)]

    def _is_passable(self, cell: Cell) -> bool:
        level = self._dungeon.level
        is_open = level.is_open(cell) and level.seen.item(cell) and cell not in self._barred
        return is_open and hazard_at(self._dungeon, cell) is None

    def _rate(self, cell: Cell) -> int:
        is_hidden = not any(self._known.is_in_view(threat, cell) for threat in self._threats)
        return (
            int(self._danger.item(cell)) // STRAIGHT + self._dungeon.rules.cover_steps * is_hidden
        )
