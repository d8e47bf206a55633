"""The title screen as a whole."""

from collections.abc import Sequence

from cruor.rules.words import Message
from cruor.runs.preferences import Preferences
from cruor.ui.backends import Backend
from cruor.ui.canvas import Canvas
from cruor.ui.forms.desk import Desk
from cruor.ui.forms.form import Form
from cruor.ui.forms.keys import Controls, KeysForm
from cruor.ui.forms.settings import SettingsForm
from cruor.ui.game import ShownGame
from cruor.ui.input import Input, Mouse
from cruor.ui.keys import OPTIONS_KEY
from cruor.ui.panels import Panel
from cruor.ui.title.art import draw_art
from cruor.ui.title.lobby import Lobby
from cruor.ui.title.menus import GamesForm, MainForm
from cruor.ui.title.offers import Offer, Wish


class Title(Desk):
    def __init__(self, offers: Sequence[Offer], preferences: Preferences) -> None:
        """The first offer is the main game, whose content gives the screen its words."""
        super().__init__(preferences, offers[0].content())
        self._lobby = Lobby(offers)
        #: The encyclopedia, while it lies over the forms.
        self._book: Panel | None = None
        self.forms.open(MainForm(self._lobby, self._settings, self._open_book))

    def ask(self, backend: Backend) -> Wish | None:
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
        game = self._lobby.offers[0].game()
        if isinstance(game, ShownGame):
            self._book = game.encyclopedia(self.content, self.text)

    def press_options_key(self) -> None:
        if not self.forms.has(SettingsForm):
            self.forms.open(self._settings())

    def _settings(self) -> Form:
        return SettingsForm(
            self.preferences,
            self.content,
            lambda: GamesForm("setting.keys", self._lobby.offers, self._keys_of),
        )

    def _keys_of(self, offer: Offer) -> Form:
        return KeysForm(Controls(offer.game(), offer.content(), self.preferences))
