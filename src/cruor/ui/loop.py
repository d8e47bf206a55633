"""Draw, wait for a key, act; until the player leaves."""

import time
from typing import Any

from tcod.console import Console

from cruor.runs.session import Session
from cruor.ui.backends import Backend, Signal
from cruor.ui.banner import Banner, draw_notices
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.input import Input, Mouse, Release
from cruor.ui.keys import SAVE_KEY
from cruor.ui.measure import wrap
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH, Leave, Scene

#: The seconds between two looks at the mods' files.
_LOOK_EVERY = 0.3


def play(session: Session[Any], scene: Scene[Any], backend: Backend) -> Leave:
    banner, waiter = Banner(session.notices), _Waiter(session, backend)
    scene.clock, scene.has_releases = backend.clock, backend.has_releases
    is_frame_due = True
    while (shown := scene.current).leave is None:
        width, height = backend.size()
        fits = _fits(width, height)
        if not fits:
            shown.pause()
        if is_frame_due or not shown.is_running:
            backend.present(render(session, scene, width, height))
            banner.note_shown(time.monotonic())
        event = waiter.wait(shown.patience if fits else None)
        is_frame_due = not isinstance(event, Input)
        if isinstance(event, Leave):
            return event
        if event is Signal.QUIT or event == SAVE_KEY:
            return Leave.EXIT
        if isinstance(event, str):
            banner.press(event, time.monotonic())
        if not isinstance(event, Signal) and (fits or shown is not scene):
            _deliver(event, shown)
    return shown.leave


def _deliver(event: Input | None, scene: Scene[Any]) -> None:
    match event:
        case None:
            scene.idle()
        case Mouse():
            scene.point(event)
        case Release(key):
            scene.release(key)
        case key:
            scene.press(key)


class _Waiter:
    """Waits for the backend, and meanwhile keeps an eye on the mods."""

    def __init__(self, session: Session[Any], backend: Backend) -> None:
        self._session, self._backend = session, backend
        self._next_look = time.monotonic() + _LOOK_EVERY

    def wait(self, patience: float | None) -> Input | Signal | Leave | None:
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


def render(session: Session[Any], scene: Scene[Any], width: int, height: int) -> Console:
    console = new_console(width, height)
    canvas = Canvas(console.rgb)
    if not _fits(width, height):
        notice = session.text("ui.too_small", width=MIN_WIDTH, height=MIN_HEIGHT)
        for y, line in enumerate(wrap(notice, width)):
            canvas.write(0, y, line)
        return console
    scene.current.draw(canvas)
    draw_notices(canvas, session.notices, session.text)
    return console


def _fits(width: int, height: int) -> bool:
    return width >= MIN_WIDTH and height >= MIN_HEIGHT
