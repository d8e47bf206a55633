"""Opens the terminal or a window for a command, with the user's settings."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

from cruor.cli.errors import CommandError
from cruor.games import DEFAULT_GAME, KNOWN_SECTIONS, bundled_ids, find_game
from cruor.runs.folders import SETTINGS_FILE, Folders
from cruor.runs.game import BrokenGameError
from cruor.runs.garbage import collect_briefly
from cruor.runs.settings.preferences import Preferences
from cruor.runs.settings.settings import Digits, Known, Settings
from cruor.text.catalog import Text

if TYPE_CHECKING:
    from cruor.ui.backends import Backend


def user_preferences(language: str, known: Collection[str] | None = None) -> Preferences:
    """`known` is the languages that the file may name. By default, any."""
    # A game in YAML has the dungeon's keys, and so no entry of its own.
    return Preferences(Folders.of_user(), language, Known(known, KNOWN_SECTIONS, _actions_of))


def _actions_of(id: str) -> Collection[str] | None:
    try:
        game = find_game(id)
    except BrokenGameError:
        return None
    return [action for action in game.keys if game.keys_id(action) == id]


def add_window_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--window", action="store_true", help="use a window, not the terminal")


@contextmanager
def open_backend(
    text: Text,
    *,
    window: bool = False,
    preferences: Preferences | None = None,
    game: str = DEFAULT_GAME,
) -> Iterator[Backend]:
    """Open a backend. The terminal is restored however the block ends.

    A caller that brings its own `preferences` shows their faults on its own screen. A window has
    the name of `game` as its title, unless that is bundled.
    """
    notices = []
    if preferences is None:
        preferences = user_preferences(text.language)
        for first in preferences.faults[:1]:
            notices.append(text("terminal.settings_fault", file=SETTINGS_FILE, n=first.place.line))
    if preferences.settings.digits is Digits.MOVE:
        notices.append(text("terminal.digits_move"))
    title = "" if game in bundled_ids() else text.name(f"game.{game}")
    backend = _backend(preferences.settings, notices, text, window=window, title=title)
    collect_briefly()
    try:
        with closing(backend):
            yield backend
    finally:
        # Print now, when the game's screen can't hide them. This fails if the terminal has closed.
        with suppress(OSError):
            for fault in preferences.faults:
                print(fault, file=sys.stderr)


def _backend(
    settings: Settings, notices: list[str], text: Text, *, window: bool, title: str
) -> Backend:
    # Imported only now, so that the other commands start without tcod.
    from cruor.ui.backends import BackendError
    from cruor.ui.backends.terminal import Terminal

    def stuck(place: str) -> str:
        return text("terminal.stuck", place=place)

    try:
        return (
            _window(settings, notices, stuck, text, title)
            if window
            else Terminal(settings, notices, stuck)
        )
    except BackendError as error:
        raise CommandError(text(str(error))) from error


def _window(
    settings: Settings, notices: list[str], stuck: Callable[[str], str], text: Text, title: str
) -> Backend:
    # Imported only now, so that the terminal starts without Pillow.
    from cruor.ui.backends.window import Window

    window = Window(settings, notices, stuck, title)
    if window.bad_font is not None:
        window.notices.append(text("window.bad_font", file=window.bad_font.name))
        print(text("window.bad_font", file=str(window.bad_font)), file=sys.stderr)
    return window
