"""The main loop: draw a frame, wait for input and pass it to the scene, until the player leaves."""

import time
from collections.abc import Callable
from typing import Any

from cruor.runs.session import Session
from cruor.runs.settings.preferences import Preferences
from cruor.ui.backends import Backend, Signal, is_motion
from cruor.ui.canvas import Canvas, CursorConsole
from cruor.ui.frame import Banner, fits, frame
from cruor.ui.input import OPTIONS_KEY, SAVE_KEY, Input, Mouse, Release
from cruor.ui.scene import Leave, Scene

#: The seconds between checks for changes to the mods' files.
_MOD_CHECK_SECONDS = 0.3
_CONFIRM_SAVE = "terminal.confirm_save"


def play(session: Session[Any], scene: Scene[Any], backend: Backend) -> Leave:
    return Loop(session, lambda: scene, backend).run()


class Loop:
    def __init__(
        self,
        session: Session[Any],
        make_scene: Callable[[], Scene[Any]],
        backend: Backend,
        preferences: Preferences | None = None,
    ) -> None:
        self._session, self._make_scene, self._backend = session, make_scene, backend
        self._preferences = preferences
        #: Whether the player asked to quit the program, and not only to leave the scene.
        self.is_quitting = False
        self._is_asking_to_save = False

    def run(self) -> Leave:
        session, backend, scene = self._session, self._backend, self._new_scene()
        banner, waiter = Banner(session.notices), _Waiter(session, backend)
        is_first_frame, is_frame_due, timer = True, True, _IdleTimer(backend.clock)
        while (shown := scene.current).leave is None:
            size = backend.size()
            if not fits(size):
                shown.pause()
            if is_frame_due or not shown.is_running:
                for draw in shown.drawings():
                    backend.present(_frame_of(session, draw, size))
                banner.note_shown(time.monotonic())
                drawn = list(session.notices)
                session.catch_up()
                if is_frame_due := drawn != session.notices:
                    # A write has failed, and the next key would dismiss the warning unseen.
                    continue
                if is_first_frame:
                    session.text.warm_up()
                    is_first_frame = False
            patience = shown.patience if fits(size) else None
            if patience is None:
                shown.prepare_for_key(backend.has_input)
            event = waiter.wait(timer.left(patience))
            if shown.is_running or not _is_incidental(event):
                timer.reset()
            is_frame_due = not isinstance(event, Input)
            if isinstance(event, Leave):
                return event
            if isinstance(event, str):
                banner.press(event, time.monotonic())
                event = self._allow_for_caps_lock(event, scene)
            if event == OPTIONS_KEY:
                scene, is_frame_due = self._show_options(scene), True
            elif event is Signal.QUIT or event == SAVE_KEY:
                self.is_quitting = True
            elif event is Signal.AWAY:
                shown.pause()
            elif not isinstance(event, Signal) and (fits(size) or shown is not scene):
                _deliver(event, shown)
            if self.is_quitting:
                return Leave.EXIT
        return shown.leave

    def _allow_for_caps_lock(self, key: str, scene: Scene[Any]) -> str | Signal:
        """Returns the key to act on, allowing for Caps Lock.

        A terminal can't tell Shift-S from `s` with Caps Lock, so where `s` has an action, saving
        with `S` must be confirmed with Enter. A running real-time game treats `S` as `s` meanwhile,
        and likewise `O` as `o`.
        """
        was_asked, self._is_asking_to_save = self._is_asking_to_save, False
        notices, is_over = self._session.notices, scene.current is not scene
        notices.withdraw(_CONFIRM_SAVE)
        if was_asked and key == "enter" and not is_over:
            return SAVE_KEY
        if key not in (SAVE_KEY, OPTIONS_KEY) or not scene.may_be_caps_lock(key):
            return key
        if key == SAVE_KEY and not is_over:
            self._is_asking_to_save = True
            notices.announce(_CONFIRM_SAVE)
        if scene.current.is_running:
            return key.lower()
        return Signal.REDRAW if key == SAVE_KEY else key

    def _new_scene(self) -> Scene[Any]:
        scene = self._make_scene()
        scene.clock, scene.has_releases = self._backend.clock, self._backend.has_releases
        return scene

    def _show_options(self, scene: Scene[Any]) -> Scene[Any]:
        """Runs the options forms, and returns the scene to continue with."""
        # Imported here, since most sessions never open the forms.
        from cruor.ui.options import Options

        if self._preferences is None:
            self._preferences = Preferences(self._session.folders, self._session.language)
            self._preferences.settings = self._session.settings
        scene.current.pause()
        options = Options(self._session, scene, self._preferences, self._new_scene)
        self.is_quitting = not options.work(self._backend)
        return options.scene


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


def _is_incidental(event: object) -> bool:
    """Returns whether the event is a key release or mouse motion, which mustn't delay animation."""
    return isinstance(event, Release) or (isinstance(event, Mouse) and is_motion(event))


class _IdleTimer:
    """Counts down a scene's `patience`: the time until its `idle` is due."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._due: float | None = None

    def left(self, patience: float | None) -> float | None:
        if patience is None or self._due is None:
            self._due = None if patience is None else self._clock() + patience
            return patience
        return max(self._due - self._clock(), 0)

    def reset(self) -> None:
        self._due = None


class _Waiter:
    """Waits for input from the backend, checking meanwhile for changes to the mods."""

    def __init__(self, session: Session[Any], backend: Backend) -> None:
        self._session, self._backend = session, backend
        self._next_check = time.monotonic() + _MOD_CHECK_SECONDS

    def wait(self, patience: float | None) -> Input | Signal | Leave | None:
        if self._session.active_mods is None:
            return self._backend.read(patience)
        while True:
            # Go by the clock, since in a real-time game no single wait lasts a whole interval.
            if time.monotonic() >= self._next_check and (news := self._check_mods()):
                return news
            if patience is not None and patience <= _MOD_CHECK_SECONDS:
                return self._backend.read(patience)
            if (event := self._backend.read(_MOD_CHECK_SECONDS)) is not None:
                return event
            patience = patience and patience - _MOD_CHECK_SECONDS

    def _check_mods(self) -> Signal | Leave | None:
        self._next_check = time.monotonic() + _MOD_CHECK_SECONDS
        notices = list(self._session.notices)
        if self._session.look_at_mods():
            return Leave.RELOADED
        return None if notices == self._session.notices else Signal.REDRAW


def render(session: Session[Any], scene: Scene[Any], width: int, height: int) -> CursorConsole:
    return _frame_of(session, scene.current.draw, (width, height))


def _frame_of(
    session: Session[Any], draw: Callable[[Canvas], None], size: tuple[int, int]
) -> CursorConsole:
    return frame(size, draw, session.text, session.notices, session.settings.palette)
