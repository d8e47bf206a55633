"""A run with everything that it is played with: content, language, settings and folders."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from cruor.content.content import Content
from cruor.runs.folders import Folders
from cruor.runs.game import VICTORY, Command, Game, R, Start, check_command
from cruor.runs.mods.active import ActiveMods
from cruor.runs.mods.reload import reload_run
from cruor.runs.notices import Notices
from cruor.runs.saves.autosave import Autosave
from cruor.runs.settings.settings import Settings
from cruor.text.catalog import Text
from cruor.text.printable import printable


@dataclass(frozen=True, slots=True)
class Sequel:
    """The game that a victory leads to."""

    id: str
    #: Its name in an installed game's header. A bundled game's is among the texts.
    title: str = ""

    def name(self, text: Text) -> str:
        key = f"game.{self.id}"
        return printable(self.title) if self.title and not text.has(key) else text.name(key)


@dataclass(slots=True)
class Session(Generic[R]):
    """Screens read `run` from here each time, and change it only through `send`."""

    game: Game[R]
    content: Content
    start: Start
    run: R
    language: str
    notices: Notices = field(default_factory=Notices)
    #: Without one, nothing is saved.
    autosave: Autosave | None = None
    #: Without one, no mod is reloaded.
    active_mods: ActiveMods | None = None
    #: Screens read these each time, since the player can change them in mid-run.
    settings: Settings = field(default_factory=Settings)
    #: Where screens find scores, hints, discoveries and pilots. With None they use no files.
    folders: Folders | None = None
    #: The game's sequel, if the player has it.
    sequel: Sequel | None = None
    #: Writes that wait for `catch_up` or `save`, so that a slow disk doesn't hold up a frame.
    deferred: list[Callable[[], None]] = field(default_factory=list)

    @property
    def sequel_on_offer(self) -> Sequel | None:
        return self.sequel if self.run.outcome == VICTORY else None

    @property
    def text(self) -> Text:
        # A reload can take away a mod's own language.
        return self.content.text_or_english(self.language)

    def send(self, command: Command) -> bool:
        check_command(command)
        if self.autosave is None or self.run.outcome is not None:
            return self.run.perform(command)
        has_time_passed = self.autosave.perform(self.run, self.content, command)
        if self.run.outcome is not None:
            self.save()
        return has_time_passed

    def catch_up(self) -> None:
        """Do the writing that was deferred until the move was drawn."""
        self._write_deferred()
        if self.autosave is not None:
            self.autosave.catch_up()

    def save(self) -> None:
        """Write a snapshot or, if the run has ended, its replay, summary and score."""
        self._write_deferred()
        if self.autosave is None:
            return
        if self.run.outcome is None:
            self.autosave.save(self.run, self.content)
        else:
            self.autosave.conclude(self.run, self.content, self.text)

    def _write_deferred(self) -> None:
        while self.deferred:
            self.deferred.pop(0)()

    def look_at_mods(self) -> bool:
        """Reload any mod that has changed on disk. Returns whether that replaced `run`."""
        if self.active_mods is None or self.run.outcome is not None:
            return False
        return self.reload(self.active_mods.refresh(self.content))

    def reload(self, content: Content) -> bool:
        if content is self.content:
            return False
        changed = [mod.name for mod in content.mods if mod not in self.content.mods]
        withheld = [] if self.autosave is None else self.autosave.withheld
        self.run, withheld = reload_run(self.game, content, self.run.to_data(), withheld)
        self.content = content
        self.notices.announce("mods.reloaded", mods=tuple(changed))
        if self.autosave is not None:
            self.autosave.note_reload(self.run, content, withheld)
        return True
