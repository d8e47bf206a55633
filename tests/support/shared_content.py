"""Loads content once for the tests and commands that ask for the very same content.

Content never changes, so tests can share it. A test of loading itself calls `cruor.load_content`,
which shares nothing.
"""

from functools import cache, lru_cache

from cruor import api
from cruor.cli import mods, opening, title
from cruor.cli.commands import replay
from cruor.games import DEFAULT_GAME, bundled_ids
from cruor.rules import bundled


def bundled_content(game=DEFAULT_GAME):
    return load_mods([], game=game).content()


def share_content(monkeypatch):
    """Makes the commands that run in this process share what they load."""
    for module in (mods, opening, replay, title):
        monkeypatch.setattr(module, "load_mods", load_mods)


def forget_mods():
    _modded.cache_clear()


def load_mods(mods, classes=(), game=DEFAULT_GAME, faults=None, other_games=()):
    mods, classes = tuple(mods), tuple(classes)
    if classes or any(faults or ()) or game not in bundled_ids():
        return api.load_mods(mods, classes, game, faults, other_games)
    # The folders are part of the key, since some tests replace them.
    folders = bundled.DATA, bundled.LOCALES
    return _modded(game, folders, mods, tuple(other_games)) if mods else _bundled(game, folders)


@cache
def _bundled(game, folders):
    return api.load_mods([], game=game)


@lru_cache(maxsize=1)
def _modded(game, folders, mods, other_games):
    """Only the last is kept, so a mod that is edited and put back is really loaded again."""
    return api.load_mods(mods, game=game, other_games=other_games)
