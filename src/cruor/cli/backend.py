"""Opens the terminal or a window for a command, as the user's settings have it."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from cruor.cli.failure import CommandError
from cruor.content.faults import Faults
from cruor.runs.folders import Folders
from cruor.runs.settings import FILE_NAME, Digits, Settings, read_settings
from cruor.text.catalog import Text

if TYPE_CHECKING:
    from cruor.ui.backends import Backend


def add_window_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--window", action="store_true", help="use a window, not the terminal")


@contextmanager
def open_backend(text: Text, *, window: bool = False) -> Iterator[Backend]:
    """However the block ends, the terminal is given back as it was found."""
    # Imported only now, so that the other commands start without tcod.
    from cruor.ui.backends import BackendError
    from cruor.ui.backends.terminal import Terminal

    faults = Faults()
    settings = read_settings(Folders.of_user().config / FILE_NAME, faults)
    notices = [
        text("terminal.settings_fault", file=FILE_NAME, n=fault.place.line)
        for fault in list(faults)[:1]
    ]
    if settings.digits is Digits.MOVE:
        notices.append(text("terminal.digits_move"))
    try:
        backend = _window(settings, notices, text) if window else Terminal(settings, notices)
    except BackendError as error:
        raise CommandError(text(str(error))) from error
    try:
        with closing(backend):
            yield backend
    finally:
        # Any sooner, and the game's screen would hide them.
        for fault in faults:
            print(fault, file=sys.stderr)


def _window(settings: Settings, notices: list[str], text: Text) -> Backend:
    # Imported only now, so that the terminal starts without Pillow.
    from cruor.ui.backends.window import Window

    window = Window(settings, notices)
    if window.bad_font is not None:
        window.notices.append(text("window.bad_font", file=window.bad_font.name))
        print(text("window.bad_font", file=str(window.bad_font)), file=sys.stderr)
    return window
