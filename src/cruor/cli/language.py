"""Chooses the language of the interface."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Collection, Iterator

from cruor.cli.errors import WrongCallError
from cruor.content.yaml.errors import Faults
from cruor.rules.errors import suggest
from cruor.runs.folders import Folders
from cruor.runs.settings.settings import Settings, read_settings
from cruor.text.catalog import ENGLISH


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", metavar="L", help="en, es, de or bg; by default the setting, or the system's"
    )


def user_settings() -> Settings:
    """Read the user's settings. Their faults are reported when a backend is opened."""
    return read_settings(Folders.of_user().settings, Faults())


def choose_language(asked: str | None, known: Collection[str]) -> str:
    """Returns the first available of: the one asked for, the setting, the system's, English."""
    if asked is None:
        wishes = user_settings().language or "", *_system_locales()
        return next((code for name in wishes for code in _codes(name) if code in known), ENGLISH)
    for code in _codes(asked):
        if code in known:
            return code
    raise WrongCallError(f"unknown language '{asked}'. {suggest(asked, known)}")


def _codes(name: str) -> list[str]:
    """What `es-MX.UTF-8` could be called here: `es_MX`, then `es`."""
    full = re.split("[.@]", name)[0].replace("-", "_")
    return [full, full.partition("_")[0].lower()]


def _system_locales() -> Iterator[str]:
    # The order is gettext's: the list in LANGUAGE, and then the first of the three that is set.
    yield from filter(None, os.environ.get("LANGUAGE", "").split(":"))
    named = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    yield next(named, None) or _windows_locale()


def _windows_locale() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
