"""Remembers whom the player last attacked, and picks the obvious target of the next attack."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.world import DIRECTIONS, Cell, heading
from cruor.runs.game import Command
from cruor.runs.session import Session


class Targets:
    """The last target is no part of the run: each command names its own."""

    def __init__(self, session: Session[RoguelikeRun]) -> None:
        self._session = session
        self._last: Monster | None = None
        #: Whether the player picked it out without attacking it.
        self._is_picked = False
        #: The number that the log gives to her latest `strike`.
        self._strike_number = -1
        self._last_step: Cell = 0, 0

    @property
    def _dungeon(self) -> Dungeon:
        return self._session.run.dungeon

    @property
    def last(self) -> Monster | None:
        """The last target, while it is an enemy in sight."""
        return self._last if self._last in self._dungeon.enemies() else None

    @property
    def lost_at(self) -> Cell | None:
        """Where the last target was seen, if her step towards it has just put it out of sight."""
        dungeon, last = self._dungeon, self._last
        if last is None or self.last or dungeon.ctx.log.command_number != self._strike_number:
            return None
        sighting = dungeon.ctx.view.last_seen.on(dungeon.level).get(last.id)
        return sighting.cell if sighting else None

    def pick(self, monster: Monster) -> None:
        self._last, self._is_picked = monster, True

    def note(self, command: Command) -> None:
        """Records the enemy that a command is aimed at, if any. Call this before it is sent."""
        dungeon = self._dungeon
        x, y = dungeon.cell_of(dungeon.hero)
        if command[0] == "strike":
            self._strike_number = dungeon.ctx.log.command_number + 1
        match command:
            case ("strike", int(id)) | ("ability", _, int(id)):
                target = dungeon.monsters_by_id.get(id)
            case ("move", int(dx), int(dy)):
                target, self._last_step = seen_at(dungeon, (x + dx, y + dy)), (dx, dy)
            case ("throw" | "use_at" | "ability_at", _, int(x), int(y)):
                target = seen_at(dungeon, (x, y))
            case _:
                return
        if target is not None and target is not self._last and target in self._dungeon.enemies():
            self._last, self._is_picked = target, False

    def within(self, reach: int, *, of_allies: bool = False) -> list[Monster]:
        """Returns the enemies, or the allies, in reach. The obvious target comes first."""
        dungeon = self._dungeon
        return self._ranked(
            one
            for one in dungeon.in_sight()
            if dungeon.hero.is_ally_of(one) == of_allies and dungeon.distance_to(one) <= reach
        )

    def to_strike(self) -> Monster | None:
        """Returns the last target, or else the nearest enemy.

        She turns her back on an enemy beside her only for a target that the player has picked.
        """
        dungeon = self._dungeon
        enemies = self._ranked(dungeon.enemies())
        if self._is_picked and self._last in enemies:
            return self._last
        active = (one for one in enemies if one is self._last or dungeon.is_foe(one))
        beside = [one for one in active if dungeon.distance_to(one) <= 1]
        return next(iter(beside or enemies), None)

    def likely_commands(self) -> Iterator[Command]:
        """Yields the commands that take one key and are often given, the likeliest first."""
        dungeon, target = self._dungeon, self.to_strike()
        x, y = dungeon.cell_of(dungeon.hero)
        ahead = self._last_step
        if target is not None:
            yield "strike", target.id
            ahead = heading((x, y), dungeon.cell_of(target))
        for dx, dy in sorted(DIRECTIONS, key=partial(dist, ahead)):
            if dungeon.level.is_open((x + dx, y + dy)):
                yield "move", dx, dy
        yield ("wait",)

    def _ranked(self, nearest_first: Iterable[Monster]) -> list[Monster]:
        """Puts sleepers last, unless the player has picked one. The last target leads its group."""

        def rank(one: Monster) -> tuple[bool, bool]:
            is_last = one is self._last
            return not (self._dungeon.is_foe(one) or (is_last and self._is_picked)), not is_last

        return sorted(nearest_first, key=rank)


def seen_at(dungeon: Dungeon, cell: Cell) -> Monster | None:
    return next((one for one in dungeon.in_sight() if dungeon.cell_of(one) == cell), None)


def has_low_hp(dungeon: Dungeon) -> bool:
    return dungeon.hero.hp * 100 <= dungeon.hero.max_hp * dungeon.rules.low_hp_percent
