"""The screen of Powers."""

from cruor.games.powers.play.run import PowersRun
from cruor.games.powers.views.controls import Controls
from cruor.games.powers.views.dashboard import draw_bottom_line, draw_top_line
from cruor.games.powers.views.field_view import FieldView
from cruor.rules.places import Cell
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui.canvas import Canvas
from cruor.ui.effect_line import draw_effects
from cruor.ui.input import Gesture, Mouse
from cruor.ui.real_time import RealTimeScene

_WEAPON_TURNS = {Gesture.RIGHT_PRESS: 1, Gesture.WHEEL_DOWN: 1, Gesture.WHEEL_UP: -1}


class PowersScene(RealTimeScene[PowersRun]):
    def __init__(self, session: Session[PowersRun]) -> None:
        super().__init__(session)
        self._controls = Controls()
        #: The player's cell on the screen, when it was last drawn.
        self._middle: Cell = (0, 0)

    def draw_field(self, canvas: Canvas) -> None:
        run, text, height = self.session.run, self.session.text, canvas.height
        ground = canvas.part(0, 1, None, height - 3)
        view = FieldView(ground, run.field, text)
        self._middle = ground.left + view.middle[0], ground.top + view.middle[1]
        view.draw(self._controls.pointer)
        draw_top_line(canvas.part(0, 0, None, 1), run, text)
        draw_effects(canvas.part(0, height - 2, None, 1), run.field.player, text)
        draw_bottom_line(canvas.part(0, height - 1), run.field, self.keymap, text)

    def act(self, action: str) -> None:
        field = self.session.run.field
        self._controls.act(action, field, self.clock(), has_releases=self.has_releases)

    def cease(self, action: str) -> None:
        self._controls.cease(action)

    def use_mouse(self, mouse: Mouse) -> None:
        controls = self._controls
        controls.pointer = mouse.x - self._middle[0], mouse.y - self._middle[1]
        if mouse.gesture is Gesture.PRESS:
            controls.press_button()
        elif mouse.gesture is Gesture.RELEASE:
            controls.release_button()
        elif mouse.gesture in _WEAPON_TURNS:
            controls.turn_weapon(self.session.run.field, _WEAPON_TURNS[mouse.gesture])

    def pause(self) -> None:
        """A key or a button may go up unreported while the game can't be seen."""
        super().pause()
        self._controls.let_go()

    def controls(self) -> Command:
        return self._controls.command(self.session.run.field)
