import sys

import pytest

from cruor.runs.settings.settings import Characters, Colours, Settings
from cruor.ui.backends.capabilities import Capabilities


def detect(variables, **settings):
    environment = dict(one.split("=") for one in f"TERM=xterm {variables}".split())
    return Capabilities.detect(Settings(**settings), environment)


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ("COLORTERM=truecolor", Colours.FULL),
        ("TERM=xterm-direct", Colours.FULL),
        ("TERM=tmux-256color", Colours.INDEXED),
        ("TERM=screen-256color COLORTERM=truecolor STY=1.a", Colours.INDEXED),
        ("TERM=linux", Colours.BASIC),
        ("NO_COLOR=", Colours.BASIC),
        ("TERM=vt100", Colours.NONE),
        ("COLORTERM=truecolor NO_COLOR=1", Colours.NONE),
    ],
)
def test_colours(variables, colours):
    assert detect(variables).colours is colours


@pytest.mark.parametrize(
    ("variables", "is_ascii", "key_encoding"),
    [
        ("", False, "utf-8"),
        ("LANG=de_DE.utf8@euro", False, "utf-8"),
        ("LC_CTYPE=UTF-8", False, "utf-8"),
        ("LANG=C LC_CTYPE=en_GB.UTF-8", False, "utf-8"),
        ("LANG=C LC_CTYPE=C.UTF-8", True, "utf-8"),
        ("LANG=en_US.UTF-8 LC_ALL=C", True, "utf-8"),
        ("LANG=ru_RU.KOI8-R LC_CTYPE=C.UTF-8", True, "koi8-r"),
        ("LANG=xx.nonsense", True, "utf-8"),
        ("TERM=vt220", True, "utf-8"),
    ],
)
def test_characters(variables, is_ascii, key_encoding):
    found = detect(variables)
    assert (found.is_ascii, found.key_encoding) == (is_ascii, key_encoding)


def test_settings_come_before_the_environment():
    assert detect("NO_COLOR=1", colours=Colours.INDEXED).colours is Colours.INDEXED
    assert detect("LANG=C.UTF-8", characters=Characters.ASCII).is_ascii
    assert not detect("LANG=C", characters=Characters.UNICODE).is_ascii


def test_windows_needs_no_term(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert detect("TERM=") == Capabilities(Colours.FULL, is_ascii=False, key_encoding="utf-8")
