"""The form that starts a run."""

import unicodedata
from functools import partial

from cruor.text.catalog import Text
from cruor.ui.forms.form import Field, Form, Go, Row
from cruor.ui.title.lobby import Lobby
from cruor.ui.title.offers import Offer, Wish

_LONGEST_NAME, _LONGEST_SEED = 20, 20


class NewGameForm(Form):
    def __init__(
        self, lobby: Lobby, offer: Offer, hero: str | None = None, seed: int | None = None
    ) -> None:
        """Raises UnavailableError."""
        super().__init__()
        self._lobby, self._offer = lobby, offer
        self._heroes = list(offer.game().heroes(offer.content()))
        self._hero = hero if hero in self._heroes else next(iter(self._heroes), None)
        self._name = Field(_LONGEST_NAME)
        self._seed = Field(_LONGEST_SEED, str.isdecimal, "" if seed is None else str(seed))
        # A game with no classes asks only for a seed, and opens on the row that begins it.
        self.cursor = self._heroes.index(self._hero) if self._hero else 1

    def title(self, text: Text) -> str:
        return f"{text('title.new')}: {self._offer.name(text)}"

    def rows(self, text: Text) -> list[Row]:
        offer = self._offer
        rows = [
            Row(
                f"({'x' if hero == self._hero else ' '}) {offer.class_name(hero, text)}",
                about=partial(offer.words, f"class.about.{hero}", text),
                choose=partial(self._pick, hero),
            )
            for hero in self._heroes
        ]
        fields = {"name": self._name, "seed": self._seed} if rows else {"seed": self._seed}
        rows += [
            Row(
                text(f"title.{name}"),
                text(f"title.blank.{name}"),
                partial(text, f"title.about.{name}"),
                field=field,
            )
            for name, field in fields.items()
        ]
        return [*rows, Row(text("title.begin"), "", partial(self._about, text), self._begin)]

    def _about(self, text: Text) -> str:
        offer = self._offer
        swap = text("title.sets_aside") if offer in self._lobby.saved else ""
        return f"{offer.words(f'game.about.{offer.id}', text)} {swap}"

    def _pick(self, hero: str) -> None:
        self._hero, self.cursor = hero, len(self._heroes)

    def _begin(self) -> Go:
        name = unicodedata.normalize("NFC", self._name.typed.strip()) or None
        # A score's seed may be negative, and its digits may have been rubbed out.
        seed = int(self._seed.typed) if self._seed.typed.lstrip("-") else None
        wish = Wish(self._offer.id, is_new=True, hero=self._hero, name=name, seed=seed)
        return self._lobby.ask_for(wish)
