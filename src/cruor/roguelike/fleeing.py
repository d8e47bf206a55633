"""The hero's flight: a dash that may shake her hunters off, or a lost turn."""

from functools import cache

from cruor.roguelike.actors import Mind
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at, hazard_of_step
from cruor.roguelike.paths import STRAIGHT, distance_map
from cruor.rules.moves import move
from cruor.rules.turns import Outcome, is_barred
from cruor.rules.world import DIRECTIONS, Cell, distance, heading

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
    dash = _Dash(dungeon, [dungeon.cell_of(foe) for foe in foes])
    if dash.next_step() is None:
        return dungeon.refuse("cornered")
    if not ctx.rng.chance(flee_chance(dungeon)):
        ctx.tell(hero, "flee.fails", other=foes[0].name)
        return Outcome.WASTED
    ctx.tell(hero, "flee.succeeds")
    hero.winded = max(0, dungeon.odds("flee_rest", hero, foes[0]))
    dash.run()
    shaken_off = [foe for foe in foes if foe.mind is Mind.HUNTING and not ctx.view.is_seen(foe)]
    for foe in shaken_off:
        foe.give_up()
    if len(shaken_off) == len(foes):
        ctx.tell(hero, "flee.escapes")
    return Outcome.DONE


class _Dash:
    """A run to the safest known cell in reach. It is planned again if she strays or is barred."""

    def __init__(self, dungeon: Dungeon, threats: list[Cell]) -> None:
        self._dungeon, self._threats = dungeon, threats
        steps = dungeon.odds("flee_steps", dungeon.hero, dungeon.foes()[0])
        self._cells_left = min(steps, _LONGEST_DASH)
        self._known = dungeon.level.as_known()
        self._danger = distance_map(self._known.walkable, threats)
        self._safety = cache(self._rate)
        #: The cells that she sees someone on, or that it would be dangerous to step to.
        self._barred = set(map(dungeon.cell_of, dungeon.in_sight()))
        #: Trying a step can be costly, so she gives up after this many cells have proved unsafe.
        self._detours_left = len(DIRECTIONS)
        self._route = self._plan()

    def run(self) -> None:
        dungeon, hero = self._dungeon, self._dungeon.hero
        while (step := self.next_step()) is not None:
            origin = dungeon.cell_of(hero)
            if not move(hero, *step, dungeon.ctx) or not hero.is_alive or hero in dungeon.falling:
                return
            self._cells_left -= max(distance(origin, dungeon.cell_of(hero)), 1)
            if dungeon.cell_of(hero) != self._route.pop(0):
                self._route = self._plan()

    def next_step(self) -> Cell | None:
        dungeon = self._dungeon
        while self._route and self._detours_left:
            cell = self._route[0]
            step = heading(dungeon.cell_of(dungeon.hero), cell)
            if dungeon.level.occupant(cell) is None and hazard_of_step(dungeon, step) is None:
                return step
            self._barred.add(cell)
            self._detours_left -= 1
            self._route = self._plan()
        return None

    def _plan(self) -> list[Cell]:
        """The cells to pass, in order. There are none if she is on the safest already."""
        start = self._dungeon.cell_of(self._dungeon.hero)
        routes: dict[Cell, list[Cell]] = {start: []}
        edge = [start]
        for _ in range(self._cells_left):
            behind, edge = edge, []
            for x, y in behind:
                for dx, dy in DIRECTIONS:
                    cell = x + dx, y + dy
                    if cell not in routes and self._is_passable(cell):
                        routes[cell] = [*routes[x, y], cell]
                        edge.append(cell)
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
