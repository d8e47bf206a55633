"""What a bot does on one level between fights: it loots, explores, shops and hunts."""

from collections.abc import Callable, Iterator
from enum import IntEnum

import numpy as np

from cruor.roguelike.actors import Mind, Monster
from cruor.roguelike.bots.errands import Errands
from cruor.roguelike.bots.estimates import cost_of_fight
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.navigation import (
    RECKLESS,
    Walk,
    beside,
    router_avoiding,
    without_pockets,
)
from cruor.roguelike.bots.shopping import purchases
from cruor.roguelike.bots.view import View
from cruor.roguelike.level import Tile
from cruor.roguelike.mapgen.draft import widened
from cruor.roguelike.places import known_stairs
from cruor.roguelike.routes import Mask, Router, squares
from cruor.rules.dice import Dice
from cruor.rules.inventory import Item
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command

#: A sleeper that would cost this share of her full HP is left till last, at this distance.
_DANGEROUS, _SLEEPER_DISTANCE = 0.55, 6
#: One that would cost this share is left for good, with whatever lies this near it.
_DEADLY, _WAKING_DISTANCE = 1.2, 3
#: An item that she tried to pick up within so many turns, and still lies there, can't be taken.
_PICK_UP_PAUSE = 2
_STAIRS = Tile.STAIRS_UP, Tile.STAIRS_DOWN


class Effort(IntEnum):
    """How hard she searches a level. Each includes those before it."""

    #: She leaves small unseen corners, once she knows a way down.
    USUAL = 0
    #: She talks to everyone again, and steps on landmarks.
    CURIOUS = 1
    #: She looks round the whole level again, gathers every item, and tries every lock.
    THOROUGH = 2
    #: She crosses hazards to explore, and walks along the walls for secret doors.
    UTMOST = 3


class Explorer:
    """What she remembers of one level, and where on it she goes next."""

    def __init__(self, dice: Dice, view: View) -> None:
        self._dice, self._level = dice, view.level
        #: Where each was last seen, by id: enemies, those of them that can wait, and sellers.
        self._leads: dict[int, Cell] = {}
        self._dreaded: dict[int, Cell] = {}
        self._stalls: dict[int, Cell] = {}
        self._is_cleared = False
        self.walk = Walk()
        self.begin(Effort.USUAL)

    def begin(self, effort: Effort) -> None:
        self.effort, self.is_done = effort, False
        self._errands = Errands(self._dice, is_curious=effort >= Effort.CURIOUS)
        self._looted: set[Cell] = set()
        #: The cells that she has seen, and stood on, since then.
        self._looked_at = np.zeros_like(self._level.seen)
        self._trodden = np.zeros_like(self._level.seen)

    def take_note(self, view: View) -> None:
        # A run that has been restored has a new object for the same level.
        self._level = view.level
        if self.effort >= Effort.THOROUGH:
            self._looked_at |= view.level.visible
            self._trodden[view.here] = True
        for notes in (self._leads, self._dreaded):
            for id in [id for id, cell in notes.items() if distance(cell, view.here) <= 1]:
                del notes[id]
        for monster in view.in_sight:
            cell = view.cell_of(monster)
            if monster in view.enemies:
                is_dreaded = self.dreads(view, monster)
                notes = self._dreaded if is_dreaded else self._leads
                if notes.get(monster.id) != cell:
                    self.walk.stop()
                (self._leads if is_dreaded else self._dreaded).pop(monster.id, None)
                notes[monster.id] = cell
            elif monster.kind.sells:
                self._stalls.setdefault(monster.id, cell)

    def dreads(self, view: View, monster: Monster) -> bool:
        """Whether to let it sleep for now. She passes by one that she can't beat, if she may."""
        if monster.mind is not Mind.ASLEEP:
            return False
        is_needed = monster.kind.wins_the_run or self._is_thorough
        if self._is_cleared and is_needed:
            return False
        limit = _DEADLY if self._is_cleared else _DANGEROUS
        return cost_of_fight([monster], view.hero) > limit * view.hero.max_hp

    def on_the_spot(self, view: View, kit: ItemUser) -> Iterator[Command]:
        lying = view.level.items.get(view.here, ())
        wanted = [item for item in lying if self._is_wanted(view, kit, item, view.here)]
        for item in wanted:
            yield from kit.make_room(item)
            if not view.attempts.begin(("pick up", item), _PICK_UP_PAUSE):
                view.attempts.begin(("leave", item))
            else:
                # An id would name the kind of an unknown item.
                is_choosy = len(wanted) < len(lying) and view.knowledge.knows_kind(item)
                yield ("take", item.id) if is_choosy else ("pick_up",)
        self._looted.add(view.here)
        for seller in view.in_sight:
            if seller.id in self._stalls and view.distance_to(seller) == 1:
                yield from purchases(view, kit, seller)
                # Its place is kept, so that it isn't noted again.
                self._looted.add(self._stalls[seller.id])
        yield from self._errands.on_the_spot(view, tries_all_locks=self._is_thorough)

    @property
    def _is_thorough(self) -> bool:
        return self.effort >= Effort.THOROUGH

    def _is_wanted(self, view: View, kit: ItemUser, item: Item, cell: Cell) -> bool:
        if any(view.attempts.is_recent((deed, item)) for deed in ("drop", "leave")):
            return False
        if offer := view.level.offer_of(cell, item):
            return cell == _choice_at(view, kit, list(offer))
        may_be_key = self._is_thorough and view.hero.inventory.has_room_for(item)
        is_gear = view.knowledge.knows_kind(item) and item.slot is not None
        return kit.wants(item) or (may_be_key and not is_gear)

    def router(self, view: View) -> Router:
        return router_avoiding(view, self._shunned(view))

    def _shunned(self, view: View) -> Mask:
        return squares(view.dungeon, list(self._dreaded.values()), _SLEEPER_DISTANCE)

    def plan(self, view: View, kit: ItemUser, router: Router) -> bool:
        """Begins a walk to whatever is most pressing here, and returns whether anything is."""
        for goals, is_useful in self._goals(view, kit, router):
            if goals.any() and self.walk.begin(router.route_to(goals), is_useful):
                return True
        is_utmost = self.effort is Effort.UTMOST
        if is_utmost or lacks_way_down(view):
            route = Router(view.dungeon, RECKLESS).route_to(beside(~view.level.seen))
            if self.walk.begin(route, self._borders_unseen):
                return True
        walls = view.level.known_tiles() == Tile.WALL.value
        return is_utmost and self.walk.begin(router.route_to(widened(walls) & ~self._trodden))

    def _goals(
        self, view: View, kit: ItemUser, router: Router
    ) -> Iterator[tuple[Mask, Callable[[Cell], bool] | None]]:
        """The most pressing first, each with what says whether a cell is still worth the walk."""
        dungeon, level, shunned = view.dungeon, view.level, self._shunned(view)
        # The map shows only the top of a pile, and nothing that lies on stairs.
        loot = [
            cell
            for cell, stacks in level.known_items().items()
            if cell not in self._looted and level.tile(cell) not in _STAIRS
            if self._is_wanted(view, kit, stacks[-1], cell)
        ]
        near = squares(dungeon, loot) | squares(dungeon, list(self._leads.values()), 1)
        yield near & ~shunned, None
        unexplored = beside(without_pockets(~level.seen))
        yield unexplored & ~shunned, self._borders_unseen
        keepsakes = {item.id for item in view.hero.items if kit.is_needed(item)}
        yield self._errands.goals(view, keepsakes, tries_all_locks=self._is_thorough), None
        stalls = [cell for cell in self._stalls.values() if cell not in self._looted]
        yield squares(dungeon, stalls, 1), None
        if self._dreaded and not self._is_cleared:
            # She goes back to size each up again, now that she is stronger.
            self._is_cleared = True
            self._leads, self._dreaded = self._leads | self._dreaded, {}
            yield squares(dungeon, list(self._leads.values()), 1), None
        yield near & ~squares(dungeon, list(self._dreaded.values()), _WAKING_DISTANCE), None
        stairs = squares(dungeon, known_stairs(dungeon, Tile.STAIRS_DOWN))
        if self._is_thorough or not (stairs[view.here] or router.route_to(stairs)):
            yield near | unexplored, None
            # A way on can lie diagonally past an obstacle, where it isn't seen from afar.
            obstacles = [
                cell
                for terrain in level.cells_with
                if terrain.is_lasting_hazard
                for cell in view.known_cells(terrain)
            ]
            yield widened(~level.seen) & squares(dungeon, obstacles, 1), None
            yield beside(~level.seen), self._borders_unseen
        if self._is_thorough:
            yield widened(~level.seen) & ~self._trodden, None
            yield squares(dungeon, list(self._dreaded.values()), 1), None
            yield without_pockets(~self._looked_at), lambda cell: not self._looked_at[cell]

    def _borders_unseen(self, cell: Cell) -> bool:
        (x, y), seen = cell, self._level.seen.item
        return not (seen(x - 1, y) and seen(x + 1, y) and seen(x, y - 1) and seen(x, y + 1))


def lacks_way_down(view: View) -> bool:
    """Whether she has found no stairs down, on a level that a player of the game knows has some."""
    return view.dungeon.has_level_below and not known_stairs(view.dungeon, Tile.STAIRS_DOWN)


def _choice_at(view: View, kit: ItemUser, altar: list[Cell]) -> Cell | None:
    """The cell of the best thing that she has seen on an altar, if she wants any."""
    gains = {
        cell: kit.gain_from(item)
        for cell in altar
        for item in view.level.known_spot(cell).items
        if view.level.offer_of(cell, item) and kit.wants(item)
    }
    return max(gains, key=gains.__getitem__, default=None)
