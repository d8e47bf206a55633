"""What a bot does between fights: it loots, explores, shops, hunts and goes down."""

from __future__ import annotations

from collections.abc import Iterator

from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.bots.estimates import cost_of_fight, gain_from
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.navigation import RECKLESS, frontier, router_avoiding, step_round_straying
from cruor.roguelike.bots.view import View
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.routes import Mask, Router, squares
from cruor.roguelike.shops import price_of, wares
from cruor.rules.definitions import ItemKind
from cruor.rules.dice import Dice
from cruor.rules.inventory import MONEY, Item
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command

#: The turns with no progress, with enemies in sight, until it stops manoeuvring, and then chasing.
_LONGEST_MANOEUVRE, _LONGEST_CHASE = 12, 40
#: The turns with no progress of any kind until it stops resting, and then makes for the stairs.
_LONGEST_REST, _LONGEST_STAY = 200, 400

#: A sleeper that would cost this share of her full HP is left till last, at this distance.
_DANGEROUS, _SLEEPER_DISTANCE = 0.55, 6
#: While there are levels to come, she keeps her gold unless 100 of it gains this much.
_BARGAIN = 1.0


class Patience:
    """Counts turns with no progress: no score, no new cell, and no enemy at a new lowest HP."""

    def __init__(self) -> None:
        self._progress: object = None
        self._lowest_hp: dict[int, int] = {}
        self._idle = 0
        self._idle_in_company = 0

    def pass_turn(self, view: View, progress: object) -> None:
        lows = {
            enemy.id: enemy.hp
            for enemy in view.enemies
            if enemy.hp < self._lowest_hp.get(enemy.id, enemy.hp + 1)
        }
        self._lowest_hp |= lows
        if lows or progress != self._progress:
            self._progress, self._idle, self._idle_in_company = progress, 0, 0
        else:
            self._idle += 1
            self._idle_in_company += bool(view.foes) or self._idle > _LONGEST_REST

    @property
    def is_patient(self) -> bool:
        return self._idle_in_company < _LONGEST_MANOEUVRE

    @property
    def may_rest(self) -> bool:
        return self._idle < _LONGEST_REST

    @property
    def is_fed_up(self) -> bool:
        return self._idle >= _LONGEST_STAY

    def minds(self, view: View, enemy: Monster) -> bool:
        """Whether it is still worth fighting. One in reach, or whose death wins, always is."""
        is_pressing = enemy.kind.wins_the_run or view.dungeon.distance_to(enemy) == 1
        return is_pressing or self._idle_in_company < _LONGEST_CHASE


class Explorer:
    """Explores one level. It follows a route until that ends, is blocked, or is useless."""

    def __init__(self, dice: Dice, above: Explorer | None) -> None:
        self._dice = dice
        self._above = above
        #: Where each was last seen, by id: enemies, those of them that can wait, and sellers.
        self._leads: dict[int, Cell] = {}
        self._dreaded: dict[int, Cell] = {}
        self._stalls: dict[int, Cell] = {}
        self._looted: set[Cell] = set()
        self._route: list[Cell] = []
        self._is_exploring = False
        self._is_cleared = False
        self._is_done = False

    def take_note(self, view: View) -> None:
        for notes in (self._leads, self._dreaded):
            for id in [id for id, cell in notes.items() if distance(cell, view.here) <= 1]:
                del notes[id]
        for monster in view.in_sight:
            cell = view.dungeon.cell_of(monster)
            if monster in view.enemies:
                is_dreaded = self.dreads(view, monster)
                if not (is_dreaded and monster.id in self._dreaded):
                    self._route = []
                self._dreaded.pop(monster.id, None)
                (self._dreaded if is_dreaded else self._leads)[monster.id] = cell
            elif monster.kind.sells:
                self._stalls.setdefault(monster.id, cell)

    def dreads(self, view: View, monster: Monster) -> bool:
        if monster.mind is not Mind.ASLEEP or self._is_cleared:
            return False
        return cost_of_fight([monster], view.hero) > _DANGEROUS * view.hero.max_hp

    def on_the_spot(self, view: View, kit: ItemUser) -> Iterator[Command]:
        lying = view.level.items.get(view.here, ())
        if any(_is_wanted(view, kit, stack.kind) for stack in lying):
            yield ("pick_up",)
        self._looted.add(view.here)
        for seller in view.in_sight:
            if seller.id in self._stalls and view.dungeon.distance_to(seller) == 1:
                yield from _purchases(view, kit, seller)
                # Its place is kept, so that it isn't noted again.
                self._looted.add(self._stalls[seller.id])

    def travel(self, view: View, kit: ItemUser, *, is_fed_up: bool) -> Iterator[Command]:
        if self._has_fallen and view.level.tile(view.here) == Tile.STAIRS_UP:
            yield ("ascend",)
        if not self._holds_to_route(view):
            self._route = self._plan(view, kit, is_fed_up=is_fed_up)
        if self._route:
            if not is_fed_up and (detour := step_round_straying(view, self._route)):
                self._route = []
                yield ("move", *detour)
                return
            cell = self._route[-1]
            # Fire and gas pass, so it pays to wait for them.
            if view.is_safe(cell) or is_fed_up or all(one.lasts for one in view.hazards(cell)):
                yield view.step_to(self._route.pop())
            self._route = []
        elif view.level.tile(view.here) == Tile.STAIRS_DOWN:
            self._is_done = True
            yield ("descend",)

    @property
    def _has_fallen(self) -> bool:
        """Then she climbs back for what she missed."""
        return self._above is not None and not self._above._is_done

    def _holds_to_route(self, view: View) -> bool:
        if not self._route or distance(view.here, self._route[-1]) != 1:
            return False
        if self._is_exploring and not frontier(view)[self._route[0]]:
            return False
        return view.is_safe(self._route[-1]) and view.occupant(self._route[-1]) is None

    def _plan(self, view: View, kit: ItemUser, *, is_fed_up: bool) -> list[Cell]:
        level = view.level
        shunned = squares(view.dungeon, list(self._dreaded.values()), _SLEEPER_DISTANCE)
        router, unexplored = router_avoiding(view, shunned), frontier(view)
        stairs = level.seen & (level.tiles == Tile.STAIRS_DOWN)
        self._is_exploring = False
        for goals in () if is_fed_up else self._goals(view, kit, unexplored, shunned):
            if route := router.route_to(goals):
                self._is_exploring = bool(unexplored[route[0]])
                return route
        if stairs[view.here]:
            return []
        route = router.route_to(stairs) or Router(view.dungeon, RECKLESS).route_to(
            stairs | unexplored
        )
        if route:
            return route
        # Someone is left, somewhere: look round the level again.
        anywhere = self._dice.pick(cells_of(level.seen & level.walkable))
        return router.route_to(squares(view.dungeon, [anywhere], 1))

    def _goals(self, view: View, kit: ItemUser, unexplored: Mask, shunned: Mask) -> Iterator[Mask]:
        """The most pressing first."""
        if self._has_fallen:
            yield view.level.known_tiles() == Tile.STAIRS_UP
        # The map shows only the top of a pile, and nothing that lies on stairs.
        loot = [
            cell
            for cell, stacks in view.level.known_items().items()
            if cell not in self._looted
            and view.level.tile(cell) not in (Tile.STAIRS_UP, Tile.STAIRS_DOWN)
            and _is_wanted(view, kit, stacks[-1].kind)
        ]
        near = squares(view.dungeon, loot) | squares(view.dungeon, list(self._leads.values()), 1)
        yield near & ~shunned
        yield unexplored & ~shunned
        stalls = [cell for cell in self._stalls.values() if cell not in self._looted]
        yield squares(view.dungeon, stalls, 1)
        self._is_cleared = self._is_cleared or bool(self._dreaded)
        yield squares(view.dungeon, list(self._dreaded.values()), 1)
        yield near | unexplored


def _is_wanted(view: View, kit: ItemUser, item: ItemKind) -> bool:
    return MONEY in item.tags or (view.hero.inventory.has_room_for(Item(item)) and kit.wants(item))


def _purchases(view: View, kit: ItemUser, seller: Monster) -> Iterator[Command]:
    """The best bargains first."""
    hero, stock = view.hero, wares(view.dungeon, seller)
    items = {id: item.kind for id, item in stock.items()}
    least = _BARGAIN * view.dungeon.has_level_below
    bargains = {
        id: 100 * gain_from(items[id], hero) / max(price, 1)
        for id, item in stock.items()
        if (price := price_of(seller, item)) <= hero.gold and _is_wanted(view, kit, items[id])
    }
    # A cheap trifle mustn't use up the gold that something better needs.
    for id in sorted(bargains, key=lambda id: -bargains[id] * gain_from(items[id], hero)):
        if bargains[id] > least:
            yield ("buy", seller.id, id)
