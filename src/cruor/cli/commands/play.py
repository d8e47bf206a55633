"""Play a game: resume its saved run, or start one."""

import argparse

from cruor.cli.backend import add_window_option
from cruor.cli.language import add_language_option
from cruor.cli.mods import add_classes_option, add_mod_option
from cruor.games import DEFAULT_GAME, find_game, game_ids


def configure(parser: argparse.ArgumentParser) -> None:
    # With no metavar, argparse would list the games at once, which searches every package.
    parser.add_argument(
        "game",
        nargs="?",
        default=DEFAULT_GAME,
        choices=game_ids(),
        metavar="GAME",
        help="one of %(choices)s; by default %(default)s",
    )
    parser.add_argument(
        "--new", action="store_true", help="set the saved run aside, and start anew"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same start")
    parser.add_argument("--hero", metavar="CLASS", help="the hero's class")
    parser.add_argument("--name", help="the hero's name")
    add_language_option(parser)
    parser.add_argument(
        "--wizard", action="store_true", help="allow commands for trying mods; it isn't scored"
    )
    add_window_option(parser)
    add_mod_option(parser)
    add_classes_option(parser)


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start without tcod.
    from cruor.cli.playing import play_game

    return play_game(find_game(options.game), options)
