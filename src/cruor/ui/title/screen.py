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
    def __init__(self, offers: Sequence[GameEntry], preferences: Preferences) -> None:
        """The first offer is the main game, whose content gives the screen its words."""
        super().__init__(preferences, offers[0].content())
        self._lobby = TitleState(offers)
        #: The encyclopedia, while it lies over the forms.
        self._book: Panel | None = None
        self.forms.open(MainForm(self._lobby, self._settings, self._open_book))

    def ask(self, backend: Backend) -> PlayRequest | None:
        """None if the player leaves."""
        self._lobby.wish = None
        return self._lobby.wish if self.work(backend) else None

    def refuse(self, why: Message) -> None:
        """The wish can't be met. Asking again goes on from the form that it came from."""
        self._lobby.look_again()
        self.forms.top.warning = why

    def backdrop(self, canvas: Canvas, height: int) -> Canvas:
        return draw_art(canvas, height)

    def draw(self, canvas: Canvas) -> None:
        if self._book is None:
            super().draw(canvas)
        else:
            self._book.draw(canvas, self.text)

    def deliver(self, event: Input, now: float) -> None:
        if self._book is None or event == OPTIONS_KEY:
            self._book = None
            super().deliver(event, now)
        elif isinstance(event, Mouse):
            self._book = self._book.point(event)
        elif isinstance(event, str):
            self._book = None if event == "escape" else self._book.press(event)

    def _open_book(self) -> None:
        self.notices.clear()
        main = self._lobby.offers[0]
        game = main.game()
        if isinstance(game, ShownGame):
            self._book = game.encyclopedia(self.content, self.text, main.slot.folders)

    def press_options_key(self) -> None:
        if not self.forms.has(SettingsForm):
            self.forms.open(self._settings())

    def _settings(self) -> Form:
        return SettingsForm(
            self.preferences,
            self.content,
            lambda: GamesForm("setting.keys", self._lobby.offers, self._keys_of),
        )

    def _keys_of(self, offer: GameEntry) -> Form:
        return KeysForm(KeyEditor(offer.game(), offer.content(), self.preferences))
