"""The event loop for forms, used by the title screen and by the in-game settings."""

from abc import ABC, abstractmethod

from cruor.content.content import Content
from cruor.runs.notices import Notices
from cruor.runs.settings.preferences import Preferences
from cruor.text.catalog import Text
from cruor.ui.backends import Backend, Signal
from cruor.ui.canvas import Canvas
from cruor.ui.forms.form import FormStack
from cruor.ui.frame import Banner, fits, frame
from cruor.ui.input import OPTIONS_KEY, SAVE_KEY, Gesture, Input, Mouse, Release


class FormLoop(ABC):
    def __init__(self, preferences: Preferences, content: Content) -> None:
        self.preferences, self.content = preferences, content
        self.forms = FormStack(lambda: self.text)
        self.notices = Notices()
        self._banner = Banner(self.notices)

    @property
    def text(self) -> Text:
        return self.preferences.text_of(self.content)

    @abstractmethod
    def backdrop(self, canvas: Canvas, height: int) -> Canvas:
        """Draws the background for a form of that height, and returns the form's canvas."""

    @abstractmethod
    def press_options_key(self) -> None: ...

    def settings_changed(self) -> None:  # noqa: B027
        """Called after the settings change, before the next frame is drawn."""

    def release(self, key: str) -> None:  # noqa: B027
        """Called when a key is released."""

    def work(self, backend: Backend) -> bool:
        """Runs until the forms close. Returns False if the player asked to quit the program."""
        preferences, forms = self.preferences, self.forms
        forms.is_open = True
        while forms.is_open:
            size, before = backend.size(), (preferences.settings, preferences.language)
            backend.present(frame(size, self.draw, self.text, self.notices, before[0].palette))
            self._banner.note_shown(backend.clock())
            backend.is_typing = fits(size) and forms.is_typing
            event = backend.read(None)
            backend.is_typing = False
            is_for_form = fits(size) and forms.takes_any_key
            if event is Signal.QUIT or (event == SAVE_KEY and not is_for_form):
                return False
            if isinstance(event, Release) or (isinstance(event, Input) and fits(size)):
                self.deliver(event, backend.clock())
            if before != (preferences.settings, preferences.language):
                backend.configure(preferences.settings)
                self.settings_changed()
        return True

    def draw(self, canvas: Canvas) -> None:
        self.forms.draw(lambda height: self.backdrop(canvas, height))

    def deliver(self, event: Input, now: float) -> None:
        match event:
            case Release(key):
                self.release(key)
            case "escape" | Mouse(gesture=Gesture.PRESS) if self.notices:
                self.notices.clear()
            case Mouse():
                self.forms.point(event)
            case key if key == OPTIONS_KEY and not self.forms.takes_any_key:
                self.press_options_key()
            case key:
                self._banner.press(key, now)
                self.forms.press(key)
