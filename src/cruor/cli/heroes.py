"""Which class the hero has, or whatever else a game offers in its place."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cruor.cli.errors import WrongCallError
from cruor.content.content import Content
from cruor.rules.errors import suggest
from cruor.runs.game import Game
from cruor.runs.notices import Notices


def choose_hero(asked: str | None, game: Game[Any], content: Content) -> str | None:
    """Returns the requested class, or else the game's first, or None if it has no classes."""
    known = game.heroes(content)
    if asked is not None and asked not in known:
        choice = content.text()(f"game.choice.{game.id}").lower()
        raise WrongCallError(f"unknown {choice} '{asked}'. {suggest(asked, known)}")
    return asked or next(iter(known), None)


@contextmanager
def naming_left_out_mods(notices: Notices) -> Iterator[None]:
    """Add the fault of each mod that failed to load to an error about an option.

    An unknown class or language is often one that such a mod defines.
    """
    try:
        yield
    except WrongCallError as error:
        reasons = [
            f"The mod {notice.message.args['mod']} is left out: {fault.headline}. {fault.cure}"
            for notice in notices
            if notice.message.key == "mods.left_out"
            for fault in notice.faults[:1]
        ]
        raise WrongCallError(" ".join([str(error), *reasons]).rstrip()) from None
