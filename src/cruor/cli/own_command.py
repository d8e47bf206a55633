"""An installed game's own command. It is `cruor`, with that game as the default everywhere."""

import argparse
from collections.abc import Sequence
from typing import Any

from cruor.cli.errors import CommandError
from cruor.games import find_game
from cruor.games.installed import ENTRY_POINT_GROUP, installed_ids
from cruor.runs.game import Game

#: The subcommands that make sense for any one game.
COMMANDS = (
    "play", "scores", "replay", "paths", "check", "test", "lab", "map", "sim", "reference",
)  # fmt: skip
#: The options that the title screen takes. Any other is one of `play`.
_OF_TITLE = ("-h", "--help", "--version", "--lang", "--window")


def with_play(arguments: Sequence[str]) -> Sequence[str]:
    """Lets `--seed 3` stand for `play --seed 3`."""
    options = [word.partition("=")[0] for word in arguments if word.startswith("-")]
    is_bare = bool(arguments) and arguments[0].startswith("-")
    return ["play", *arguments] if is_bare and set(options) - set(_OF_TITLE) else arguments


def check_installed(game: Game[Any]) -> None:
    if game.id not in installed_ids():
        raise CommandError(
            f"the game '{game.id}' isn't installed. Give its package an entry point of that name "
            f"in the group {ENTRY_POINT_GROUP}, and run: pip install -e ."
        )


def show_own_title(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start without the title screen.
    from cruor.cli.title import show_title

    return show_title(options.lang, window=options.window, game=find_game(options.own_game))
