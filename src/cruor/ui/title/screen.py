"""The title screen as a whole."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from cruor.rules.messages import Message
from cruor.runs.settings.preferences import Preferences
from cruor.ui.backends import Backend
from cruor.ui.canvas import Canvas
from cruor.ui.forms.form import Form
from cruor.ui.forms.keys import KeyEditor, KeysForm
from cruor.ui.forms.loop import FormLoop
from cruor.ui.forms.settings import SettingsForm
from cruor.ui.input import OPTIONS_KEY, Input, Mouse
from cruor.ui.panels import Panel
from cruor.ui.title.art import draw_art, draw_name
from cruor.ui.title.games import GameEntry, PlayRequest, TitleState, UnavailableError
from cruor.ui.title.menus import GamesForm, MainForm


class Title(FormLoop):
    def __init__(
        self,
        entries: Sequence[GameEntry],
        preferences: Preferences,
        broken: Mapping[str, str],
        last_played: GameEntry | None = None,
    ) -> None:
        """The first entry is the main game, whose content supplies the screen's texts."""
        super().__init__(preferences, entries[0].content())
        self._state = TitleState(entries, broken)
        #: The encyclopedia, while it is open over the forms.
        self._encyclopedia: Panel | None = None
        self._encyclopedia_text = self.text
        self._open_menu(entries[0])
        if last_played is not None and last_played.is_yaml and last_played is not entries[0]:
            with suppress(UnavailableError):
                self._open_menu(last_played)

    def _open_menu(self, entry: GameEntry) -> None:
        self.forms.open(MainForm(self._state, entry, self._settings, self._open_encyclopedia))

    def ask(self, backend: Backend) -> PlayRequest | None:
        """Run the screen until the player chooses a game. Returns None if she exits."""
        self._state.request = None
        return self._state.request if self.work(backend) else None

    def refuse(self, why: Message) -> None:
        """Show why the request failed. The next `ask` continues from the same form."""
        self._state.refresh()
        self.forms.top.warning = why

    def backdrop(self, canvas: Canvas, height: int) -> Canvas:
        *_, entry = (form.entry for form in self.forms if isinstance(form, MainForm))
        if entry.has_own_title:
            return draw_name(canvas, height, entry.name(self.text))
        return draw_art(canvas, height)

    def draw(self, canvas: Canvas) -> None:
        if self._encyclopedia is None:
            super().draw(canvas)
        else:
            self._encyclopedia.draw(canvas, self._encyclopedia_text)

    def deliver(self, event: Input, now: float) -> None:
        if self._encyclopedia is None or event == OPTIONS_KEY:
            self._encyclopedia = None
            super().deliver(event, now)
        elif isinstance(event, Mouse):
            self._encyclopedia = self._encyclopedia.point(event)
        elif isinstance(event, str):
            self._encyclopedia = None if event == "escape" else self._encyclopedia.press(event)

    def _open_encyclopedia(self, entry: GameEntry) -> None:
        self.notices.clear()
        text = self._encyclopedia_text = entry.own_text(self.text)
        self._encyclopedia = entry.game().encyclopedia(entry.content(), text, entry.slot.folders)

    def press_options_key(self) -> None:
        if not self.forms.has(SettingsForm):
            self.forms.open(self._settings())

    def _settings(self) -> Form:
        # Games in YAML share the keys of the first roguelike.
        main, *others = self._state.entries
        entries = [main, *(entry for entry in others if not entry.is_yaml)]
        return SettingsForm(
            self.preferences,
            self.content,
            lambda: GamesForm("setting.keys", entries, self._keys_of),
        )

    def _keys_of(self, entry: GameEntry) -> Form:
        return KeysForm(KeyEditor(entry.game(), entry.content(), self.preferences))
