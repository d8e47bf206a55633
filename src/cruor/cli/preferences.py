"""The user's settings, checked against the games and the languages that there are."""

from collections.abc import Collection

from cruor.games import find_game, game_ids
from cruor.runs.game import BrokenGameError
from cruor.runs.preferences import Preferences
from cruor.runs.settings import Known


def user_preferences(language: str, known: Collection[str] | None = None) -> Preferences:
    """`known` is the languages that the file may name. By default, any."""
    return Preferences(language, Known(known, game_ids(), _actions_of))


def _actions_of(game: str) -> Collection[str] | None:
    try:
        return find_game(game).keys
    except BrokenGameError:
        return None
