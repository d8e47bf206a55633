"""The games on the title screen, and what the player can ask for of one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cruor.content.content import Content
from cruor.runs.mods.status import ModStatus
from cruor.runs.realtime import length_of
from cruor.runs.saves.ended_runs import mode_lines
from cruor.runs.saves.slots import Save, SaveSummary, Slot, summarise_save
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.ui.forms.form import Go
from cruor.ui.scene import ShownGame


class UnavailableError(Exception):
    """A game can't be loaded. The message is for the user."""


@dataclass(frozen=True, slots=True)
class GameEntry:
    """Nothing of a game is loaded until it is needed. Loading raises UnavailableError."""

    id: str
    slot: Slot
    game: Callable[[], ShownGame[Any]]
    content: Callable[[], Content]
    #: What becomes of each installed mod in it.
    mods: Callable[[], Sequence[ModStatus]] = tuple
    #: Drops what has been loaded, after a mod is turned on or off.
    forget: Callable[[], None] = lambda: None
    #: A game in YAML has a title screen of its own.
    is_yaml: bool = False
    #: The title in its header, for when it can't be loaded.
    title: str = ""
    #: Whether the title screen was opened for this game, and not for Cruor.
    is_alone: bool = False

    @property
    def has_own_title(self) -> bool:
        return self.is_yaml or self.is_alone

    def own_text(self, text: Text) -> Text:
        """Returns the game's own texts in the same language, or `text` if it can't be loaded."""
        with suppress(UnavailableError):
            return self.content().text_or_english(text.language)
        return text

    def _text_with(self, key: str, text: Text) -> Text:
        """A game in YAML may have its own words for a key that the main game has too."""
        return text if text.has(key) and not self.is_yaml else self.own_text(text)

    def words(self, key: str, text: Text) -> str:
        """Empty if the game has no such text."""
        text = self._text_with(key, text)
        return text.name(key) if text.has(key) else ""

    def name(self, text: Text) -> str:
        # A bundled game's name is among the main game's texts, so listing it loads nothing.
        if text.has(key := f"game.{self.id}"):
            return text.name(key)
        return self.words(key, text) or printable(self.title.strip() or self.id)

    def about(self, text: Text) -> str:
        return self.words(f"game.about.{self.id}", text)

    def class_name(self, hero: str | None, text: Text) -> str:
        """Returns a class's name, in the game's phrase if it has one, such as "against sniper"."""
        if hero is None:
            return ""
        key, phrase = f"class.{hero}", f"game.chosen.{self.id}"
        text = self._text_with(key, text)
        name = text.name(key) if text.has(key) else printable(hero)
        return text(phrase, hero=name) if text.has(phrase) else name

    def length(self, turns: int, text: Text) -> str:
        with suppress(UnavailableError):
            return length_of(turns, self.game().steps_a_second, text)
        return length_of(turns, None, text)

    def heading(self, saved: SaveSummary, text: Text) -> str:
        """The game, and who plays it."""
        start = saved.start
        who = [printable(start.name or ""), self.class_name(start.hero, text)] if start else []
        return ", ".join(filter(None, [self.name(text), *who]))

    def details(self, saved: SaveSummary, text: Text) -> str:
        when = text("title.saved_at", date=f"{saved.when:%Y-%m-%d %H:%M}")
        if saved.start is None:
            return f"{when}. {text('title.unreadable')}"
        seed = text("end.seed", n=saved.start.seed)
        parts = [self.length(saved.turns, text), seed, when]
        if saved.start.daily or saved.start.challenges:
            parts += mode_lines(saved.start, self.own_text(text))
        return f"{'. '.join(parts)}."


@dataclass(frozen=True, slots=True)
class PlayRequest:
    """What the player has chosen to play. By default, the game's saved run."""

    game: str
    #: A run that was set aside.
    aside: Save | None = None
    is_new: bool = False
    hero: str | None = None
    name: str | None = None
    seed: int | None = None
    is_daily: bool = False
    challenges: tuple[str, ...] = ()


class TitleState:
    def __init__(self, entries: Sequence[GameEntry], broken: Mapping[str, str]) -> None:
        """The first entry is the main game. `broken` has the faults of games that have no entry."""
        self.entries, self.broken = entries, broken
        self.request: PlayRequest | None = None
        self.refresh()

    def refresh(self) -> None:
        self.saved = dict(_summaries((entry, entry.slot.save) for entry in self.entries))
        #: The runs that were set aside. There may be many, so they are read only on request.
        self.aside: list[tuple[GameEntry, Save]] = []
        for entry in self.entries:
            with suppress(OSError):
                self.aside += [(entry, save) for save in entry.slot.runs_set_aside()]

    def runs_set_aside(self) -> list[tuple[GameEntry, SaveSummary]]:
        return _summaries(self.aside)

    def entry_after(self, entry: GameEntry, step: int) -> GameEntry:
        """Returns the next game for a step of 1, and the previous for -1. The list wraps around."""
        return self.entries[(self.entries.index(entry) + step) % len(self.entries)]

    def ask_for(self, request: PlayRequest) -> Go:
        self.request = request
        return Go.OUT


def _summaries(saves: Iterable[tuple[GameEntry, Save]]) -> list[tuple[GameEntry, SaveSummary]]:
    """The most recently played first."""
    runs = [(entry, saved) for entry, save in saves if (saved := summarise_save(save))]
    return sorted(runs, key=lambda run: run[1].when, reverse=True)
