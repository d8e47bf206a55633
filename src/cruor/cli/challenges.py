"""The option --challenge."""

import argparse
from collections.abc import Iterable
from typing import Any

from cruor.cli.errors import WrongCallError
from cruor.content.content import Content
from cruor.rules.errors import suggest
from cruor.runs.game import Game


def add_challenge_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--challenge",
        action="append",
        default=[],
        metavar="ID",
        help="play with this challenge; for several, repeat it or put commas between them",
    )


def choose_challenges(asked: Iterable[str], game: Game[Any], content: Content) -> tuple[str, ...]:
    """Returns the ids in alphabetical order, so that the order of asking can't change a run."""
    known = game.challenges(content)
    ids = sorted({id for words in asked for id in words.replace(",", " ").split() or [words]})
    for id in ids:
        if id not in known:
            cure = suggest(id, known) if known else f"The game '{game.id}' has none."
            raise WrongCallError(f"unknown challenge '{id}'. {cure}")
    return tuple(ids)
