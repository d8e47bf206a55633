"""Which game to load some mods in, and which of them would do nothing in a game."""

from collections.abc import Sequence

from cruor.content.files import Mod
from cruor.content.owners import CORE, game_named_in, games_of
from cruor.content.reader import read_documents
from cruor.games import DEFAULT_GAME, KNOWN_SECTIONS


def games_for(mods: Sequence[Mod]) -> list[str]:
    """The last mod that is for particular games decides. Otherwise it is the default one."""
    named = (games_of(mod, KNOWN_SECTIONS) for mod in reversed(mods))
    return next(filter(None, named), [DEFAULT_GAME])


def meant_elsewhere(mod: Mod, game: str) -> list[str]:
    """The games that a mod is for, if no part of it loads in this one."""
    games = games_of(mod, KNOWN_SECTIONS)
    documents = (one for source in mod.sources for one in read_documents(source)[0])
    return [] if game in games or CORE in map(game_named_in, documents) else games
