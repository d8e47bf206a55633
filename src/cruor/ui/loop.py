"""Draw, wait for a key, act; until the player leaves."""

from typing import Any

from tcod.console import Console

from cruor.runs.session import Session
from cruor.ui.backends import Backend, Signal
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.ending import draw_ending
from cruor.ui.keys import SAVE_KEY
from cruor.ui.measure import wrap
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH, Leave, Scene

_ENDING_KEYS = {"enter": Leave.PLAY_AGAIN, "escape": Leave.EXIT}


def play(session: Session[Any], scene: Scene, backend: Backend) -> Leave:
    while True:
        width, height = backend.size()
        backend.present(render(session, scene, width, height))
        is_live = _fits(width, height) and session.run.outcome is None
        event = backend.read(scene.patience if is_live else None)
        if event is Signal.QUIT or event == SAVE_KEY:
            return Leave.EXIT
        if isinstance(event, Signal):
            continue
        if is_live and event is None:
            scene.idle()
        elif is_live and event is not None:
            scene.press(event)
        elif session.run.outcome is not None and event in _ENDING_KEYS:
            return _ENDING_KEYS[event]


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
    return console


def _fits(width: int, height: int) -> bool:
    return width >= MIN_WIDTH and height >= MIN_HEIGHT
