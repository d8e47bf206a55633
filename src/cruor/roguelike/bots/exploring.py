"""What a bot does between fights: it loots, explores, shops, hunts and goes down."""

from __future__ import annotations

from collections.abc import Iterator

from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.bots.estimates import cost_of_fight
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.navigation import RECKLESS, frontier, router_avoiding, step_round_straying
from cruor.roguelike.bots.view import View
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.routes import Mask, Router, squares
from cruor.roguelike.shops import price_of, wares
from cruor.rules.creature import Creature
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item
from cruor.rules.turns import restraints_on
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
#: The turns between two tries on one cell, so that she moves on if an item can't be picked up.
_PICK_UP_PAUSE = 2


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
        is_pressing = enemy.kind.wins_the_run or view.distance_to(enemy) == 1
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
        #: Whether the stairs have refused her, so that any item may be their key.
        self._seeks_key = False
        #: The cell from which her last step was to swap places, and with whom.
        self._swap: tuple[Cell, Creature] | None = None

    def take_note(self, view: View) -> None:
        for notes in (self._leads, self._dreaded):
            for id in [id for id, cell in notes.items() if distance(cell, view.here) <= 1]:
                del notes[id]
        for monster in view.in_sight:
            cell = view.cell_of(monster)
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
        is_wanted = any(self._is_wanted(view, kit, item) for item in lying)
        if is_wanted and view.attempts.begin(("pick up", view.here), _PICK_UP_PAUSE):
            yield ("pick_up",)
        self._looted.add(view.here)
        for seller in view.in_sight:
            if seller.id in self._stalls and view.distance_to(seller) == 1:
                yield from _purchases(view, kit, seller)
                # Its place is kept, so that it isn't noted again.
                self._looted.add(self._stalls[seller.id])

    def travel(self, view: View, kit: ItemUser, *, is_fed_up: bool) -> Iterator[Command]:
        self._note_refusals(view)
        if self._has_fallen and view.level.tile(view.here) == Tile.STAIRS_UP:
            yield from _take_stairs(view, "ascend")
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
                if (other := view.occupant(cell)) and view.hero.is_ally_of(other):
                    self._swap = None if _is_held(view) else (view.here, other)
                yield view.step_to(self._route.pop())
            self._route = []
        elif view.level.tile(view.here) == Tile.STAIRS_DOWN:
            self._is_done = True
            yield from _take_stairs(view, "descend")

    def _note_refusals(self, view: View) -> None:
        """Attempts are forgotten on a new level, so one on the stairs that is noted has failed."""
        if self._swap is not None and self._swap[0] == view.here:
            view.attempts.begin(("swap", self._swap[1].id))
            self._route = []
        self._swap = None
        if self._above is not None and view.attempts.is_recent("ascend"):
            self._above._is_done = True
        if view.attempts.is_recent("descend") and not self._seeks_key:
            self._seeks_key = True
            self._looted.clear()

    def _is_wanted(self, view: View, kit: ItemUser, item: Item) -> bool:
        may_be_key = self._seeks_key and view.hero.inventory.has_room_for(item)
        is_gear = may_be_key and view.knowledge.knows_kind(item) and item.slot is not None
        is_junk = may_be_key and view.attempts.is_recent(("drop", item))
        return kit.wants(item) or (may_be_key and not (is_gear or is_junk))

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
        # While they are locked, she looks for a key, or for someone to kill.
        is_locked = view.attempts.is_recent("descend")
        stairs &= not is_locked
        self._is_exploring = False
        for goals in (
            () if is_fed_up and not is_locked else self._goals(view, kit, unexplored, shunned)
        ):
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
            and self._is_wanted(view, kit, stacks[-1])
        ]
        near = squares(view.dungeon, loot) | squares(view.dungeon, list(self._leads.values()), 1)
        yield near & ~shunned
        yield unexplored & ~shunned
        stalls = [cell for cell in self._stalls.values() if cell not in self._looted]
        yield squares(view.dungeon, stalls, 1)
        self._is_cleared = self._is_cleared or bool(self._dreaded)
        yield squares(view.dungeon, list(self._dreaded.values()), 1)
        yield near | unexplored


def _take_stairs(view: View, verb: str) -> Iterator[Command]:
    if _is_held(view) or view.attempts.begin(verb):
        yield (verb,)


def _is_held(view: View) -> bool:
    """Then a move that fails says nothing about the way."""
    return bool(restraints_on(view.hero, "cannot_move"))


def _purchases(view: View, kit: ItemUser, seller: Monster) -> Iterator[Command]:
    """The best bargains first."""
    hero, stock = view.hero, wares(view.dungeon, seller)
    least = _BARGAIN * view.dungeon.has_level_below
    bargains = {
        id: 100 * kit.gain_from(item) / max(price, 1)
        for id, item in stock.items()
        if (price := price_of(seller, item)) <= hero.gold and kit.wants(item)
    }
    # A cheap trifle mustn't use up the gold that something better needs.
    for id in sorted(bargains, key=lambda id: -bargains[id] * kit.gain_from(stock[id])):
        if bargains[id] > least:
            yield ("buy", seller.id, id)
