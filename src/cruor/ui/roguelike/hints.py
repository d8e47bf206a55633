"""Brief hints, each given once to a user, when it first applies. They only read the run."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_at
from cruor.roguelike.forecast.hero import outlook_of
from cruor.roguelike.level import Tile
from cruor.roguelike.places import known_stairs
from cruor.runs.storage import RunFileError, read_file, write_file
from cruor.ui.roguelike.abilities import hero_abilities, ranged_ability
from cruor.ui.roguelike.knowledge import apparent_item, labelled_effects
from cruor.ui.roguelike.targets import has_low_hp

#: A hint stays for this many of the player's keys, unless it stops applying.
_KEYS_SHOWN = 6


def _sees_hazard(dungeon: Dungeon) -> bool:
    return any(
        dungeon.ctx.view.visible[at] and hazard_at(dungeon, at) for at in dungeon.level.terrain
    )


def _sees_marks(dungeon: Dungeon) -> bool:
    return any(outlook_of(dungeon, one).loss.high for one in (dungeon.hero, *dungeon.in_sight()))


def _is_afflicted(dungeon: Dungeon) -> bool:
    return any("harmful" in one.tags for one in labelled_effects(dungeon, dungeon.hero))


def _carries_gear(dungeon: Dungeon) -> bool:
    return any(item.slot and apparent_item(dungeon, item) for item in dungeon.hero.inventory)


def _needs_rest(dungeon: Dungeon) -> bool:
    hero = dungeon.hero
    return hero.hp * 4 < hero.max_hp * 3 and not hero.has_flag("no_recovery")


#: The most urgent first. Each has the text `hint.NAME`.
IN_A_FIGHT: dict[str, Callable[[Dungeon], object]] = {
    "wounded": has_low_hp,
    "fight": lambda dungeon: True,
    "effects": _is_afflicted,
    "marks": _sees_marks,
    "abilities": hero_abilities,
    "again": ranged_ability,
}
AT_PEACE: dict[str, Callable[[Dungeon], object]] = {
    "explore": lambda dungeon: True,
    "effects": IN_A_FIGHT["effects"],
    "marks": _sees_marks,
    "rest": _needs_rest,
    "sleeper": Dungeon.enemies,
    "gear": _carries_gear,
    "stairs": lambda dungeon: known_stairs(dungeon, Tile.STAIRS_DOWN),
    "hazard": _sees_hazard,
}


class Hints:
    def __init__(self, path: Path, defer: Callable[[Callable[[], None]], None]) -> None:
        """`defer` is given each write of the file, to do later."""
        self._path, self._defer = path, defer
        self._given: set[str] = set()
        # Ignore an unreadable file. At worst a hint is shown again.
        with suppress(RunFileError):
            self._given.update(read_file(self._path).decode(errors="replace").split())
        self._keys_left = 0
        self._current: str | None = None

    def update(self, dungeon: Dungeon) -> str | None:
        """The hint to show, now that the game waits for the player again."""
        hints = IN_A_FIGHT if dungeon.foes() else AT_PEACE
        self._keys_left -= 1
        if self._current in hints and self._keys_left > 0 and hints[self._current](dungeon):
            return self._current
        new = (name for name in hints if name not in self._given and hints[name](dungeon))
        self._current, self._keys_left = next(new, None), _KEYS_SHOWN
        if self._current is not None:
            self._given.add(self._current)
            self._defer(self._save)
        return self._current

    def _save(self) -> None:
        with suppress(OSError):
            write_file(self._path, "".join(f"{one}\n" for one in sorted(self._given)).encode())
