"""What the loop needs from a game's screens."""

from enum import Enum, auto
from typing import Protocol

from cruor.runs.game import Game, R
from cruor.runs.session import Session
from cruor.ui.canvas import Canvas

MIN_WIDTH, MIN_HEIGHT = 80, 24


class Leave(Enum):
    """Why the loop ends."""

    EXIT = auto()
    PLAY_AGAIN = auto()
    #: A mod was taken up, and the scene's menus may be of things that are gone.
    RELOADED = auto()


class Scene(Protocol):
    def draw(self, canvas: Canvas) -> None:
        """The canvas is at least MIN_WIDTH by MIN_HEIGHT. Drawing never changes the run."""

    def press(self, key: str) -> None: ...

    @property
    def patience(self) -> float | None:
        """The seconds to wait for a key before `idle` is called. None waits for ever."""

    def idle(self) -> None: ...


class ShownGame(Game[R], Protocol[R]):
    def scene(self, session: Session[R]) -> Scene: ...
