"""Opens SDL's window, on a real screen and without a word from SDL."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import tcod.context
import tcod.sdl.sys
from tcod.cffi import ffi, lib
from tcod.tileset import Tileset

from cruor.ui.backends import BackendError

#: With no screen SDL falls back on these, and the game would wait where no one can see it.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_FLAGS = lib.SDL_WINDOW_RESIZABLE | lib.SDL_WINDOW_HIGH_PIXEL_DENSITY | lib.SDL_WINDOW_HIDDEN
_STANDARD_ERROR = 2


@contextmanager
def open_display() -> Iterator[tcod.context.Context]:
    """The window is hidden, and is yet to be given its tiles and its size."""
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    lib.SDL_SetHint(b"SDL_VIDEO_ALLOW_SCREENSAVER", b"1")
    try:
        with _new_context() as context:
            yield context
    finally:
        tcod.sdl.sys.quit()


def _new_context() -> tcod.context.Context:
    asked = os.environ.get("SDL_VIDEO_DRIVER") or os.environ.get("SDL_VIDEODRIVER", "")
    # SDL's own copy of the environment dates from when tcod was imported.
    lib.SDL_SetHintWithPriority(b"SDL_VIDEO_DRIVER", os.fsencode(asked), lib.SDL_HINT_OVERRIDE)
    try:
        with _hushed():
            tcod.sdl.sys.init(tcod.sdl.sys.Subsystem.VIDEO)
            driver = ffi.string(lib.SDL_GetCurrentVideoDriver()).decode()
            if driver in _UNSEEN_DRIVERS and not asked:
                raise BackendError("window.no_display")
            # With vsync a frame would hold up a real-time game's steps.
            return tcod.context.new(
                tileset=Tileset(1, 1), title="Cruor", sdl_window_flags=_FLAGS, vsync=False, argv=[]
            )
    except RuntimeError as error:
        raise BackendError("window.no_display") from error


@contextmanager
def _hushed() -> Iterator[None]:
    """The libraries that SDL tries in turn, such as Wayland's, print their own complaints."""
    with Path(os.devnull).open("wb") as nowhere:
        before = os.dup(_STANDARD_ERROR)
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(before, _STANDARD_ERROR)
        os.close(before)
