"""A base class for simple games' scenes, which handle named actions instead of raw keys."""

from abc import abstractmethod

from cruor.runs.game import R
from cruor.runs.session import Session
from cruor.ui.best_scores import draw_scores, read_scores
from cruor.ui.canvas import Canvas
from cruor.ui.help import keys_page
from cruor.ui.input import Mouse
from cruor.ui.panels import Panel
from cruor.ui.scene import ENDING_WIDTH, EndScreen, Scene

_SCORES_WIDTH = 30


class ActionScene(Scene[R]):
    """Turns keys into actions, handles the `help` action, and ends with the best scores."""

    def __init__(self, session: Session[R]) -> None:
        super().__init__(session)
        self._help: Panel | None = None

    @abstractmethod
    def draw_field(self, canvas: Canvas) -> None:
        """Draws the game itself, without overlays such as the help page."""

    @abstractmethod
    def act(self, action: str) -> None:
        """Called when the key of one of the game's actions is pressed."""

    def cease(self, action: str) -> None:
        """Called when the key of an action is released."""

    def use_mouse(self, mouse: Mouse) -> None:
        """Called for each mouse event, unless the help page is open."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas)
        if self._help is not None:
            self._help.draw(canvas, self.session.text)

    def press(self, key: str) -> None:
        action = self.keymap.action(key)
        if self._help is not None:
            self._help = None if key == "escape" or action == "help" else self._help.press(key)
        elif action == "help":
            self.pause()
            self._help = keys_page(self)
        elif action is not None:
            self.act(action)

    def release(self, key: str) -> None:
        if action := self.keymap.action(key):
            self.cease(action)

    def point(self, mouse: Mouse) -> None:
        if self._help is None:
            self.use_mouse(mouse)
        else:
            self._help = self._help.point(mouse)

    def ending(self) -> Scene[R]:
        return ScoredEnding(self)


class ScoredEnding(EndScreen[R]):
    """The end screen, with the best scores beside it."""

    def __init__(self, last: Scene[R]) -> None:
        super().__init__(last)
        self.scores = read_scores(self.session)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_scores(canvas.part(ENDING_WIDTH, 1, _SCORES_WIDTH), self.scores, self.session)
