"""Loads each bundled game once for all the commands that the tests run without mods."""

from functools import cache

from cruor import api
from cruor.cli import mods, opening
from cruor.cli.commands import replay
from cruor.games import DEFAULT_GAME, GAME_SECTIONS
from cruor.rules import bundled


def share_content(monkeypatch):
    for module in (mods, opening, replay):
        monkeypatch.setattr(module, "load_mods", _load_mods)


def _load_mods(mods, classes=(), game=DEFAULT_GAME, faults=None, other_games=()):
    mods, classes = list(mods), list(classes)
    if mods or classes or faults is not None or game not in GAME_SECTIONS:
        return api.load_mods(mods, classes, game, faults, other_games)
    return _bundled(game, bundled.DATA, bundled.LOCALES)


@cache
def _bundled(game, *folders):
    """The folders are part of the cache's key, since some tests replace them."""
    return api.load_mods([], game=game)
