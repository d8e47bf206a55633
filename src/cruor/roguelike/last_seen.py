"""Where the hero last saw each monster, shopkeepers included. It is saved with the run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cruor.roguelike.actors import Hero, Monster
from cruor.roguelike.appearances import Appearances
from cruor.roguelike.kinds import MonsterKind
from cruor.roguelike.level import Level
from cruor.rules.messages import Noun
from cruor.rules.save import argument_from_data, argument_to_data
from cruor.rules.world import Cell


@dataclass(slots=True, eq=False)
class LastSeen:
    """One monster as it looked then. Nothing that has happened to it out of sight shows here."""

    level: Level
    cell: Cell
    #: What she took it for, which a disguise or a hallucination can make the wrong kind.
    kind: MonsterKind
    name: Noun
    is_friend: bool
    #: Whether the cell has been out of view since.
    has_left_view: bool = False


class MonsterMemory:
    """The last sighting of each monster.

    One is forgotten when she sees the monster die or vanish, stands on its cell, or comes back into
    view of the cell and finds it empty. So the corner that it has just run round is remembered.
    """

    def __init__(self, hero: Hero, appearances: Appearances) -> None:
        self._hero, self._appearances = hero, appearances
        self._by_id: dict[int, LastSeen] = {}

    def on(self, level: Level) -> dict[int, LastSeen]:
        """Returns the sightings on a level, by the monsters' ids. They include those in sight."""
        return {id: one for id, one in self._by_id.items() if one.level is level}

    def note(self, level: Level, in_sight: Sequence[Monster]) -> None:
        """Brings the memory up to date with what she sees now."""
        here = level.position(self._hero)
        for id, last in list(self._by_id.items()):
            if last.level is not level or not level.visible.item(last.cell):
                last.has_left_view = True
            elif last.cell == here or (last.has_left_view and not level.obscured.item(last.cell)):
                del self._by_id[id]
        for monster in in_sight:
            name, _, _, kind = self._appearances.of(monster)
            if isinstance(kind, MonsterKind):
                cell, is_friend = level.positions[monster], self._hero.is_ally_of(monster)
                self._by_id[monster.id] = LastSeen(level, cell, kind, name, is_friend)

    def forget(self, monster: Monster) -> None:
        self._by_id.pop(monster.id, None)

    def to_data(self, levels: Sequence[Level]) -> list[list[Any]]:
        """`levels` are the run's levels, in the order in which they are saved."""
        return [
            [
                id,
                levels.index(one.level),
                *one.cell,
                one.kind.id,
                argument_to_data(one.name),
                one.is_friend,
                one.has_left_view,
            ]
            for id, one in self._by_id.items()
        ]

    def restore(
        self, data: Sequence[list[Any]], levels: Sequence[Level], kinds: Mapping[str, MonsterKind]
    ) -> None:
        """A monster whose kind is no longer defined is forgotten."""
        self._by_id = {}
        for id, index, x, y, kind, saved_name, is_friend, has_left_view in data:
            level, name = levels[index], argument_from_data(saved_name)
            if not (0 <= x < level.width and 0 <= y < level.height and isinstance(name, Noun)):
                raise ValueError(f"the last sighting of monster {id} is damaged")
            if kind in kinds:
                self._by_id[int(id)] = LastSeen(
                    level, (int(x), int(y)), kinds[kind], name, bool(is_friend), bool(has_left_view)
                )
