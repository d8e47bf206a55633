"""Play a game: resume its saved run, or start one."""

import argparse

from cruor.cli.backend import add_window_option
from cruor.cli.challenges import add_challenge_option
from cruor.cli.errors import WrongCallError
from cruor.cli.games import add_game_argument, choose_game
from cruor.cli.language import add_language_option
from cruor.cli.mods import add_classes_option, add_mod_option


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument(
        "--new", action="store_true", help="set the saved run aside, and start anew"
    )
    seed = parser.add_mutually_exclusive_group()
    seed.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same start")
    seed.add_argument(
        "--daily", action="store_true", help="play today's seed, which is the same for everyone"
    )
    add_challenge_option(parser)
    parser.add_argument("--hero", metavar="CLASS", help="the hero's class")
    parser.add_argument("--name", help="the hero's name")
    add_language_option(parser)
    parser.add_argument(
        "--wizard", action="store_true", help="allow commands for trying mods; it isn't scored"
    )
    parser.add_argument("--title", action="store_true", help="begin at the game's title screen")
    display = parser.add_mutually_exclusive_group()
    add_window_option(display)
    display.add_argument(
        "--plain", action="store_true", help="type commands and read sentences, with no screen"
    )
    add_mod_option(parser)
    add_classes_option(parser)


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start without tcod.
    from cruor.cli.opening import NO_CHOICES
    from cruor.cli.playing import play_game

    game = choose_game(options.game, options.mod)
    if options.title:
        from cruor.cli.title import show_title

        given = vars(options)
        for name, default in (NO_CHOICES | {"plain": False}).items():
            if given[name] != default:
                raise WrongCallError(f"--title can't be combined with --{name}")
        return show_title(options.lang, window=options.window, game=game)
    return play_game(game, options)
