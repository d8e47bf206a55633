"""Choosing a target: with a cursor on the map, or by an enemy's number."""

from collections.abc import Callable
from itertools import chain, islice

from cruor.roguelike.dungeon import Dungeon, roster
from cruor.roguelike.level import Tile
from cruor.rules.definitions import Colour
from cruor.rules.projectiles.geometry import clearest_line
from cruor.rules.world import Cell, distance
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import MOVE_KEYS, key_name
from cruor.ui.panels import Panel
from cruor.ui.roguelike.forecasts import draw_prompt, odds_of
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.map import MapWindow
from cruor.ui.roguelike.prompts import CellPrompt, EnemyPrompt, Result

_PATH_GLYPH, _AIM_GLYPH = "*", "X"
_AIM_TINT: Colour = (110, 80, 0)


class Cursor(Panel):
    """Lets the player pick a cell within reach. It starts on the obvious target."""

    def __init__(
        self,
        dungeon: Dungeon,
        prompt: CellPrompt,
        follow: Callable[[Result], Panel | None],
        key: str = "",
    ) -> None:
        """`follow` gets the command for the chosen cell. `key` fires, as Enter does."""
        self._dungeon, self._prompt, self._follow, self.key = dungeon, prompt, follow, key
        self._origin = dungeon.cell_of(dungeon.hero)
        self._targets = list(map(dungeon.cell_of, prompt.targets))
        #: The enemies in reach, by their numbers in the sidebar.
        self.choices = {key: one for key, one in roster(dungeon).items() if one in prompt.targets}
        self.cell = self._targets[0] if self._targets else self._origin

    @property
    def is_aimed(self) -> bool:
        return self.cell != self._origin

    def press(self, key: str) -> Panel | None:
        if key in ("enter", self.key) and self.is_aimed:
            return self._follow(self._prompt.command_at(self.cell))
        if key in self.choices:
            self.cell = self._dungeon.cell_of(self.choices[key])
        elif key == "tab" and self._targets:
            at = self._targets.index(self.cell) if self.cell in self._targets else -1
            self.cell = self._targets[(at + 1) % len(self._targets)]
        elif key in MOVE_KEYS:
            (x, y), (dx, dy) = self.cell, MOVE_KEYS[key]
            cell = x + dx, y + dy
            if distance(self._origin, cell) <= self._prompt.reach and self._is_on_map(cell):
                self.cell = cell
        return self

    def draw(self, canvas: Canvas, text: Text) -> None:
        words = text("aim.keys" if self.is_aimed else "aim.move", key=key_name(self.key, text))
        command = self._prompt.command_at(self.cell) if self.is_aimed else None
        draw_prompt(canvas, words, odds_of(self._dungeon, command, text) if command else [])

    def draw_path(self, window: MapWindow) -> None:
        """Draws the line of fire, bright as far as a shot would get. It needs no colour."""
        dungeon = self._dungeon
        seen = {dungeon.cell_of(one): one for one in dungeon.in_sight()}
        line = clearest_line(self._origin, self.cell, self._is_known_wall)
        is_clear = is_reached = True
        for cell in line.cells():
            is_reached = is_clear and (self._prompt.aim == "cell" or not self._is_known_wall(cell))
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


class Targeting(Panel):
    """Asks for an enemy's number. It shows the odds against each, and leaves the map in view."""

    def __init__(
        self, dungeon: Dungeon, prompt: EnemyPrompt, follow: Callable[[Result], Panel | None]
    ) -> None:
        self._dungeon, self._prompt, self._follow = dungeon, prompt, follow
        self.choices = prompt.enemies
        #: The enemy that Enter chooses.
        self._offered = prompt.offered

    @property
    def cell(self) -> Cell:
        return self._dungeon.cell_of(self._offered)

    def draw(self, canvas: Canvas, text: Text) -> None:
        enemies, rows = list(self.choices.values()), canvas.height - 1
        # If there are too many to list, the list scrolls to the offered one.
        end = max(rows, enemies.index(self._offered) + 1 if self._offered in enemies else 0)
        paragraphs = [
            [(">" * (one is self._offered) + key, palette.KEY), *chain(*odds)]
            for key, one in islice(self.choices.items(), end - rows, end)
            if (odds := odds_of(self._dungeon, self._prompt.command_for(one), text))
        ]
        other = name_of(self._dungeon, self._offered)
        draw_prompt(canvas, text("aim.enemy", keys=" ".join(self.choices), other=other), paragraphs)

    def press(self, key: str) -> Panel | None:
        if key == "enter" or key in self.choices:
            return self._follow(self._prompt.choose(self.choices.get(key, self._offered)))
        if key == "tab":
            enemies = list(self.choices.values())
            at = enemies.index(self._offered) if self._offered in enemies else -1
            self._offered = enemies[(at + 1) % len(enemies)]
        return self
