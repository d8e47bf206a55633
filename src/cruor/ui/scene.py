"""A game's screens, as the loop sees them."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Generic

from cruor.content.content import Content
from cruor.runs.folders import Folders
from cruor.runs.game import VICTORY, Game, R, Run
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import Mouse
from cruor.ui.keymap import Keymap, Labels, labels_in_use
from cruor.ui.panels import Panel
from cruor.ui.text_layout import flow

ENDING_WIDTH = 50

MIN_WIDTH, MIN_HEIGHT = 80, 24


def draw_ending(canvas: Canvas, run: Run, text: Text) -> int:
    """Draw the run's summary at the top of the canvas, and return the rows that it takes."""
    how, *figures = map(text.render, run.summary())
    colour = palette.GOOD if run.outcome == VICTORY else palette.BAD
    lines: list[list[Span]] = [*flow([(how, colour)], canvas.width - 4), []]
    for figure in figures:
        lines += flow([(figure, palette.TEXT)], canvas.width - 4)
    box = canvas.part(0, 0, None, len(lines) + 2)
    box.frame(text(f"end.title.{run.outcome}"), text("end.keys")).write_lines(lines)
    return box.height


class Leave(Enum):
    """Why the loop ends."""

    EXIT = auto()
    PLAY_AGAIN = auto()
    #: The player has won, and goes on to the game's sequel.
    SEQUEL = auto()
    #: A mod was reloaded, so the scene's menus may list things that no longer exist.
    RELOADED = auto()


class Scene(ABC, Generic[R]):
    """Draws a run, and turns keys into its commands."""

    def __init__(self, session: Session[R]) -> None:
        self.session = session
        #: Set this to end the loop.
        self.leave: Leave | None = None
        #: Returns the time in seconds. The loop sets it to the backend's clock, which tests
        #: control.
        self.clock: Callable[[], float] = time.monotonic
        #: Whether `release` will follow a key, as it does in a window.
        self.has_releases = False
        #: The cached keymap, with the settings and layout that it was made from.
        self._keymap: tuple[Settings, Labels, Keymap] | None = None

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """The canvas is at least 80 by 24. Drawing never changes the run."""

    def drawings(self) -> Iterator[Callable[[Canvas], None]]:
        """Yields what draws each frame that the loop shows before it reads the next key.

        A scene that is slow to draw can yield a quick draft first. The last must match `draw`.
        """
        yield self.draw

    @abstractmethod
    def press(self, key: str) -> None: ...

    def release(self, key: str) -> None:
        """A key has gone up."""

    def point(self, mouse: Mouse) -> None:
        """The mouse has moved, or been used."""

    def pause(self) -> None:
        """The player can't see the game, as when the terminal has become too small."""

    @property
    def patience(self) -> float | None:
        """The seconds to wait for a key before `idle` is called. None waits for ever."""
        return None

    def idle(self) -> None:
        """Called when `patience` runs out with no key."""

    def prepare_for_key(self, has_input: Callable[[], bool]) -> None:
        """Called before a wait with no `patience`, for work that makes the next key quicker.

        It changes nothing that shows, and returns soon after `has_input` returns True.
        """

    @property
    def is_running(self) -> bool:
        """Whether the scene advances by itself, so that a key needs no extra frame."""
        return False

    @property
    def keymap(self) -> Keymap:
        settings = self.session.settings
        labels = labels_in_use(settings)
        if self._keymap is None or self._keymap[0] is not settings or self._keymap[1] != labels:
            self._keymap = settings, labels, Keymap.of(self.session)
        return self._keymap[2]

    def may_be_caps_lock(self, capital: str) -> bool:
        """Whether its small letter has an action, in a terminal, which can't report Caps Lock."""
        return not self.has_releases and self.keymap.owner(capital.lower()) is not None

    def ending(self) -> Scene[R]:
        """The scene that takes over once the run has ended."""
        return EndScreen(self)

    @cached_property
    def _ending(self) -> Scene[R]:
        ending = self.ending()
        ending.clock, ending.has_releases = self.clock, self.has_releases
        return ending

    @property
    def current(self) -> Scene[R]:
        return self if self.session.run.outcome is None else self._ending


class EndScreen(Scene[R]):
    """The run's summary, over its last screen."""

    def __init__(self, last: Scene[R]) -> None:
        super().__init__(last.session)
        self.last = last

    def draw(self, canvas: Canvas) -> None:
        self.last.draw(canvas)
        draw_ending(canvas.part(0, 1, ENDING_WIDTH), self.session.run, self.session.text)

    def press(self, key: str) -> None:
        self.leave = {"enter": Leave.PLAY_AGAIN, "escape": Leave.EXIT}.get(key)


class ShownGame(Game[R]):
    @abstractmethod
    def scene(self, session: Session[R]) -> Scene[R]: ...

    def main(self, arguments: Sequence[str] | None = None) -> int:
        """Runs the game as a command of its own, and returns the exit status."""
        # The one import of a higher layer: a package's script can then name `GAME.main`.
        from cruor.cli import main

        return main(arguments, self)

    def encyclopedia(self, content: Content, text: Text, folders: Folders) -> Panel | None:
        """Returns the game's encyclopedia, if it has one.

        The title screen shows the main game's.
        """
        return None
