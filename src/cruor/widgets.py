"""The public parts of a roguelike's screen. docs/making/widgets.md describes these names.

None of them needs a game. Each draws on a `Canvas`, and those that take input are given it.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Generic, TypeVar

from cruor.api import load_content
from cruor.content.mod_games import CORE
from cruor.roguelike.level import Level
from cruor.rules.definitions import Colour
from cruor.rules.world import Cell, cells_within
from cruor.text.catalog import Text
from cruor.ui import palette, panels
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse
from cruor.ui.roguelike.aim import Aim
from cruor.ui.roguelike.camera import Camera
from cruor.ui.roguelike.level_view import MapWindow, draw_level
from cruor.ui.text_layout import flow

__all__ = ["Canvas", "Colour", "MapView", "Menu", "MessageLog", "Targeting"]

T = TypeVar("T")
_BLAST_TINT: Colour = (96, 30, 20)


class MapView:
    """Shows what has been seen of a level. Keep one, since its camera remembers where it is."""

    def __init__(self) -> None:
        self._camera = Camera()
        self._drawn: tuple[Level, MapWindow] | None = None

    def draw(
        self,
        canvas: Canvas,
        level: Level,
        eye: Cell,
        *,
        light: int | None = None,
        focus: Cell | None = None,
    ) -> None:
        """Draws the tiles, terrain and items: bright if they are in view, and dim if remembered.

        The camera follows `eye`, and keeps `focus` in view. `light` is a torch's radius.
        """
        canvas.fill()
        self._camera.focus = focus
        others = filter(level.visible.item, map(level.positions.__getitem__, level.all_creatures()))
        window = draw_level(canvas, level, self._camera, eye, light=light, creatures=others)
        self._drawn = level, window

    def put(self, cell: Cell, glyph: str, colour: Colour, background: Colour | None = None) -> None:
        """Draws a creature or a thing, but only if its cell is in view."""
        level, window = self._last_frame()
        if level.is_visible(cell):
            window.put_creature(cell, glyph, colour, background)

    def tint(self, cell: Cell, background: Colour) -> None:
        """Changes a cell's background, and keeps its glyph readable."""
        self._last_frame()[1].tint(cell, background)

    def cell_under(self, mouse: Mouse) -> Cell | None:
        return None if self._drawn is None else self._drawn[1].cell_under(mouse)

    def _last_frame(self) -> tuple[Level, MapWindow]:
        if self._drawn is None:
            raise RuntimeError("call the map view's draw() first, in each frame")
        return self._drawn


class MessageLog:
    """The newest messages. One that repeats is counted."""

    def __init__(self, most: int = 1000) -> None:
        self._entries: deque[tuple[str, Colour, int]] = deque(maxlen=most)

    def add(self, words: str, colour: Colour = palette.TEXT) -> None:
        is_repeat = bool(self._entries) and self._entries[-1][:2] == (words, colour)
        self._entries.append((words, colour, self._entries.pop()[2] + 1 if is_repeat else 1))

    def draw(self, canvas: Canvas, *, scroll: int = 0) -> int:
        """Draws the last lines that fit, or those `scroll` lines earlier.

        Returns how far it has really scrolled, which is no further than the first line.
        """
        lines: list[panels.Line] = []
        for words, colour, count in reversed(self._entries):
            if len(lines) >= canvas.height + max(scroll, 0):
                break
            spans = [(words, colour), *[(f"×{count}", palette.FAINT)] * (count > 1)]
            lines[:0] = flow(spans, max(canvas.width, 1))
        hidden = max(len(lines) - canvas.height, 0)
        scroll = max(min(scroll, hidden), 0)
        canvas.fill()
        canvas.write_lines(lines[hidden - scroll :])
        return scroll


class Menu(Generic[T]):
    """A numbered menu of any length, from which a key or a click chooses a value."""

    def __init__(self, title: str, options: Iterable[tuple[str, T]]) -> None:
        """Each option is a label with its value."""
        if isinstance(options, Mapping):
            raise TypeError("a menu's options are pairs: give it the dict's items()")
        self._chosen: list[T] = []
        rows = [panels.Option(label, partial(self._chosen.append, one)) for label, one in options]
        self._menu = panels.Menu(title, rows)

    def draw(self, canvas: Canvas, text: Text | None = None) -> None:
        """Draws it from the top of the canvas. `text` gives the language of its key hints."""
        self._menu.draw(canvas, text or _english())

    def press(self, key: str) -> T | None:
        """Returns the value that the key chooses, if it chooses one."""
        self._menu.press(key)
        return self._chosen.pop() if self._chosen else None

    def point(self, mouse: Mouse) -> T | None:
        self._menu.point(mouse)
        return self._chosen.pop() if self._chosen else None


@cache
def _english() -> Text:
    return load_content(game=CORE).text()


class Targeting:
    """A cursor that chooses a cell in view, within `reach` steps of `origin`."""

    def __init__(self, level: Level, origin: Cell, reach: int, *, radius: int = 0) -> None:
        """It starts on the nearest creature in view. `radius` is that of a blast to show."""
        self._level, self._radius = level, radius
        near = map(level.positions.__getitem__, level.creatures_within(origin, reach))
        self._seen = [cell for cell in near if cell != origin and level.is_visible(cell)]
        self._aim = Aim(level, origin, reach, self._seen)

    @property
    def cell(self) -> Cell:
        return self._aim.cell

    def draw(self, view: MapView) -> None:
        """Draws the line of fire and the cursor on a map view that has just been drawn."""
        for cell in filter(self._level.is_visible, cells_within(self.cell, self._radius)):
            view.tint(cell, _BLAST_TINT)
        seen = dict.fromkeys(self._seen, False)
        self._aim.draw_line(view._last_frame()[1], seen, takes_walls=True)

    def press(self, key: str) -> Cell | None:
        """The movement keys and Tab move it. Enter returns its cell, if that is in view."""
        self._aim.steer(key)
        is_chosen = key == "enter" and self._aim.is_aimed and self._level.is_visible(self.cell)
        return self.cell if is_chosen else None

    def point(self, mouse: Mouse, view: MapView) -> Cell | None:
        """It follows the mouse, and a click is like Enter."""
        cell = view.cell_under(mouse)
        if cell is None or not self._aim.is_in_reach(cell):
            return None
        self._aim.cell = cell
        return self.press("enter") if mouse.gesture is Gesture.PRESS else None
