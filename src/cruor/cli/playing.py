"""Plays one or more runs of a game, and prints how the last was left."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from cruor.cli.backend import open_backend, user_preferences
from cruor.cli.errors import WrongCallError, explain
from cruor.cli.games import choose_game
from cruor.cli.opening import NO_CHOICES, Opener
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.garbage import collect_briefly
from cruor.runs.saves.autosave import Autosave
from cruor.runs.saves.ended_runs import replay_path
from cruor.runs.saves.slots import Slot
from cruor.runs.session import Session
from cruor.runs.settings.preferences import Preferences
from cruor.ui.backends import Backend
from cruor.ui.loop import Loop
from cruor.ui.scene import Leave, ShownGame


def play_game(game: ShownGame[Any], options: argparse.Namespace) -> int:
    with closing(Slot(Folders.of_user(), game.id)) as slot:
        opener = Opener(game, slot, options)
        play_loop = (_play_plain if options.plain else _play_on_screen)(game, opener, options)
        status = play_loop.print_result(options.classes, with_summary=not options.plain)
    if status or play_loop.next_game is None:
        return status
    sequel = choose_game(play_loop.next_game)
    if options.plain:
        return play_game(sequel, argparse.Namespace(**vars(options) | NO_CHOICES))
    # Imported only now, since the title screen imports this module.
    from cruor.cli.title import show_title

    return show_title(options.lang, window=options.window, game=sequel)


def _play_on_screen(
    game: ShownGame[Any], opener: Opener, options: argparse.Namespace
) -> "PlayLoop":
    play_loop = PlayLoop(game, opener)
    session = play_loop.session
    _print_warnings(session)
    preferences = user_preferences(session.language, session.content.languages)
    preferences.report(session.notices)
    with open_backend(
        session.text, window=options.window, preferences=preferences, game=game.id
    ) as backend:
        play_loop.play(backend, preferences)
    return play_loop


def _play_plain(game: ShownGame[Any], opener: Opener, options: argparse.Namespace) -> "PlayLoop":
    # Imported only now, so that the screen starts without it.
    from cruor.ui.plain.loop import play_in_sentences, refusal

    if reason := refusal(game, opener.text):
        raise WrongCallError(reason)
    play_loop = PlayLoop(game, opener)
    session = play_loop.session
    user_preferences(session.language, session.content.languages).report(session.notices)
    collect_briefly()
    with play_loop.catching_crash():
        play_in_sentences(play_loop, is_new=not opener.has_resumed, asks_class=not options.hero)
    return play_loop


class PlayLoop:
    def __init__(self, game: ShownGame[Any], opener: Opener) -> None:
        self._game, self._opener = game, opener
        self.session = opener.open()
        #: The id of the game's sequel, once the player has asked to go on to it.
        self.next_game: str | None = None
        self._is_quitting = False
        self._crash: Exception | None = None

    @property
    def _autosave(self) -> Autosave:
        assert self.session.autosave is not None
        return self.session.autosave

    @property
    def returns_to_title(self) -> bool:
        """Whether to return to the title screen: the player didn't quit, and nothing failed."""
        return not self._is_quitting and self._crash is None and self._autosave.failure is None

    def play(self, backend: Backend, preferences: Preferences) -> None:
        with self.catching_crash():
            while (leave := self._play_run(backend, preferences)) is Leave.PLAY_AGAIN:
                self.start_another()
            if leave is Leave.SEQUEL:
                self.next_game = self._game.sequel

    def start_another(self, start: Start | None = None) -> None:
        """With None, the new run is like the last, on another seed."""
        last = self.session
        self.session = self._opener.with_start(last, start) if start else self._opener.again(last)

    @contextmanager
    def catching_crash(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # The run may be halfway through a move, so it isn't saved. The journal has the rest.
            self._crash = error

    def _play_run(self, backend: Backend, preferences: Preferences) -> Leave:
        session = self.session
        session.language, session.settings = preferences.language, preferences.settings
        loop = Loop(session, lambda: self._game.scene(session), backend, preferences)
        with closing(self._autosave):
            session.save()
            while (leave := loop.run()) is Leave.RELOADED:
                pass
            # Save while the backend still handles signals, so that a second one can't interrupt it.
            if session.run.outcome is None or self._autosave.failure is not None:
                session.save()
        self._is_quitting = loop.is_quitting
        return leave

    def print_result(self, class_files: Sequence[str] = (), *, with_summary: bool = True) -> int:
        """Print the result, after the backend has closed. Returns the exit status."""
        run, text, autosave = self.session.run, self.session.text, self._autosave
        if self._crash is not None:
            print(explain(self._crash, list(class_files)), file=sys.stderr)
            if autosave.failure is None:
                print(text("save.survives"), file=sys.stderr)
            return 1
        folders = Folders.of_user()
        lines = list(map(text.render, run.summary())) if run.outcome and with_summary else []
        if autosave.failure is not None:
            lines.append(text("save.failed", path=str(folders.data), reason=autosave.failure))
        elif run.outcome is None:
            lines.append(text("cli.saved", hash=state_hash(run)))
        else:
            path = replay_path(folders, self._game.id, autosave.run_id)
            lines.append(text("summary.replay", path=str(path)))
        # Printing fails if the terminal has closed.
        with suppress(OSError):
            print(*lines, sep="\n", flush=True)
        return 0 if autosave.failure is None else 1


def _print_warnings(session: Session[Any]) -> None:
    """Print the warnings in full, since the screen shows only part of each."""
    for notice in session.notices:
        if not notice.is_good_news:
            print(session.text.render(notice.message), *notice.faults, sep="\n", file=sys.stderr)
