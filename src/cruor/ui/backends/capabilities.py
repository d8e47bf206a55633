"""Infers a terminal's abilities from the environment, since some don't reply to queries."""

import codecs
import locale
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cruor.runs.settings.settings import Characters, Colours, Settings
from cruor.ui.backends import BackendError

#: The colours that go with a name in TERM. The first match counts.
_COLOURS_BY_NAME = {
    r"^vt\d|-(m|mono)$": Colours.NONE,
    r"direct|truecolor": Colours.FULL,
    r"256|kitty|alacritty|foot|wezterm|ghostty": Colours.INDEXED,
    r"": Colours.BASIC,
}
#: What Python puts in LC_CTYPE when it starts in the C locale. Its children inherit that.
_COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


@dataclass(frozen=True, slots=True)
class Capabilities:
    colours: Colours
    is_ascii: bool
    #: The encoding in which keys arrive.
    key_encoding: str

    @classmethod
    def detect(cls, settings: Settings, environment: Mapping[str, str]) -> "Capabilities":
        name = environment.get("TERM", "")
        # A Windows console sets no TERM.
        if name in ("dumb", "unknown") or not (name or sys.platform == "win32"):
            raise BackendError("terminal.dumb")
        colours = _colours(environment) if settings.colours is Colours.AUTO else settings.colours
        encoding = "utf-8" if settings.characters is Characters.UNICODE else _encoding(environment)
        is_ascii = settings.characters is Characters.ASCII or encoding != "utf-8"
        # A terminal that claims ASCII but sends other bytes is nearly always sending UTF-8.
        return cls(colours, is_ascii, "utf-8" if encoding == "ascii" else encoding)


def user_environment() -> dict[str, str]:
    """Returns the environment with LC_CTYPE as it was before Python started, if the system has it.

    Python replaces LC_CTYPE=C with C.UTF-8, and none of its own functions gives the original.
    """
    environment = dict(os.environ)
    with suppress(OSError):
        at_start = Path("/proc/self/environ").read_bytes()
        if found := re.search(rb"(?:^|\0)LC_CTYPE=([^\0]+)", at_start):
            environment["LC_CTYPE"] = os.fsdecode(found[1])
    return environment


def _colours(environment: Mapping[str, str]) -> Colours:
    name = environment.get("TERM", "")
    if environment.get("NO_COLOR"):
        return Colours.NONE
    # GNU screen, which sets STY, hands COLORTERM on without having the colours.
    claims_all = environment.get("COLORTERM") in ("truecolor", "24bit") and "STY" not in environment
    if claims_all or not name:
        return Colours.FULL
    return next(colours for mark, colours in _COLOURS_BY_NAME.items() if re.search(mark, name))


def _encoding(environment: Mapping[str, str]) -> str:
    """Returns the encoding in the locale's name. Python's own would be UTF-8 for the C locale."""
    everything, characters, general = map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))
    name = everything or (characters not in _COERCED_LOCALES and characters) or general
    if name in ("C", "POSIX"):
        return "ascii"
    if not name:
        return "ascii" if environment.get("TERM", "").startswith("vt") else "utf-8"
    try:
        named = name.partition("@")[0].partition(".")[2]
        return codecs.lookup(named or locale.getencoding()).name
    except LookupError:
        return "ascii"
