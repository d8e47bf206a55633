"""The game-over screen: lava rises over the slime, and then the scores are shown."""

import math
from collections.abc import Callable, Sequence

from cruor.games.tower.play.run import TowerRun
from cruor.games.tower.views.camera import Camera
from cruor.games.tower.views.tower_view import draw_lava
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.best_scores import is_new_best, read_scores, score_lines
from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse
from cruor.ui.panels import Line
from cruor.ui.scene import Leave, Scene
from cruor.ui.text_layout import flow
from cruor.ui.widgets import Buttons

_WIDTH = 45
#: The width to which a card's text is wrapped.
CARD_TEXT_WIDTH = _WIDTH - 4

RISE_SECONDS = 1.5
#: A fire key this soon after the last is the player still shooting, not asking to restart.
_STILL_SHOOTING = 0.35
_FRAME_SECONDS, _WAVES_A_SECOND = 1 / 20, 8


def draw_card(
    shaft: Canvas,
    title: str,
    lines: Sequence[Line],
    labels: Sequence[tuple[str, str]],
    buttons: Buttons,
    text: Text,
) -> None:
    """Draws a box of text and buttons, high enough to leave the slime visible below it."""
    height = len(lines) + 4
    box = shaft.part(
        (shaft.width - _WIDTH) // 2, max(shaft.height - height, 0) // 3, _WIDTH, height
    )
    inside = box.frame(title)
    inside.write_lines(lines)
    buttons.draw(inside.part(0, inside.height - 1), labels, text)


class GameOverScene(Scene[TowerRun]):
    def __init__(self, session: Session[TowerRun], draw_last: Callable[[Canvas], Camera]) -> None:
        super().__init__(session)
        self._draw_last = draw_last
        self._scores, self._buttons = read_scores(session), Buttons()
        self._began: float | None = None
        self._last_shot = -math.inf
        #: Whether the scores have been shown.
        self._has_risen = False

    def draw(self, canvas: Canvas) -> None:
        if self._began is None:
            self._began = self.clock()
        seconds = min(self.clock() - self._began, RISE_SECONDS)
        self._has_risen = seconds == RISE_SECONDS
        camera, text = self._draw_last(canvas), self.session.text
        draw_lava(camera, seconds / RISE_SECONDS, int(seconds * _WAVES_A_SECOND))
        self._buttons.clear()
        if self._has_risen:
            labels = [
                (self.keymap.key("fire"), text("tower.again")),
                ("escape", text("tower.exit")),
            ]
            title = text("tower.end.title")
            draw_card(camera.shaft, title, self._lines(), labels, self._buttons, text)

    def _lines(self) -> list[Line]:
        session, text, scores = self.session, self.session.text, self._scores
        colours = palette.BAD, palette.TITLE, palette.TEXT
        paragraphs = list(zip(map(text.render, session.run.summary()), colours, strict=True))
        if is_new_best(scores, session):
            paragraphs.append((text("best.is_new"), palette.GOOD))
        lines: list[Line] = [line for one in paragraphs for line in flow([one], CARD_TEXT_WIDTH)]
        if scores:
            lines += [[], [(text("best.title"), palette.TITLE)]]
        return lines + score_lines(scores, session)

    @property
    def patience(self) -> float | None:
        return None if self._has_risen else _FRAME_SECONDS

    def press(self, key: str) -> None:
        if self.keymap.action(key) == "fire":
            since, self._last_shot = self.clock() - self._last_shot, self.clock()
            if self._has_risen and since > _STILL_SHOOTING:
                self.leave = Leave.PLAY_AGAIN
        else:
            self.leave = {"enter": Leave.PLAY_AGAIN, "escape": Leave.EXIT}.get(key)

    def point(self, mouse: Mouse) -> None:
        if isinstance(key := self._buttons.point(mouse), str):
            self.leave = Leave.EXIT if key == "escape" else Leave.PLAY_AGAIN
