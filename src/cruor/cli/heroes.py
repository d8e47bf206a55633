"""Which class the hero has, or whatever else a game offers in its place."""

from typing import Any

from cruor.cli.failure import WrongCallError
from cruor.content.content import Content
from cruor.rules.errors import suggest
from cruor.runs.game import Game


def choose_hero(asked: str | None, game: Game[Any], content: Content) -> str | None:
    """The one asked for, or else the game's first. A game may have none."""
    known = game.heroes(content)
    if asked is not None and asked not in known:
        choice = content.text()(f"game.choice.{game.id}").lower()
        raise WrongCallError(f"unknown {choice} '{asked}'. {suggest(asked, known)}")
    return asked or next(iter(known), None)
