"""The title screen as a whole."""

from collections.abc import Sequence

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
from cruor.ui.scene import ShownGame
from cruor.ui.title.art import draw_art
from cruor.ui.title.games import GameEntry, PlayRequest, TitleState
from cruor.ui.title.menus import GamesForm, MainForm


class Title(FormLoop):
    def __init__(self, entries: Sequence[GameEntry], preferences: Preferences) -> None:
        """The first entry is the main game, whose content supplies the screen's texts."""
        super().__init__(preferences, entries[0].content())
        self._state = TitleState(entries)
        #: The encyclopedia, while it is open over the forms.
        self._encyclopedia: Panel | None = None
        self.forms.open(MainForm(self._state, self._settings, self._open_encyclopedia))

    def ask(self, backend: Backend) -> PlayRequest | None:
        """Run the screen until the player chooses a game. Returns None if she exits."""
        self._state.request = None
        return self._state.request if self.work(backend) else None

    def refuse(self, why: Message) -> None:
        """Show why the request failed. The next `ask` continues from the same form."""
        self._state.refresh()
        self.forms.top.warning = why

    def backdrop(self, canvas: Canvas, height: int) -> Canvas:
        return draw_art(canvas, height)

    def draw(self, canvas: Canvas) -> None:
        if self._encyclopedia is None:
            super().draw(canvas)
        else:
            self._encyclopedia.draw(canvas, self.text)

    def deliver(self, event: Input, now: float) -> None:
        if self._encyclopedia is None or event == OPTIONS_KEY:
            self._encyclopedia = None
            super().deliver(event, now)
        elif isinstance(event, Mouse):
            self._encyclopedia = self._encyclopedia.point(event)
        elif isinstance(event, str):
            self._encyclopedia = None if event == "escape" else self._encyclopedia.press(event)

    def _open_encyclopedia(self) -> None:
        self.notices.clear()
        main = self._state.entries[0]
        game = main.game()
        if isinstance(game, ShownGame):
            self._encyclopedia = game.encyclopedia(self.content, self.text, main.slot.folders)

    def press_options_key(self) -> None:
        if not self.forms.has(SettingsForm):
            self.forms.open(self._settings())

    def _settings(self) -> Form:
        return SettingsForm(
            self.preferences,
            self.content,
            lambda: GamesForm("setting.keys", self._state.entries, self._keys_of),
        )

    def _keys_of(self, entry: GameEntry) -> Form:
        return KeysForm(KeyEditor(entry.game(), entry.content(), self.preferences))
