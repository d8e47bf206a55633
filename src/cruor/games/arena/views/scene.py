"""The Arena's screen. In practice mode it also reloads the player's script when it changes."""

from functools import partial

from cruor.games.arena.pilot_files import bundled_pilot, ladder
from cruor.games.arena.play.run import OPPONENT, PLAYER, STEP, ArenaRun, restart, seat
from cruor.games.arena.practice import Practice
from cruor.games.arena.views.layout import Screen
from cruor.runs.game import Command
from cruor.runs.session import Session
from cruor.ui.action_scene import ScoredEnding
from cruor.ui.best_scores import draw_scores
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse
from cruor.ui.panels import Menu, Option, Panel
from cruor.ui.realtime import RealTimeScene
from cruor.ui.scene import ENDING_WIDTH, Scene, draw_ending

KEYS = {
    "pause": (" ",),
    "step": (".",),
    "slower": ("-",),
    "faster": ("+", "="),
    "restart": ("r",),
    "opponent": ("p",),
    "variables": ("v", "tab"),
    "up": ("up", "k"),
    "down": ("down", "j"),
    "views": ("f",),
    "help": ("?",),
}
SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16)
#: The seconds between two checks of the script's file.
_CHECK_EVERY = 0.1
_MENU_WIDTH = 60
_WHEEL = {Gesture.WHEEL_UP: "up", Gesture.WHEEL_DOWN: "down"}


class ArenaScene(RealTimeScene[ArenaRun]):
    def __init__(self, session: Session[ArenaRun]) -> None:
        super().__init__(session)
        self._menu: Panel | None = None
        self._next_check = 0.0
        # A session with no folders is a replay, whose pilots are among its commands.
        self._practice = None if session.folders is None else Practice(session.folders)
        self._screen = Screen(self, self._practice)
        self._update_players_pilot()

    def draw_field(self, canvas: Canvas) -> None:
        self._screen.draw(canvas)
        if self._menu is not None:
            self._menu.draw(canvas.part(0, 1, _MENU_WIDTH), self.session.text)

    def draw_pause(self, canvas: Canvas) -> None:
        """Draw nothing: the frame shows the pause, and a box would hide the duel."""

    def ending(self) -> Scene[ArenaRun]:
        return ArenaEnding(self, self._screen)

    def controls(self) -> Command:
        return STEP

    def press(self, key: str) -> None:
        if self._menu is None:
            super().press(key)
        else:
            self._menu = None if key == "escape" else self._menu.press(key)

    def point(self, mouse: Mouse) -> None:
        if self._menu is None:
            super().point(mouse)
        else:
            self._menu = self._menu.point(mouse)

    def use_mouse(self, mouse: Mouse) -> None:
        is_click = mouse.gesture is Gesture.PRESS
        if action := self._screen.buttons.at(mouse) if is_click else _WHEEL.get(mouse.gesture):
            self.press(self.keymap.key(action))

    def act(self, action: str) -> None:
        screen = self._screen
        match action:
            case "step":
                self.pause()
                self.step()
            case "slower" | "faster":
                wanted = SPEEDS.index(self.speed) + (1 if action == "faster" else -1)
                self.speed = SPEEDS[max(0, min(wanted, len(SPEEDS) - 1))]
            case "restart":
                self.session.send(restart(self.session.run.duel.length))
            case "opponent":
                self._menu = self._opponents()
            case "variables":
                screen.watch_next()
            case "up" | "down":
                screen.scrolled += 1 if action == "down" else -1
            case "views":
                screen.has_views = not screen.has_views

    def _opponents(self) -> Menu:
        text = self.session.text
        options = [
            Option(name, partial(self._choose_opponent, name), text(f"class.about.{name}"))
            for name in ladder().order
        ]
        return Menu(text("game.choice.arena"), options)

    def _choose_opponent(self, name: str) -> None:
        self.session.send(seat(OPPONENT, name, bundled_pilot(name).text))
        self.act("restart")

    @property
    def is_running(self) -> bool:
        return super().is_running and self._menu is None

    @property
    def patience(self) -> float | None:
        """The file is watched in a pause too."""
        seconds = super().patience
        if self._practice is None:
            return seconds
        return _CHECK_EVERY if seconds is None else min(seconds, _CHECK_EVERY)

    def idle(self) -> None:
        if self._practice is not None and self.clock() >= self._next_check:
            self._next_check = self.clock() + _CHECK_EVERY / 2
            if self._practice.reload_if_changed():
                self._update_players_pilot()
        super().idle()

    def _update_players_pilot(self) -> None:
        if self._practice is None:
            return
        flying = self.session.run.duel.ships[PLAYER].pilot
        pilot = self._practice.pilot or flying or bundled_pilot(ladder().starter)
        name = self.session.start.name or self._practice.path.stem
        if flying is None or (flying.name, flying.text) != (name, pilot.text):
            self.session.send(seat(PLAYER, name, pilot.text))


class ArenaEnding(ScoredEnding[ArenaRun]):
    """The result and the best scores. They cover only the field, so the panel can be read."""

    def __init__(self, last: ArenaScene, screen: Screen) -> None:
        super().__init__(last)
        self._screen = screen

    def draw(self, canvas: Canvas) -> None:
        self.last.draw(canvas)
        column = canvas.part(0, 1, min(self._screen.field_width, ENDING_WIDTH))
        rows = draw_ending(column, self.session.run, self.session.text)
        draw_scores(column.part(0, rows), self.scores, self.session)
