"""Tower's scene, from the welcome card to the end of the run."""

from cruor.games.tower.play.run import TowerRun
from cruor.games.tower.views.camera import Camera
from cruor.games.tower.views.controls import CLICK, Controls
from cruor.games.tower.views.ending import CARD_TEXT_WIDTH, GameOverScene, draw_card
from cruor.games.tower.views.sidebar import draw_sidebar
from cruor.games.tower.views.tower_view import draw_record, draw_tower
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui import palette
from cruor.ui.best_scores import read_scores
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse, Release, key_name
from cruor.ui.realtime import RealTimeScene
from cruor.ui.text_layout import flow
from cruor.ui.widgets import Buttons

#: The actions that have a button in the sidebar, and how many lines the buttons take.
_BUTTONS, _BUTTON_LINES = ("left", "right", "stop", "fire", "pause", "help"), 4


class TowerScene(RealTimeScene[TowerRun]):
    def __init__(self, session: Session[TowerRun]) -> None:
        super().__init__(session)
        #: Whether the welcome card is showing. A replay, which has no autosave, skips it.
        self.is_waiting = session.autosave is not None and session.run.turns == 0
        self._controls, self._buttons = Controls(), Buttons()
        self._record = max((one.score for one in read_scores(session)), default=0)
        #: The camera of the last frame, and the mouse's last position.
        self._camera: Camera | None = None
        self._mouse = Mouse(0, 0)

    @property
    def is_running(self) -> bool:
        return super().is_running and not self.is_waiting

    def draw_field(self, canvas: Canvas) -> None:
        camera, text = self._draw_run(canvas), self.session.text
        self._buttons.clear()
        labels = [(self.keymap.key(one), text(f"tower.button.{one}")) for one in _BUTTONS]
        foot = camera.sidebar.part(0, camera.sidebar.height - _BUTTON_LINES)
        self._buttons.draw(foot, labels, text)
        if self.is_waiting:
            self._draw_welcome(camera)

    def _draw_run(self, canvas: Canvas) -> Camera:
        run, text = self.session.run, self.session.text
        self._camera = camera = Camera.of(canvas, run.tower.camera)
        if self._record:
            draw_record(camera, self._record / run.tower.rules.points, text("tower.record"))
        draw_tower(camera, run.tower)
        sidebar = camera.sidebar.part(0, 0, None, camera.sidebar.height - _BUTTON_LINES - 1)
        draw_sidebar(sidebar, run, self._record, text)
        return camera

    def _draw_welcome(self, camera: Camera) -> None:
        text = self.session.text
        keys = {one: key_name(self.keymap.key(one), text) for one in _BUTTONS}
        steering = "tower.how.hold" if self.has_releases else "tower.how.tap"
        paragraphs = [
            text("game.about.tower"),
            text(steering, **keys),
            text("tower.how.ice", **keys),
        ]
        lines = [
            line
            for words in paragraphs
            for line in ([], *flow([(words, palette.TEXT)], CARD_TEXT_WIDTH))
        ]
        labels = [(self.keymap.key("fire"), text("tower.start"))]
        draw_card(camera.shaft, text("game.tower"), lines, labels, self._buttons, text)

    def draw_pause(self, canvas: Canvas) -> None:
        """Draws the pause notice in the sidebar, so that the tower stays visible."""
        if not self.is_waiting and self._camera is not None:
            text, sidebar = self.session.text, self._camera.sidebar
            inside = sidebar.part(0, 5, None, 3).frame(text("pause.title"))
            self._buttons.draw(inside, [(self.keymap.key("pause"), text("tower.go_on"))], text)

    def act(self, action: str) -> None:
        if self.is_waiting:
            if action == "fire":
                self.is_waiting = self.is_paused = False
        else:
            self._controls.act(action, self.clock(), has_releases=self.has_releases)

    def cease(self, action: str) -> None:
        self._controls.cease(action)

    def use_mouse(self, mouse: Mouse) -> None:
        self._mouse = mouse
        match self._buttons.point(mouse):
            case str(key):
                self.press(key)
            case Release(key):
                self.release(key)
            case None if mouse.gesture is Gesture.PRESS and self.is_running:
                # A terminal reports the release of a mouse button, though not of a key.
                self._controls.act(CLICK, self.clock(), has_releases=True)
        if mouse.gesture is Gesture.RELEASE:
            self._controls.cease(CLICK)

    def pause(self) -> None:
        """Pauses, and releases all controls: a release may go unreported during the pause."""
        super().pause()
        self._controls.let_go()

    def controls(self) -> Command:
        tower = self.session.run.tower
        pointer = self._camera.point_under(self._mouse) if self._camera else tower.slime.point
        return self._controls.command(tower, pointer)

    def ending(self) -> GameOverScene:
        return GameOverScene(self.session, self._draw_run)
