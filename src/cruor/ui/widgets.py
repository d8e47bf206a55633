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
    """The clickable areas of the last frame, each with the value that a click on it selects."""

    def __init__(self) -> None:
        self._areas: list[tuple[Canvas, T]] = []

    def clear(self) -> None:
        self._areas.clear()

    def add(self, area: Canvas, thing: T) -> None:
        self._areas.append((area, thing))

    @property
    def bottom(self) -> int:
        """The first screen row below all the areas."""
        return max((area.top + area.height for area, _ in self._areas), default=0)

    def at(self, mouse: Mouse) -> T | None:
        """Returns the value under the mouse. Where areas overlap, the last one added wins."""
        return next((thing for area, thing in reversed(self._areas) if area.under(mouse)), None)


class Buttons:
    """On-screen buttons that stand for keys. A scene keeps one, and clears it before each frame."""

    def __init__(self) -> None:
        self._keys = Hotspots[str]()
        self._mouse: Mouse | None = None
        self._down: str | None = None

    def clear(self) -> None:
        self._keys.clear()

    def draw(self, canvas: Canvas, buttons: Iterable[tuple[str, str]], text: Text) -> None:
        """Draws (key, label) pairs as buttons, from the top left, wrapping as needed."""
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
        """Returns the key of the button that was clicked, or a `Release` when it is let go."""
        self._mouse = mouse
        if mouse.gesture is Gesture.PRESS:
            self._down = self._keys.at(mouse)
            return self._down
        if mouse.gesture is Gesture.RELEASE and self._down is not None:
            key, self._down = self._down, None
            return Release(key)
        return None


def draw_effects(line: Canvas, creature: Creature, text: Text) -> None:
    """Draws a creature's effects on one line, soonest to expire first, as not all may fit."""
    labels = sorted(shown_labels(creature.effects, text), key=lambda pair: pair[1].turns)
    x = 0
    for label, effect in labels:
        colour = palette.KEY if effect.turns < FOREVER else palette.GOOD
        x = line.write(x, 0, label, palette.BAD if "harmful" in effect.tags else colour) + 1
