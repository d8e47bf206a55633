"""A tcod window, with the terminal's screens and keys."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from math import ceil
from pathlib import Path

import numpy as np
import tcod.context
import tcod.event
import tcod.sdl.sys
from tcod.cffi import ffi, lib
from tcod.console import Console
from tcod.context import Context
from tcod.event import KeySym, Modifier, MouseButton, Scancode
from tcod.tileset import Tileset

from cruor.rules.world import Cell
from cruor.runs.settings.settings import Settings
from cruor.ui import palette
from cruor.ui.backends import BackendError, Inbox, Signal
from cruor.ui.backends.keyboard import Keyboard, chosen_keys
from cruor.ui.backends.notices import with_notices
from cruor.ui.backends.signals import Request, Requests
from cruor.ui.backends.watchdog import Watchdog
from cruor.ui.backends.window_keys import WindowKeys, is_chord, system_labels
from cruor.ui.canvas import CursorConsole
from cruor.ui.font.tiles import FontError, Tiles
from cruor.ui.input import Gesture, Input, Mouse, Release
from cruor.ui.keymap import set_detected
from cruor.ui.scene import MIN_HEIGHT, MIN_WIDTH

#: With no screen SDL falls back on these, and the game would wait where no one can see it.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_FLAGS = lib.SDL_WINDOW_RESIZABLE | lib.SDL_WINDOW_HIGH_PIXEL_DENSITY | lib.SDL_WINDOW_HIDDEN
_STANDARD_ERROR = 2

_FIRST_COLUMNS, _FIRST_ROWS = 100, 30
#: A letter's width, as a share of the font's size; and the least that can be read, in pixels.
_LETTER_WIDTH, _NARROWEST = 0.6, 4
#: tcod draws nothing for the code of a space, so tiles are given the codes after it.
_FIRST_CODE = ord(" ") + 1

#: Python can't act on a signal while SDL waits, so no one wait is longer than this.
_LONGEST_WAIT = 0.25
#: SDL rounds a wait down to whole milliseconds, and would spin through the last one.
_MILLISECOND = 0.001
_ZOOM_STEPS = {
    **dict.fromkeys((KeySym.PLUS, KeySym.EQUALS, KeySym.KP_PLUS), 1),
    **dict.fromkeys((KeySym.MINUS, KeySym.KP_MINUS), -1),
}
_ZOOM_MODIFIERS = Modifier.CTRL | Modifier.GUI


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
        with _silenced_stderr():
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
def _silenced_stderr() -> Iterator[None]:
    """Silence stderr, where the libraries that SDL tries, such as Wayland's, print errors."""
    with Path(os.devnull).open("wb") as nowhere:
        before = os.dup(_STANDARD_ERROR)
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(before, _STANDARD_ERROR)
        os.close(before)


class Pane:
    def __init__(
        self, context: Context, font: Path | None, font_size: int, title: str = ""
    ) -> None:
        assert context.sdl_window is not None
        self._context, self._window = context, context.sdl_window
        self._window.title = title or self._window.title
        #: The user's font, if the bundled one had to stand in for it.
        self.bad_font: Path | None = None
        self.set_font(font, font_size)
        room_x, room_y = self._room()
        self._window.size = self._points(
            min(_FIRST_COLUMNS, room_x // self._tiles.width),
            min(_FIRST_ROWS, room_y // self._tiles.height),
        )
        self._window.position = lib.SDL_WINDOWPOS_CENTERED, lib.SDL_WINDOWPOS_CENTERED
        self._window.show()
        self._window.start_text_input(autocorrect=False)

    def set_font(self, font: Path | None, font_size: int) -> None:
        self._font, self._font_size = font, font_size
        self.reset_zoom()

    def reset_zoom(self) -> None:
        scale = lib.SDL_GetWindowDisplayScale(self._window.p) or 1
        self._make_tiles(round(self._font_size * _LETTER_WIDTH * scale))

    def zoom(self, steps: int) -> None:
        self._make_tiles(self._tiles.width + steps)

    def toggle_full_screen(self) -> None:
        # Where the system refuses, the window stays as it is.
        with suppress(RuntimeError):
            self._window.fullscreen = not self._window.fullscreen

    def size(self) -> tuple[int, int]:
        pixels = ffi.new("int[2]")
        lib.SDL_GetWindowSizeInPixels(self._window.p, pixels, pixels + 1)
        return max(pixels[0] // self._tiles.width, 1), max(pixels[1] // self._tiles.height, 1)

    def cell_at(self, x: float, y: float) -> Cell:
        """The nearest cell to a place of the mouse, which a drag can take outside the window."""
        columns, rows = self.size()
        column = int(x * self._density / self._tiles.width)
        row = int(y * self._density / self._tiles.height)
        return max(0, min(column, columns - 1)), max(0, min(row, rows - 1))

    def show(self, console: Console) -> None:
        shown = Console(console.width, console.height)
        shown.rgba[...] = console.rgba.T
        shown.ch[...] = self._tiles.numbers(console) + _FIRST_CODE
        for number in range(len(self._tileset), len(self._tiles.masks)):
            mask = self._tiles.masks[number]
            self._tileset[number + _FIRST_CODE] = np.dstack([np.full_like(mask, 255)] * 3 + [mask])
        self._context.present(
            shown,
            keep_aspect=True,
            integer_scaling=True,
            clear_color=palette.BACKGROUND,
            align=(0, 0),
        )

    def _make_tiles(self, width: int) -> None:
        """Make tiles of this width, or smaller if the game's smallest screen wouldn't fit."""
        room_x, room_y = self._room()
        height = 2 * max(min(width, room_x // MIN_WIDTH, room_y // MIN_HEIGHT // 2), _NARROWEST)
        try:
            self._tiles, self.bad_font = Tiles(height, self._font), None
        except FontError:
            self._tiles, self.bad_font = Tiles(height), self._font
        self._tileset = Tileset(self._tiles.width, self._tiles.height)
        self._context.change_tileset(self._tileset)
        # The window grows if it must, before the game can find it too small.
        self._window.min_size = self._points(MIN_WIDTH, MIN_HEIGHT)
        lib.SDL_SyncWindow(self._window.p)

    def _room(self) -> tuple[int, int]:
        """The part of the display that a window may cover, in pixels."""
        bounds = ffi.new("SDL_Rect*")
        lib.SDL_GetDisplayUsableBounds(lib.SDL_GetDisplayForWindow(self._window.p), bounds)
        return int(bounds.w * self._density), int(bounds.h * self._density)

    def _points(self, columns: int, rows: int) -> tuple[int, int]:
        """The size of window that holds so many cells."""
        width, height = max(columns, 1) * self._tiles.width, max(rows, 1) * self._tiles.height
        return ceil(width / self._density), ceil(height / self._density)

    @property
    def _density(self) -> float:
        """Pixels to a point, in which SDL gives places and sizes."""
        return float(lib.SDL_GetWindowPixelDensity(self._window.p)) or 1.0


class Window:
    has_releases = True

    def __init__(
        self,
        settings: Settings | None = None,
        notices: Sequence[str] = (),
        explain_stuck: Callable[[str], str] = str,
        title: str = "",
    ) -> None:
        self._settings = settings = settings or Settings()
        #: Notices that cover the last rows until the first key.
        self.notices = list(notices)
        self.is_typing = False
        self._keys, self._keyboard, self._inbox = WindowKeys(), Keyboard(settings), Inbox()
        #: What each key meant when it was pressed, which is what its release must say.
        self._meanings: dict[str, str] = {}
        self._pointed: Cell | None = None
        self._is_repeating = self._has_lost_focus = False
        #: The events that have been taken from SDL and not handled yet.
        self._events: list[tcod.event.Event] = []
        with ExitStack() as undo:
            self._requests = undo.enter_context(closing(Requests(only=Request.QUIT)))
            display = undo.enter_context(open_display())
            self._pane = Pane(display, settings.font, settings.font_size, title)
            undo.callback(set_detected, None)
            set_detected(system_labels())
            watchdog = Watchdog(self._requests, lambda: self._poll(0), lambda: None, explain_stuck)
            self._watchdog = undo.enter_context(closing(watchdog))
            self._undo = undo.pop_all()

    @property
    def bad_font(self) -> Path | None:
        """The user's font, if the bundled one had to stand in for it."""
        return self._pane.bad_font

    def configure(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        self._keyboard = Keyboard(settings)
        if (settings.font, settings.font_size) != (before.font, before.font_size):
            self._pane.set_font(settings.font, settings.font_size)

    def clock(self) -> float:
        return time.monotonic()

    def size(self) -> tuple[int, int]:
        return self._pane.size()

    def present(self, console: CursorConsole) -> None:
        self._pane.show(with_notices(console, self.notices))

    def close(self) -> None:
        self._undo.close()

    def read(self, timeout: float | None) -> Input | Signal | None:
        with self._watchdog.paused():
            return self._read(timeout)

    def has_input(self) -> bool:
        with self._watchdog.paused():
            self._poll(0)
        return bool(self._events or self._inbox or self._requests)

    def _read(self, timeout: float | None) -> Input | Signal | None:
        deadline = None if timeout is None else time.monotonic() + timeout
        # Poll even if keys are queued, in case the window has been closed since.
        wait = 0.0
        while True:
            self._poll(wait)
            while self._events:
                self._handle(self._events.pop(0))
            if self._requests.is_quitting():
                return Signal.QUIT
            if self._requests.take(Request.REDRAW):
                return Signal.REDRAW
            if self._inbox:
                return self._meaning(self._inbox.popleft())
            if self._has_lost_focus:
                self._has_lost_focus = False
                return Signal.AWAY
            left = _LONGEST_WAIT if deadline is None else deadline - time.monotonic()
            if left <= 0:
                return None
            wait = min(left, _LONGEST_WAIT) + _MILLISECOND

    def _poll(self, wait: float) -> None:
        """The watchdog calls this in the middle of other work, so it only acts on a quit."""
        for event in tcod.event.wait(wait):
            if _is_quit(event):
                self._requests.add(Request.QUIT)
            else:
                self._events.append(event)

    def _meaning(self, event: Input) -> Input:
        match event:
            case Release(key):
                return Release(self._meanings.pop(key, key))
            case str(key):
                self.notices.clear()
                meaning = self._keyboard.meaning(key, is_typing=self.is_typing)
                return self._meanings.setdefault(key, meaning)
        return event

    def _handle(self, event: tcod.event.Event) -> None:
        match event:
            case tcod.event.WindowEvent(type="WindowFocusLost"):
                self._inbox.extend(self._keys.all_up())
                self._has_lost_focus = True
            case tcod.event.WindowEvent(type="WindowExposed" | "PixelSizeChanged"):
                self._requests.add(Request.REDRAW)
            case tcod.event.WindowEvent(type="DisplayScaleChanged"):
                self._zoom(0)
            case tcod.event.KeyDown():
                # The player can switch layouts at any time.
                set_detected(system_labels())
                self._is_repeating = event.repeat
                self._handle_shortcut(event)
                self._add_keys(self._keys.down(event, is_typing=self.is_typing))
            case tcod.event.TextInput():
                self._add_keys(self._keys.text(event.text, chosen_keys(self._settings)))
            case tcod.event.KeyUp():
                self._inbox.extend(self._keys.up(event.scancode))
            case tcod.event.MouseMotion():
                self._point(event.position, Gesture.MOVE)
            case tcod.event.MouseButtonDown(button=MouseButton.LEFT):
                self._point(event.position, Gesture.PRESS)
            case tcod.event.MouseButtonUp(button=MouseButton.LEFT):
                self._point(event.position, Gesture.RELEASE)
            case tcod.event.MouseButtonDown(button=MouseButton.RIGHT):
                self._point(event.position, Gesture.RIGHT_PRESS)
            case tcod.event.MouseWheel(y=notches) if notches:
                self._scroll(event.position, notches)

    def _add_keys(self, events: Iterable[Input]) -> None:
        for event in events:
            # Repeats that the game is too busy for would go on acting after the key is let go.
            if not (self._is_repeating and self._inbox and self._inbox[-1] == event):
                self._inbox.add(event)

    def _handle_shortcut(self, event: tcod.event.KeyDown) -> None:
        if event.sym == KeySym.F11 or (event.sym == KeySym.RETURN and event.mod & Modifier.LALT):
            if not event.repeat:
                self._pane.toggle_full_screen()
                self._requests.add(Request.REDRAW)
        elif _is_shortcut(event) and event.sym in _ZOOM_STEPS:
            self._zoom(_ZOOM_STEPS[event.sym])
        elif _is_shortcut(event) and event.scancode in (Scancode.N0, Scancode.KP_0):
            self._zoom(0)

    def _zoom(self, steps: int) -> None:
        """With no steps, it goes back to the size in the settings."""
        if steps:
            self._pane.zoom(steps)
        else:
            self._pane.reset_zoom()
        self._requests.add(Request.REDRAW)

    def _scroll(self, place: tcod.event.Point[float], notches: int) -> None:
        if tcod.event.get_modifier_state() & _ZOOM_MODIFIERS:
            self._zoom(notches)
            return
        for _ in range(abs(notches)):
            self._point(place, Gesture.WHEEL_UP if notches > 0 else Gesture.WHEEL_DOWN)

    def _point(self, place: tcod.event.Point[float], gesture: Gesture) -> None:
        before, self._pointed = self._pointed, self._pane.cell_at(*place)
        if self._settings.mouse and (gesture is not Gesture.MOVE or self._pointed != before):
            self._inbox.add(Mouse(*self._pointed, gesture))


def _is_shortcut(event: tcod.event.KeyDown) -> bool:
    return is_chord(event) and bool(event.mod & _ZOOM_MODIFIERS)


def _is_quit(event: tcod.event.Event) -> bool:
    match event:
        case tcod.event.Quit() | tcod.event.WindowEvent(type="WindowClose"):
            return True
        case tcod.event.KeyDown() if _is_shortcut(event):
            # In another alphabet no key is C, so it goes by its place.
            return event.sym == KeySym.C or (event.scancode == Scancode.C and event.sym > KeySym.Z)
    return False
