"""Draw, wait for a key, act; until the player leaves."""

import time
from typing import Any

from tcod.console import Console

from cruor.runs.session import Session
from cruor.ui.backends import Backend, Signal
from cruor.ui.banner import Banner, draw_notices
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.ending import draw_ending
from cruor.ui.keys import SAVE_KEY
from cruor.ui.measure import wrap
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH, Leave, Scene

_ENDING_KEYS = {"enter": Leave.PLAY_AGAIN, "escape": Leave.EXIT}
#: The seconds between two looks at the mods' files.
_LOOK_EVERY = 0.3


def play(session: Session[Any], scene: Scene, backend: Backend) -> Leave:
    banner, waiter = Banner(session.notices), _Waiter(session, backend)
    while True:
        width, height = backend.size()
        backend.present(render(session, scene, width, height))
        banner.note_shown(time.monotonic())
        is_live = _fits(width, height) and session.run.outcome is None
        event = waiter.wait(scene.patience if is_live else None)
        if isinstance(event, Leave):
            return event
        if event is Signal.QUIT or event == SAVE_KEY:
            return Leave.EXIT
        if isinstance(event, Signal):
            continue
        if event is not None:
            banner.press(event, time.monotonic())
        if is_live and event is None:
            scene.idle()
        elif is_live and event is not None:
            scene.press(event)
        elif session.run.outcome is not None and event in _ENDING_KEYS:
            return _ENDING_KEYS[event]


class _Waiter:
    """Waits for the backend, and meanwhile keeps an eye on the mods."""

    def __init__(self, session: Session[Any], backend: Backend) -> None:
        self._session, self._backend = session, backend
        self._next_look = time.monotonic() + _LOOK_EVERY

    def wait(self, patience: float | None) -> str | Signal | Leave | None:
        if self._session.shelf is None:
            return self._backend.read(patience)
        while True:
            # By the clock, since in a real-time game no one wait is long.
            if time.monotonic() >= self._next_look and (news := self._look()):
                return news
            if patience is not None and patience <= _LOOK_EVERY:
                return self._backend.read(patience)
            if (event := self._backend.read(_LOOK_EVERY)) is not None:
                return event
            patience = patience and patience - _LOOK_EVERY

    def _look(self) -> Signal | Leave | None:
        self._next_look = time.monotonic() + _LOOK_EVERY
        notices = list(self._session.notices)
        if self._session.look_at_mods():
            return Leave.RELOADED
        return None if notices == self._session.notices else Signal.REDRAW


def render(session: Session[Any], scene: Scene, width: int, height: int) -> Console:
    console = new_console(width, height)
    canvas = Canvas(console.rgb)
    if not _fits(width, height):
        notice = session.text("ui.too_small", width=MIN_WIDTH, height=MIN_HEIGHT)
        for y, line in enumerate(wrap(notice, width)):
            canvas.write(0, y, line)
        return console
    scene.draw(canvas)
    if session.run.outcome is not None:
        draw_ending(canvas, session.run, session.text)
    draw_notices(canvas, session.notices, session.text)
    return console


def _fits(width: int, height: int) -> bool:
    return width >= MIN_WIDTH and height >= MIN_HEIGHT
