"""Choosing a target: with a cursor on the map, or by an enemy's number."""

from collections.abc import Callable
from itertools import chain, islice

from cruor.roguelike.dungeon import Dungeon, roster
from cruor.rules.world import Cell
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import key_name
from cruor.ui.panels import Panel
from cruor.ui.roguelike.aim import Aim, next_after
from cruor.ui.roguelike.forecasts import draw_prompt, odds_of
from cruor.ui.roguelike.knowledge import name_of
from cruor.ui.roguelike.map import MapWindow
from cruor.ui.roguelike.prompts import CellPrompt, EnemyPrompt, Result


class Cursor(Aim, Panel):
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
        targets = list(map(dungeon.cell_of, prompt.targets))
        super().__init__(dungeon.level, dungeon.cell_of(dungeon.hero), prompt.reach, targets)
        #: The enemies in reach, by their numbers in the sidebar.
        self.choices = {key: one for key, one in roster(dungeon).items() if one in prompt.targets}

    def press(self, key: str) -> Panel | None:
        if key in ("enter", self.key) and self.is_aimed:
            return self._follow(self._prompt.command_at(self.cell))
        if key in self.choices:
            self.cell = self._dungeon.cell_of(self.choices[key])
        else:
            self.steer(key)
        return self

    def draw(self, canvas: Canvas, text: Text) -> None:
        words = text("aim.keys" if self.is_aimed else "aim.move", key=key_name(self.key, text))
        command = self._prompt.command_at(self.cell) if self.is_aimed else None
        draw_prompt(canvas, words, odds_of(self._dungeon, command, text) if command else [])

    def draw_path(self, window: MapWindow) -> None:
        dungeon = self._dungeon
        seen = {dungeon.cell_of(one): dungeon.hero.is_ally_of(one) for one in dungeon.in_sight()}
        self.draw_line(window, seen, takes_walls=self._prompt.aim == "cell")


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
            self._offered = next_after(self._offered, list(self.choices.values()))
        return self
