"""Choosing a target: with a cursor on the map, or by an enemy's number."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain, islice

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.level import Tile
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.geometry import clearest_line
from cruor.rules.world import Cell, distance
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import MOVE_KEYS
from cruor.ui.panels import Panel
from cruor.ui.roguelike.death_warning import send_or_warn
from cruor.ui.roguelike.forecasts import draw_prompt, odds_of
from cruor.ui.roguelike.map import MapWindow

_PATH_GLYPH, _AIM_GLYPH = "*", "X"
_AIM_TINT: Colour = (110, 80, 0)


class Cursor(Panel):
    """Lets the player pick a cell within `reach`, and calls `choose` with it."""

    def __init__(
        self,
        dungeon: Dungeon,
        reach: int,
        choose: Callable[[Cell], Panel | None],
        *,
        at_allies: bool = False,
        at_walls: bool = False,
        command_at: Callable[[Cell], Command] | None = None,
        key: str = "",
    ) -> None:
        """`command_at` returns the command for a cell, so that its odds can be shown.

        `key` is shown in the prompt as another key that fires, besides Enter. With `at_walls`,
        the line of fire reaches the first wall that it meets, as for digging.
        """
        self._at_walls = at_walls
        self._command_at, self._key = command_at, key
        self._dungeon, self._reach, self._choose = dungeon, reach, choose
        self._origin = dungeon.cell_of(dungeon.hero)
        #: The cells of the possible targets, nearest first.
        self._targets = [
            dungeon.cell_of(one)
            for one in dungeon.in_sight()
            if dungeon.hero.is_ally_of(one) == at_allies and dungeon.distance_to(one) <= reach
        ]
        #: The enemies in reach, by their numbers in the sidebar.
        self.choices: dict[str, Monster] = {
            key: one
            for key, one in roster(dungeon).items()
            if dungeon.cell_of(one) in self._targets
        }
        self.cell = self._targets[0] if self._targets else self._origin

    @property
    def is_aimed(self) -> bool:
        return self.cell != self._origin

    def press(self, key: str) -> Panel | None:
        if key == "enter" and self.is_aimed:
            return self._choose(self.cell)
        if key in self.choices:
            self.cell = self._dungeon.cell_of(self.choices[key])
        elif key == "tab" and self._targets:
            at = self._targets.index(self.cell) if self.cell in self._targets else -1
            self.cell = self._targets[(at + 1) % len(self._targets)]
        elif key in MOVE_KEYS:
            (x, y), (dx, dy) = self.cell, MOVE_KEYS[key]
            cell = x + dx, y + dy
            if distance(self._origin, cell) <= self._reach and self._is_on_map(cell):
                self.cell = cell
        return self

    def draw(self, canvas: Canvas, text: Text) -> None:
        words = text("aim.keys" if self.is_aimed else "aim.move", key=self._key)
        command = self._command_at(self.cell) if self._command_at and self.is_aimed else None
        draw_prompt(canvas, words, odds_of(self._dungeon, command, text) if command else [])

    def draw_path(self, window: MapWindow) -> None:
        """Draws the line of fire, bright as far as a shot would get. It needs no colour."""
        dungeon = self._dungeon
        seen = {dungeon.cell_of(one): one for one in dungeon.in_sight()}
        line = clearest_line(self._origin, self.cell, self._is_known_wall)
        is_clear = is_reached = True
        for cell in line.cells():
            is_reached = is_clear and (self._at_walls or not self._is_known_wall(cell))
            is_clear = is_clear and not self._is_known_wall(cell)
            if cell in seen:
                is_clear = is_clear and dungeon.hero.is_ally_of(seen[cell])
            elif is_clear:
                window.put(cell, _PATH_GLYPH, palette.KEY)
            elif not self._is_known_wall(cell):
                window.put(cell, ":", palette.FAINT)
        if self.is_aimed:
            window.put(self.cell, _AIM_GLYPH, palette.KEY if is_reached else palette.BAD)
        window.tint(self.cell, _AIM_TINT)

    def _is_on_map(self, cell: Cell) -> bool:
        level = self._dungeon.level
        return 0 <= cell[0] < level.width and 0 <= cell[1] < level.height

    def _is_known_wall(self, cell: Cell) -> bool:
        spot = self._dungeon.level.known_spot(cell)
        is_blocked = any(terrain.blocks_movement for terrain, _ in spot.ground)
        return is_blocked or spot.tile in (Tile.WALL, Tile.DOOR)


@dataclass(frozen=True, slots=True)
class Targeting(Panel):
    """Asks for an enemy's number. It shows the odds against each, and leaves the map in view."""

    session: Session[RoguelikeRun]
    choices: Mapping[str, Monster]
    #: The command to send, without its last argument: the enemy's id.
    command: Command

    def draw(self, canvas: Canvas, text: Text) -> None:
        dungeon = self.session.run.dungeon
        paragraphs = [
            [(key, palette.KEY), *chain(*odds)]
            for key, one in islice(self.choices.items(), canvas.height - 1)
            if (odds := odds_of(dungeon, (*self.command, one.id), text))
        ]
        draw_prompt(canvas, text("menu.target", keys=", ".join(self.choices)), paragraphs)

    def press(self, key: str) -> Panel | None:
        if key not in self.choices:
            return self
        return send_or_warn(self.session, (*self.command, self.choices[key].id))
