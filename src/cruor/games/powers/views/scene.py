"""The scene of Powers: the field, with status lines above and below it."""

from cruor.games.powers.play.field import Field
from cruor.games.powers.play.geometry import STEPS_A_SECOND
from cruor.games.powers.play.rewards import growth_needed
from cruor.games.powers.play.run import PowersRun
from cruor.games.powers.play.spawning import wave_number
from cruor.games.powers.views.controls import Controls
from cruor.games.powers.views.field_view import FieldView
from cruor.rules.world import Cell
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.input import Gesture, Mouse, key_name
from cruor.ui.keymap import Keymap
from cruor.ui.realtime import RealTimeScene
from cruor.ui.text_layout import flow
from cruor.ui.widgets import draw_effects

_BAR_WIDTH, _RULES_WIDTH = 10, 80
_NEWS_STEPS, _HINT_STEPS = 4 * STEPS_A_SECOND, 12 * STEPS_A_SECOND

_WEAPON_STEPS = {Gesture.RIGHT_PRESS: 1, Gesture.WHEEL_DOWN: 1, Gesture.WHEEL_UP: -1}


def draw_top_line(line: Canvas, run: PowersRun, text: Text) -> None:
    field, player = run.field, run.field.player
    x = line.write(0, 0, f"{player.value} ", palette.TITLE)
    # After a halving the player may have enough points already, but doubles only on a kill.
    needed = growth_needed(field)
    line.bar(x, 0, _BAR_WIDTH, min(player.growth, needed - 1), needed, palette.GOOD)
    x = line.write(x + _BAR_WIDTH, 0, f" {player.value * 2}", palette.FAINT)
    line.write(max(x + 2, line.width // 2 - 8), 0, text("end.score", n=run.score), palette.TITLE)
    line.write_right(0, text("powers.wave", n=wave_number(field), time=run.time))


def draw_bottom_line(line: Canvas, field: Field, keymap: Keymap, text: Text) -> None:
    """Draws the current weapon, followed by the latest message or a reminder of the keys."""
    place = field.rules.weapons.index(field.player.weapon) + 1
    weapon = text.name(f"weapon.{field.player.weapon}")
    x = line.write(0, 0, f"{place}/{len(field.rules.weapons)} {weapon}", palette.TITLE)
    line.write(x + 2, 0, *_news(field, keymap, text))


def _news(field: Field, keymap: Keymap, text: Text) -> Span:
    def keys(*actions: str) -> str:
        return "".join(key_name(keymap.key(action), text) for action in actions)

    ctx = field.ctx
    if ctx.news is not None and ctx.steps - ctx.news[0] < _NEWS_STEPS:
        step, message = ctx.news
        if message.key.startswith("mod."):
            return text.render(message), palette.WARNING
        # Skip step 0's messages: the starting effects have labels, and the keys matter more.
        if step:
            return text.render(message), palette.TEXT
    hint = text(
        "powers.hint",
        move=keys("up", "left", "down", "right"),
        stop=keys("stop"),
        fire=keys("fire"),
        help=keys("help"),
    )
    return hint, palette.KEY if ctx.steps < _HINT_STEPS else palette.FAINT


class PowersScene(RealTimeScene[PowersRun]):
    def __init__(self, session: Session[PowersRun]) -> None:
        super().__init__(session)
        self._controls = Controls()
        #: The player's cell on the screen, when it was last drawn.
        self._middle: Cell = (0, 0)
        #: Whether a new run waits behind its rules. A replay, which has no autosave, doesn't.
        self.is_waiting = session.autosave is not None and session.run.turns == 0

    @property
    def is_running(self) -> bool:
        return super().is_running and not self.is_waiting

    def draw_field(self, canvas: Canvas) -> None:
        run, text, height = self.session.run, self.session.text, canvas.height
        ground = canvas.part(0, 1, None, height - 3)
        view = FieldView(ground, run.field, text)
        self._middle = ground.left + view.middle[0], ground.top + view.middle[1]
        view.draw(self._controls.pointer)
        draw_top_line(canvas.part(0, 0, None, 1), run, text)
        draw_effects(canvas.part(0, height - 2, None, 1), run.field.player, text)
        draw_bottom_line(canvas.part(0, height - 1), run.field, self.keymap, text)
        if self.is_waiting:
            self._draw_rules(ground)

    def _draw_rules(self, canvas: Canvas) -> None:
        text, width = self.session.text, min(canvas.width, _RULES_WIDTH)
        lines = [
            line
            for paragraph in text.paragraphs("rules.powers")
            for line in ([], *flow([(paragraph, palette.TEXT)], width - 4))
        ][1:]
        height = len(lines) + 2
        top = max(canvas.height - height, 0) // 2
        box = canvas.part((canvas.width - width) // 2, top, width, height)
        box.frame(text("game.powers"), text("powers.start")).write_lines(lines)

    def draw_pause(self, canvas: Canvas) -> None:
        if not self.is_waiting:
            super().draw_pause(canvas)

    def press(self, key: str) -> None:
        """Any key but the help's starts a waiting run, and acts too unless it would pause."""
        action = self.keymap.action(key)
        if self.is_waiting and self._help is None and action != "help":
            self.is_waiting = self.is_paused = False
            if action in (None, "pause"):
                return
        super().press(key)

    def act(self, action: str) -> None:
        field = self.session.run.field
        self._controls.act(action, field, self.clock(), has_releases=self.has_releases)

    def cease(self, action: str) -> None:
        self._controls.cease(action)

    def use_mouse(self, mouse: Mouse) -> None:
        controls = self._controls
        controls.pointer = mouse.x - self._middle[0], mouse.y - self._middle[1]
        if mouse.gesture is Gesture.PRESS:
            if self.is_waiting:
                self.is_waiting = self.is_paused = False
            controls.press_button()
        elif mouse.gesture is Gesture.RELEASE:
            controls.release_button()
        elif mouse.gesture in _WEAPON_STEPS:
            controls.cycle_weapon(self.session.run.field, _WEAPON_STEPS[mouse.gesture])

    def pause(self) -> None:
        """Pauses, and releases all controls: a release may go unreported during the pause."""
        super().pause()
        self._controls.let_go()

    def controls(self) -> Command:
        return self._controls.command(self.session.run.field)
