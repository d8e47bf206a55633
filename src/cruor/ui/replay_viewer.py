"""Plays a replay on its game's own screen, with pause, single step and speed controls."""

from collections.abc import Callable
from typing import Any

from cruor.runs.realtime import clock_time
from cruor.runs.replays.playback import DifferenceError, Playback, other_release
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.text.printable import printable
from cruor.ui import palette
from cruor.ui.backends import Backend, Signal
from cruor.ui.canvas import Canvas, Span, new_console
from cruor.ui.colour_schemes import recolour
from cruor.ui.frame import draw_too_small, fits
from cruor.ui.input import SAVE_KEY
from cruor.ui.panels import Menu
from cruor.ui.scene import ShownGame

#: Speeds are in commands a second or, for a real-time game, multiples of its normal speed.
_TURN_SPEEDS, _FIRST_TURN_SPEED = (1, 2, 5, 10, 25, 50, 100, 250, 500), 10
_REAL_TIME_SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
_FRAMES_A_SECOND = 25
_BINDINGS = {
    " ": "pause",
    **dict.fromkeys((".", "right", "l"), "step"),
    **dict.fromkeys(("+", "=", "up", "k"), "faster"),
    **dict.fromkeys(("-", "down", "j"), "slower"),
    **dict.fromkeys(("r", "home"), "restart"),
    "?": "help",
    **dict.fromkeys(("escape", "q", SAVE_KEY), "leave"),
}
_STATUS_WIDTH, _NOTICE_WIDTH = 48, 50


class Viewer:
    def __init__(
        self,
        game: ShownGame[Any],
        begin: Callable[[], Playback[Any]],
        language: str,
        settings: Settings | None = None,
    ) -> None:
        """`begin` returns a new playback, positioned at the start of the replay."""
        self._game, self._begin, self._language = game, begin, language
        self._settings = settings or Settings()
        self._speeds = _REAL_TIME_SPEEDS if game.steps_a_second else _TURN_SPEEDS
        self._speed = self._speeds.index(1 if game.steps_a_second else _FIRST_TURN_SPEED)
        self._restart()
        steps = self._playback.replay.steps
        self._last_turn = last.turn if (last := self._playback.replay.last_check) else 0
        # Skip a last command that has no hash: it may have crashed or hung.
        self._length = len(steps) - any(step.check is None for step in steps[-1:])
        self._other_release = other_release(self._playback.replay, game)
        if self._other_release is not None:
            # Another release's rules may differ, so show only states verified by a hash.
            self._length = max((at for at, one in enumerate(steps, 1) if one.check), default=0)
            words = self._session.text("replay.other_rules", release=self._other_release[:40])
            self._notify("replay.title", [(words, palette.WARNING)])

    def _restart(self) -> None:
        self._playback = self._begin()
        self._set_scene()
        self._is_paused = False
        self._notice: Menu | None = None
        #: Set when the run diverges from the recorded one, which stops the playback.
        self.difference: DifferenceError | None = None

    def _set_scene(self) -> None:
        playback = self._playback
        self._session = Session(
            self._game,
            playback.content,
            playback.replay.start,
            playback.run,
            self._language,
            settings=self._settings,
        )
        self._scene = self._game.scene(self._session)

    def watch(self, backend: Backend) -> None:
        """Shows the replay until the user leaves."""
        due = backend.clock()
        while True:
            console = new_console(*(size := backend.size()))
            if fits(size):
                self._draw(Canvas(console.rgb))
            else:
                draw_too_small(Canvas(console.rgb), "replay.too_small", self._session.text)
            recolour(console, self._session.settings.palette)
            backend.present(console)
            speed = self._speeds[self._speed] * (self._game.steps_a_second or 1)
            stride = max(int(speed // _FRAMES_A_SECOND), 1)
            is_moving = fits(size) and self._is_playing
            # Wait until a fixed time, so that drawing and mouse events don't slow playback.
            event = backend.read(max(due - backend.clock(), 0) if is_moving else None)
            if event is None and is_moving:
                due = max(due + stride / speed, backend.clock())
                self._advance(stride)
            elif event is Signal.QUIT or (isinstance(event, str) and self._press(event)):
                return

    @property
    def _is_over(self) -> bool:
        return self.difference is not None or self._playback.position >= self._length

    @property
    def _is_playing(self) -> bool:
        return not (self._is_paused or self._is_over or self._notice)

    def _press(self, key: str) -> bool:
        """Handles a key, and returns whether to leave."""
        action = _BINDINGS.get(key)
        if self._notice and self.difference is None and key in ("escape", "enter", " ", "?"):
            self._notice = None
        elif action == "leave":
            return True
        elif action == "pause":
            self._is_paused = not self._is_paused
        elif action == "step" and not self._is_over:
            self._is_paused, self._notice = True, None
            self._advance(1)
        elif action in ("faster", "slower"):
            wanted = self._speed + (1 if action == "faster" else -1)
            self._speed = max(0, min(wanted, len(self._speeds) - 1))
        elif action == "restart":
            self._restart()
        elif action == "help" and self.difference is None:
            text = self._session.text
            actions = dict.fromkeys(_BINDINGS.values())
            keys = [(text(f"replay.key.{one}"), palette.TEXT) for one in actions]
            self._notify("replay.title", keys)
        return False

    def _advance(self, steps: int) -> None:
        playback = self._playback
        try:
            while steps > 0 and not self._is_over:
                is_checked = playback.replay.steps[playback.position].check is not None
                playback.step()
                steps -= is_checked or self._other_release is None
        except DifferenceError as error:
            self.difference = error
            words = self._session.text("replay.differs", n=error.turn)
            why = printable(error.problem)
            self._notify("replay.title", [(words, palette.BAD), (why, palette.FAINT)])
            return
        if playback.run is not self._session.run:
            self._set_scene()
        if self._is_over:
            summary = map(self._session.text.render, playback.run.summary())
            self._notify("replay.over", [(line, palette.TEXT) for line in summary])

    def _notify(self, title: str, paragraphs: list[Span]) -> None:
        self._notice = Menu(self._session.text(title), (), paragraphs)

    def _draw(self, canvas: Canvas) -> None:
        if self.difference is None:
            self._scene.draw(canvas)
            self._draw_status(canvas.part(canvas.width - _STATUS_WIDTH, 0, None, 1))
        if self._notice is not None:
            self._notice.draw(canvas.part(0, 1, _NOTICE_WIDTH), self._session.text)

    def _draw_status(self, canvas: Canvas) -> None:
        text, turn = self._session.text, self._playback.run.turns
        speed = self._speeds[self._speed]
        state = f"×{speed:g}" if self._game.steps_a_second else text("replay.speed", n=speed)
        if not self._is_playing:
            state = text("replay.ended") if self._is_over else f"{text('replay.paused')} {state}"
        total = max(turn, self._last_turn)
        where = text("replay.turn", n=turn, total=total)
        if steps_a_second := self._game.steps_a_second:
            where = f"{clock_time(turn, steps_a_second)}/{clock_time(total, steps_a_second)}"
        canvas.fill()
        canvas.write_spans(1, 0, [(where, palette.TITLE), (f"  {state}", palette.WARNING)])
        canvas.write_right(0, text("replay.help"), palette.KEY)
