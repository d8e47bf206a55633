"""The title screen's lists: the main one, the games, and the runs that were set aside."""

from collections.abc import Callable, Sequence
from functools import partial

from cruor.rules.words import Message
from cruor.runs.glance import Glance
from cruor.text.catalog import Text
from cruor.ui.forms.form import Form, Go, Next, Row
from cruor.ui.title.lobby import Lobby
from cruor.ui.title.new_game import NewGameForm
from cruor.ui.title.offers import Offer, UnavailableError, Wish
from cruor.ui.title.scores import ScoresForm


class MainForm(Form):
    is_last_screen = True

    def __init__(
        self, lobby: Lobby, settings: Callable[[], Form], book: Callable[[], None]
    ) -> None:
        super().__init__()
        self._lobby, self._settings, self._book = lobby, settings, book

    def title(self, text: Text) -> str:
        return text("title.motto")

    def rows(self, text: Text) -> list[Row]:
        lobby = self._lobby
        main, *others = lobby.offers
        new_game = partial(NewGameForm, lobby)

        def row(name: str, choose: Callable[[], Next], value: str = "") -> Row:
            return Row(text(f"title.{name}"), value, partial(text, f"title.about.{name}"), choose)

        rows = [
            Row(
                text("title.continue"),
                offer.heading(saved, text),
                partial(offer.details, saved, text),
                partial(lobby.ask_for, Wish(offer.id)),
            )
            for offer, saved in lobby.saved.items()
        ]
        about = partial(main.words, f"game.about.{main.id}", text)
        rows.append(Row(text("title.new"), main.name(text), about, partial(new_game, main)))
        if others:
            rows.append(row("games", partial(GamesForm, "title.games", others, new_game)))
        if lobby.aside:
            rows.append(row("aside", partial(AsideForm, lobby), str(len(lobby.aside))))
        return [
            *rows,
            row("book", self._book),
            row("scores", partial(ScoresForm, lobby)),
            row("settings", self._settings),
            row("exit", lambda: Go.OUT),
        ]


class GamesForm(Form):
    """Asks which game, and goes on to a form for it."""

    def __init__(
        self, title_key: str, offers: Sequence[Offer], form_for: Callable[[Offer], Form]
    ) -> None:
        super().__init__()
        self._title_key, self._offers, self._form_for = title_key, offers, form_for

    def title(self, text: Text) -> str:
        return text(self._title_key)

    def rows(self, text: Text) -> list[Row]:
        return [
            Row(
                offer.name(text),
                about=partial(offer.words, f"game.about.{offer.id}", text),
                choose=partial(self._open, offer),
            )
            for offer in self._offers
        ]

    def _open(self, offer: Offer) -> Form | None:
        try:
            return self._form_for(offer)
        except UnavailableError as error:
            self.warning = Message("title.unavailable", {"reason": str(error)})
            return None


class AsideForm(Form):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self._lobby, self._runs = lobby, lobby.runs_set_aside()

    def title(self, text: Text) -> str:
        return text("title.aside")

    def rows(self, text: Text) -> list[Row]:
        rows = [
            Row(
                offer.heading(saved, text),
                f"{saved.when:%Y-%m-%d %H:%M}",
                partial(self._about, offer, saved, text),
                partial(self._lobby.ask_for, Wish(offer.id, aside=saved.save)),
            )
            for offer, saved in self._runs
        ]
        return rows or [Row(text("title.none_aside"))]

    def _about(self, offer: Offer, saved: Glance, text: Text) -> str:
        swap = f" {text('title.sets_aside')}" if offer in self._lobby.saved else ""
        return offer.details(saved, text) + swap
