"""The games on the title screen, and what the player can ask for of one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cruor.content.content import Content
from cruor.runs.durations import length_of
from cruor.runs.game import Game
from cruor.runs.glance import Glance
from cruor.runs.saves import Save, Slot
from cruor.text.catalog import ENGLISH, Text
from cruor.text.printable import printable


class UnavailableError(Exception):
    """A game can't be loaded. The message is for the user."""


@dataclass(frozen=True, slots=True)
class Offer:
    """Nothing of a game is loaded until it is needed. Loading raises UnavailableError."""

    id: str
    slot: Slot
    game: Callable[[], Game[Any]]
    content: Callable[[], Content]

    def own_text(self, text: Text) -> Text:
        """In the same language. If the game can't be loaded, `text` stands in."""
        with suppress(UnavailableError):
            content = self.content()
            return content.text(text.language if text.language in content.languages else ENGLISH)
        return text

    def words(self, key: str, text: Text) -> str:
        """Empty if the game has no such text."""
        text = text if text.has(key) else self.own_text(text)
        return text.name(key) if text.has(key) else ""

    def name(self, text: Text) -> str:
        return self.words(f"game.{self.id}", text) or printable(self.id)

    def class_name(self, hero: str | None, text: Text) -> str:
        """Where no heading says what was chosen, a game may say it: against whom."""
        if hero is None:
            return ""
        key, phrase = f"class.{hero}", f"game.chosen.{self.id}"
        text = text if text.has(key) else self.own_text(text)
        name = text.name(key) if text.has(key) else printable(hero)
        return text(phrase, hero=name) if text.has(phrase) else name

    def length(self, turns: int, text: Text) -> str:
        with suppress(UnavailableError):
            return length_of(turns, self.game().steps_a_second, text)
        return length_of(turns, None, text)

    def heading(self, saved: Glance, text: Text) -> str:
        """The game, and who plays it."""
        start = saved.start
        who = [printable(start.name or ""), self.class_name(start.hero, text)] if start else []
        return ", ".join(filter(None, [self.name(text), *who]))

    def details(self, saved: Glance, text: Text) -> str:
        when = text("title.saved_at", date=f"{saved.when:%Y-%m-%d %H:%M}")
        if saved.start is None:
            return f"{when}. {text('title.unreadable')}"
        seed = text("end.seed", n=saved.start.seed)
        return f"{self.length(saved.turns, text)}. {seed}. {when}."


@dataclass(frozen=True, slots=True)
class Wish:
    """What the player has chosen to play. By default, the game's saved run."""

    game: str
    #: A run that was set aside.
    aside: Save | None = None
    is_new: bool = False
    hero: str | None = None
    name: str | None = None
    seed: int | None = None
