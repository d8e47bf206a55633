"""Buttons on the screen. Each stands for a key, so the mouse can do nothing that keys can't."""

from collections.abc import Iterable

from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.hotspots import Hotspots
from cruor.ui.input import Gesture, Mouse, Release
from cruor.ui.keys import key_name
from cruor.ui.measure import width_of


class Buttons:
    """A scene keeps one, and clears it before each frame."""

    def __init__(self) -> None:
        self._keys = Hotspots[str]()
        self._mouse: Mouse | None = None
        self._down: str | None = None

    def clear(self) -> None:
        self._keys.clear()

    def draw(self, canvas: Canvas, buttons: Iterable[tuple[str, str]], text: Text) -> None:
        """Each is a key and its words. They run from the top left, on as many lines as needed."""
        x = y = 0
        for key, words in buttons:
            if not key:
                continue
            name, rest = f"[{key_name(key, text)}", f" {words}]" if words else "]"
            width = width_of(name + rest)
            if x and x + width > canvas.width:
                x, y = 0, y + 1
            face = canvas.part(x, y, width, 1)
            face.write_spans(0, 0, [(name, palette.KEY), (rest, palette.TEXT)])
            if self._mouse is not None and face.under(self._mouse):
                face.cells["fg"], face.cells["bg"] = palette.BACKGROUND, palette.KEY
            self._keys.add(face, key)
            x += width + 1

    def point(self, mouse: Mouse) -> str | Release | None:
        """What the mouse has done to a button: pressed its key, or let it go."""
        self._mouse = mouse
        if mouse.gesture is Gesture.PRESS:
            self._down = self._keys.at(mouse)
            return self._down
        if mouse.gesture is Gesture.RELEASE and self._down is not None:
            key, self._down = self._down, None
            return Release(key)
        return None
