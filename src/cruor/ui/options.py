"""The settings screen, drawn over a paused game."""

from collections.abc import Callable
from typing import Any

from cruor.runs.session import Session
from cruor.runs.settings.preferences import Preferences
from cruor.ui.canvas import Canvas
from cruor.ui.forms.keys import KeyEditor, KeysForm
from cruor.ui.forms.loop import FormLoop
from cruor.ui.forms.settings import SettingsForm
from cruor.ui.scene import Scene


class Options(FormLoop):
    def __init__(
        self,
        session: Session[Any],
        scene: Scene[Any],
        preferences: Preferences,
        renew: Callable[[], Scene[Any]],
    ) -> None:
        """`renew` makes a new scene, since an open menu would keep its old language and keys."""
        super().__init__(preferences, session.content)
        self.scene = scene
        self._session, self._renew = session, renew
        editor = KeyEditor(session.game, session.content, preferences)
        self.forms.open(SettingsForm(preferences, session.content, lambda: KeysForm(editor)))

    def backdrop(self, canvas: Canvas, height: int) -> Canvas:
        self.scene.current.draw(canvas)
        return canvas.part(0, max((canvas.height - height) // 2, 0))

    def press_options_key(self) -> None:
        self.forms.is_open = False

    def settings_changed(self) -> None:
        session, preferences = self._session, self.preferences
        before = session.language, session.settings.keys
        session.language, session.settings = preferences.language, preferences.settings
        if before != (session.language, session.settings.keys):
            self.scene = self._renew()
            self.scene.current.pause()

    def release(self, key: str) -> None:
        self.scene.current.release(key)
