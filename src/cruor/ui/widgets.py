"""Small parts of a screen: clickable areas, buttons, and a line of effects."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from cruor.rules.creature import Creature
from cruor.rules.effect import shown_labels
from cruor.rules.limits import FOREVER
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse, Release, key_name
from cruor.ui.text_layout import width_of

T = TypeVar("T")


class Hotspots(Generic[T]):
    def __init__(self) -> None:
        self._areas: list[tuple[Canvas, T]] = []

    def clear(self) -> None:
        self._areas.clear()

    def add(self, area: Canvas, thing: T) -> None:
        self._areas.append((area, thing))

    @property
    def bottom(self) -> int:
        """The screen's first row below them all."""
        return max((area.top + area.height for area, _ in self._areas), default=0)

    def at(self, mouse: Mouse) -> T | None:
        """Where two overlap, the one that was drawn last."""
        return next((thing for area, thing in reversed(self._areas) if area.under(mouse)), None)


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


def draw_effects(line: Canvas, creature: Creature, text: Text) -> None:
    """Those that run out come first, since there may not be room for all."""
    labels = sorted(shown_labels(creature.effects, text), key=lambda pair: pair[1].turns)
    x = 0
    for label, effect in labels:
        colour = palette.KEY if effect.turns < FOREVER else palette.GOOD
        x = line.write(x, 0, label, palette.BAD if "harmful" in effect.tags else colour) + 1
