"""What the mouse can point at. A screen notes each thing where it draws it."""

from typing import Generic, TypeVar

from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse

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
