"""Which level a bot goes to next.

It goes down by stairs that it hasn't tried, and otherwise back to the nearest level that has any.
When none has, it sweeps all the levels again, each time with more effort.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from cruor.roguelike.actors import Monster
from cruor.roguelike.allies import followers
from cruor.roguelike.bots.errands import is_escorted
from cruor.roguelike.bots.exploring import Effort, Explorer, lacks_way_down
from cruor.roguelike.bots.item_use import ItemUser
from cruor.roguelike.bots.navigation import RECKLESS
from cruor.roguelike.bots.patience import Patience
from cruor.roguelike.bots.view import View
from cruor.roguelike.level import Tile
from cruor.roguelike.places import known_stairs
from cruor.roguelike.routes import Router, squares
from cruor.rules.dice import Dice
from cruor.rules.world import Cell
from cruor.runs.game import Command

#: A staircase: the number of its floor, and its cell.
Stairs: TypeAlias = tuple[int, Cell]

#: The times in one sweep that she tries stairs that refuse her.
_MOST_TRIES = 3
#: The turns with no progress until she takes the run to be lost; and the same after many sweeps.
_LONGEST_SEARCH, _LAST_SEARCH, _MOST_SWEEPS = 600, 50, 5
#: The turns that she waits on stairs for a companion who has dropped out of sight.
_LONGEST_WAIT = 40


class Itinerary:
    def __init__(self, dice: Dice, patience: Patience) -> None:
        self._dice, self._patience = dice, patience
        self._explorers: dict[int, Explorer] = {}
        self._floor = 0
        #: The stairs that she knows, each with the floor that it leads to, or 0 until she knows.
        self._ways: dict[Stairs, int] = {}
        #: Her liking for each, by which she chooses among equals.
        self._likings: dict[Stairs, int] = {}
        self._failures: Counter[Stairs] = Counter()
        #: The stairs that she is making for, and those that her last command was to take.
        self._goal: Cell | None = None
        self._taking: Stairs | None = None
        #: Those whom she is escorting on this level, and how long she has waited for them.
        self._companions: set[Monster] = set()
        self._waited = 0
        self._sweeps = 0
        self._progress: object = None
        self._idle = 0
        #: How many things that the run may need she had when she came to this level.
        self._keepsakes: int | None = None

    @property
    def explorer(self) -> Explorer:
        return self._explorers[self._floor]

    @property
    def is_hopeless(self) -> bool:
        return self._idle >= (_LONGEST_SEARCH if self._sweeps < _MOST_SWEEPS else _LAST_SEARCH)

    def locate(self, view: View) -> None:
        """Notes a change of level, or that the stairs have refused her."""
        taken, self._taking = self._taking, None
        if view.floor_number == self._floor:
            if taken is not None:
                self._failures[taken] += 1
                self._try_harder()
            return
        self._floor, self._goal, self._keepsakes = view.floor_number, None, None
        self._companions, self._waited = set(), 0
        if taken is not None:
            self._ways[taken] = self._floor
        if self._floor not in self._explorers:
            self._explorers[self._floor] = Explorer(self._dice, view)
            self._sweeps = 0
        if not self.explorer.is_done and self._sweeps <= 1:
            self._idle = 0
        self.explorer.walk.stop()
        self._patience.renew()

    def pass_turn(self, view: View, progress: object) -> None:
        self._idle = 0 if progress != self._progress else self._idle + 1
        self._progress = progress
        self.explorer.take_note(view)
        if len(view.in_sight) > len(view.enemies):
            self._companions |= {one for one in followers(view.dungeon) if is_escorted(view, one)}

    def travel(self, view: View, kit: ItemUser) -> Iterator[Command]:
        walk = self.explorer.walk
        if not walk.holds(view):
            self._plan(view, kit)
        if self._goal == view.here:
            yield from self._take_stairs(view)
        else:
            yield from walk.steps(view, is_careful=not self._patience.is_fed_up)

    def _take_stairs(self, view: View) -> Iterator[Command]:
        missing = self._companions.difference(followers(view.dungeon))
        if self._waited < _LONGEST_WAIT and any(is_escorted(view, one) for one in missing):
            self._waited += 1
            yield ("wait",)
        self._taking = None if view.is_held else (self._floor, view.here)
        yield ("descend",) if view.level.tile(view.here) == Tile.STAIRS_DOWN else ("ascend",)

    def _plan(self, view: View, kit: ItemUser) -> None:
        explorer, router = self.explorer, self.explorer.router(view)
        self._goal = None
        explorer.walk.stop()
        self._note_stairs(view)
        keepsakes = sum(map(kit.is_needed, view.hero.items))
        self._keepsakes = keepsakes if self._keepsakes is None else self._keepsakes
        # After a fall, she climbs back for what she missed.
        above = view.dungeon.floor.above
        if not self._sweeps and above in self._explorers and not self._explorers[above].is_done:
            ways_up = [cell for cell, to in self._ways_from(self._floor) if to == above]
            if any(self._make_for(view, cell, router) for cell in ways_up):
                return
        for _ in Effort:
            if not self._patience.is_fed_up and explorer.plan(view, kit, router):
                return
            # A dead end that gave her nothing may still hide someone, or something.
            is_dead_end = not known_stairs(view.dungeon, Tile.STAIRS_DOWN)
            is_in_vain = is_dead_end and keepsakes <= self._keepsakes and not explorer.is_done
            is_unfinished = lacks_way_down(view) and explorer.effort < Effort.UTMOST
            if is_unfinished or (is_in_vain and explorer.effort is Effort.USUAL):
                self._try_harder()
                continue
            explorer.is_done = True
            for cell in self._best_stairs():
                if self._make_for(view, cell, router):
                    return
                if self._make_for(view, cell, Router(view.dungeon, RECKLESS)):
                    return
                self._failures[self._floor, cell] += 1
                if explorer.effort < Effort.UTMOST:
                    self._try_harder()
                    break
                self._failures[self._floor, cell] = _MOST_TRIES
            else:
                if is_in_vain and not self._sweeps and explorer.effort < Effort.UTMOST:
                    self._try_harder()
                else:
                    self._begin_sweep()

    def _make_for(self, view: View, cell: Cell, router: Router) -> bool:
        if cell == view.here or self.explorer.walk.begin(
            router.route_to(squares(view.dungeon, [cell]))
        ):
            self._goal = cell
        return self._goal is not None

    def _note_stairs(self, view: View) -> None:
        for tile, floor in ((Tile.STAIRS_UP, view.dungeon.floor.above), (Tile.STAIRS_DOWN, 0)):
            # Stairs that lead up out of the first level are tried only when all else has been.
            for cell in known_stairs(view.dungeon, tile):
                is_way_out = tile == Tile.STAIRS_UP and not floor
                if (self._floor, cell) not in self._ways and (self._sweeps or not is_way_out):
                    self._ways[self._floor, cell] = floor
                    self._likings[self._floor, cell] = self._dice.pick(range(1000))

    def _ways_from(self, floor: int) -> list[tuple[Cell, int]]:
        return [
            (stairs[1], to)
            for stairs, to in self._ways.items()
            if stairs[0] == floor and self._failures[stairs] < _MOST_TRIES
        ]

    def _best_stairs(self) -> list[Cell]:
        """This level's stairs that lead to anything untried, those that do so soonest first."""
        ranked = [
            (levels, self._likings[self._floor, cell], cell)
            for cell, to in self._ways_from(self._floor)
            if (levels := self._levels_to_untried(to)) is not None
        ]
        return [cell for *_, cell in sorted(ranked)]

    def _levels_to_untried(self, start: int) -> int | None:
        """Counted from a floor, and not by way of the one that she is on."""
        found, queue = {self._floor, start}, [(start, 0)]
        for floor, levels in queue:
            if floor not in self._explorers:
                return levels
            if not self._explorers[floor].is_done:
                return levels + 1
            onward = sorted({to for _, to in self._ways_from(floor)} - found)
            found.update(onward)
            queue += [(to, levels + 1) for to in onward]
        return None

    def _try_harder(self) -> None:
        is_thorough = self.explorer.effort >= Effort.THOROUGH
        self.explorer.begin(Effort.UTMOST if is_thorough else Effort.THOROUGH)
        self.explorer.walk.stop()
        self._patience.renew()

    def _begin_sweep(self) -> None:
        self._sweeps += 1
        self._failures.clear()
        self._patience.renew()
        for explorer in self._explorers.values():
            explorer.begin(Effort(min(self._sweeps, Effort.UTMOST)))
