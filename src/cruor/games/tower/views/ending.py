"""After the end: the lava rises and swallows the slime, and then the scores are shown."""

import math
from collections.abc import Callable

from cruor.games.tower.play.run import TowerRun
from cruor.games.tower.views.cards import CARD_TEXT_WIDTH, draw_card
from cruor.games.tower.views.lens import Lens
from cruor.games.tower.views.shaft import draw_sea
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.best_scores import is_new_best, read_scores, score_lines
from cruor.ui.buttons import Buttons
from cruor.ui.canvas import Canvas
from cruor.ui.input import Mouse
from cruor.ui.measure import flow
from cruor.ui.panels import Line
from cruor.ui.scene import Leave, Scene

RISE_SECONDS = 1.5
#: A key that comes this soon after the last is still being hammered, or held, to shoot.
_STILL_SHOOTING = 0.35
_FRAME_SECONDS, _WAVES_A_SECOND = 1 / 20, 8


class Flood(Scene[TowerRun]):
    def __init__(self, session: Session[TowerRun], draw_last: Callable[[Canvas], Lens]) -> None:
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
        lens, text = self._draw_last(canvas), self.session.text
        draw_sea(lens, seconds / RISE_SECONDS, int(seconds * _WAVES_A_SECOND))
        self._buttons.clear()
        if self._has_risen:
            offers = [
                (self.keymap.key("fire"), text("tower.again")),
                ("escape", text("tower.exit")),
            ]
            title = text("tower.end.title")
            draw_card(lens.shaft, title, self._lines(), offers, self._buttons, text)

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
