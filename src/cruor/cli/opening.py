"""Turns the options of `cruor play` into a session: the saved run, or a new one."""

import argparse
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from cruor.api import load_mods
from cruor.cli.challenges import choose_challenges
from cruor.cli.errors import CommandError, WrongCallError
from cruor.cli.games import user_library
from cruor.cli.heroes import choose_hero, naming_left_out_mods
from cruor.cli.language import choose_language, user_settings
from cruor.cli.mods import plain_content, warn_of_other_games
from cruor.content.content import Content
from cruor.content.headers import read_game_header
from cruor.content.yaml.files import Mod
from cruor.games import game_ids, lineage_of
from cruor.rules.messages import Message
from cruor.runs.daily import as_daily, today
from cruor.runs.game import Game, Start
from cruor.runs.mods.active import ActiveMods
from cruor.runs.notices import Notices
from cruor.runs.replays.playback import Recorder
from cruor.runs.saves.autosave import Autosave
from cruor.runs.saves.ended_runs import EndedRun
from cruor.runs.saves.journal import shows_an_ending
from cruor.runs.saves.resume import MissingClassesError, resume
from cruor.runs.saves.slots import Slot
from cruor.runs.saves.snapshots import new_run_id
from cruor.runs.session import Sequel, Session
from cruor.runs.storage import LaterFormatError, RunFileError
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.tools.classes import effect_classes

_SEEDS = 1_000_000
#: The options that choose a run, as they are if none is given.
NO_CHOICES: dict[str, Any] = {
    "new": False,
    "seed": None,
    "daily": False,
    "challenge": [],
    "hero": None,
    "name": None,
    "wizard": False,
    "mod": [],
    "classes": [],
}


class SaveError(CommandError):
    """The saved run can't be opened."""

    def __init__(self, words: str, on_title: Message) -> None:
        super().__init__(words)
        #: The message for the title screen, where advice about options is no help.
        self.on_title = on_title


class Opener:
    def __init__(self, game: Game[Any], slot: Slot, options: argparse.Namespace) -> None:
        self._game, self._slot, self._options = game, slot, options
        self._classes = effect_classes(options.classes)
        self._notices = Notices()
        #: Ended runs whose score or replay the next autosave has to write.
        self._unwritten: list[EndedRun] = []
        #: Whether `open` found a saved run to go on with.
        self.has_resumed = False
        self._library, self._lineage = user_library(), lineage_of(game.id, game.packages)
        self._active_mods = ActiveMods(
            slot.folders, options.mod, self._load, self._notices, self._lineage, game.packages
        )

    def _load(self, mods: Sequence[Mod]) -> Content:
        return load_mods(mods, self._classes, self._game.id, other_games=self._library).content()

    def open(self) -> Session[Any]:
        try:
            self._slot.claim()
        except BlockingIOError as error:
            raise SaveError(self.text()("save.in_use"), Message("save.in_use", {})) from error
        except OSError:
            pass  # The autosave tries again, and warns.
        self._unwritten = list(self._ended_aside())
        with naming_left_out_mods(self._notices):
            resumed = None if self._options.new else self._resume()
            session, self.has_resumed = resumed or self._begin(), resumed is not None
        warn_of_other_games(self._options.mod, self._lineage, self._notices)
        self._game.prepare(self._slot.folders, session.text)
        return session

    def again(self, ended: Session[Any]) -> Session[Any]:
        """Another run like this one, on another seed."""
        assert ended.autosave is not None
        self._unwritten = ended.autosave.unwritten
        chosen, content = ended.run.as_chosen(ended.start), self._active_mods.load_for_next_run()
        hero = chosen.hero if chosen.hero in self._game.heroes(content) else None
        challenges = tuple(id for id in chosen.challenges if id in self._game.challenges(content))
        seed = secrets.randbelow(_SEEDS)
        start = replace(chosen, seed=seed, hero=hero, challenges=challenges, daily=None)
        return self._new_session(content, start, ended.language)

    def with_start(self, unplayed: Session[Any], start: Start) -> Session[Any]:
        """A run in place of a new one whose class or challenges the player has changed."""
        return self._new_session(unplayed.content, start, unplayed.language)

    def _ended_aside(self) -> Iterator[EndedRun]:
        """Runs that ended while the disk was full, and that the next run then set aside."""
        names = [one.__name__ for one in self._classes]
        with suppress(OSError):
            for save in self._slot.runs_set_aside():
                with suppress(RunFileError):
                    if shows_an_ending(save.journal):
                        saved = resume(save, self._game, self._load, names)
                        if saved.run.outcome is not None:
                            text = self.text(saved.content)
                            yield EndedRun(saved.run_id, saved.run, saved.recorder, text, save)

    def _begin(self) -> Session[Any]:
        options, content = self._options, self._active_mods.load_initial(None)
        language = choose_language(options.lang, content.languages)
        seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
        hero = choose_hero(options.hero, self._game, content)
        challenges = choose_challenges(options.challenge, self._game, content)
        start = Start(seed, hero, options.name, options.wizard, challenges)
        start = as_daily(start, today()) if options.daily else start
        return self._new_session(content, start, language)

    def _sequel(self) -> Sequel | None:
        """Returns None if the game has no sequel, or the player hasn't installed it."""
        if (id := self._game.sequel) is None:
            return None
        if id in game_ids():
            return Sequel(id)
        if id in self._library:
            return Sequel(id, read_game_header(self._library.package(id)).title.strip())
        return None

    def _new_session(self, content: Content, start: Start, language: str) -> Session[Any]:
        game, slot, notices = self._game, self._slot, self._notices
        run = game.start(content, start)
        recorder = Recorder(game, content, start, run)
        autosave = Autosave(slot, new_run_id(), recorder, notices, slot.set_aside, self._unwritten)
        return Session(
            game,
            content,
            start,
            run,
            language,
            notices,
            autosave,
            self._active_mods,
            user_settings(),
            slot.folders,
            self._sequel(),
        )

    def _resume(self) -> Session[Any] | None:
        game, slot, notices, active_mods = self._game, self._slot, self._notices, self._active_mods
        try:
            if not slot.save.exists():
                return None
            saved = resume(
                slot.save, game, active_mods.load_saved, [one.__name__ for one in self._classes]
            )
        except MissingClassesError as error:
            words = self.text()("save.needs_classes", names=str(error))
            raise SaveError(words, Message("title.needs_classes", {"names": str(error)})) from error
        except LaterFormatError as error:
            words = f"{error}. {self.text()('save.too_new')}"
            raise SaveError(words, Message("title.too_new", {})) from error
        except RunFileError as error:
            words = f"{error}. {self.text()('save.unusable')}"
            raise SaveError(words, Message("title.unusable", {"reason": str(error)})) from error
        except OSError:
            return None  # The folder can't even be looked into, as the autosave will say.

        make_room = None
        if saved.warning is not None:
            copy = slot.place_for_copy()
            make_room = partial(slot.copy_to, copy)
            notices.warn(saved.warning, n=saved.run.turns, path=str(copy))
        autosave = Autosave(slot, saved.run_id, saved.recorder, notices, make_room, self._unwritten)
        has_ended = saved.run.outcome is not None
        content = saved.content if has_ended else active_mods.load_initial(saved.content)
        language = choose_language(self._options.lang, content.languages)
        session = Session(
            game,
            saved.content,
            saved.start,
            saved.run,
            language,
            notices,
            autosave,
            active_mods,
            user_settings(),
            slot.folders,
            self._sequel(),
        )
        if has_ended:
            session.save()
            autosave.close()
            self._unwritten = autosave.unwritten
            return None
        self._check_same(saved.run.as_chosen(saved.start), content, session.text)
        session.reload(content)
        return session

    def _check_same(self, saved: Start, content: Content, text: Text) -> None:
        options = self._options
        if options.hero != saved.hero:
            choose_hero(options.hero, self._game, content)
        for option in ("seed", "hero"):
            if getattr(options, option) not in (None, getattr(saved, option)):
                has = f"--{option} {getattr(saved, option)}"
                raise WrongCallError(text("save.differs", option=has))
        if options.daily and saved.daily != today():
            if saved.daily is None:
                raise WrongCallError(text("save.lacks", option="--daily"))
            raise WrongCallError(text("daily.saved", date=printable(saved.daily[:10])))
        if options.challenge:
            asked = choose_challenges(options.challenge, self._game, content)
            if not saved.challenges:
                raise WrongCallError(text("save.lacks", option="--challenge"))
            if asked != saved.challenges:
                has = f"--challenge {printable(','.join(saved.challenges))}"
                raise WrongCallError(text("save.differs", option=has))
        if options.wizard and not saved.wizard:
            raise WrongCallError(text("save.lacks", option="--wizard"))
        if options.name not in (None, saved.name):
            self._notices.warn("save.keeps_name")

    def text(self, content: Content | None = None) -> Text:
        """Returns the texts of `content`, or the bundled ones if no run's content is loaded yet."""
        content = content or plain_content(self._game)
        return content.text(choose_language(self._options.lang, content.languages))
