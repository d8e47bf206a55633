"""Print every level that a run with a seed can hold, as it is first generated."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from textwrap import fill
from typing import Any

from cruor.cli.errors import WrongCallError
from cruor.cli.games import add_game_argument, choose_game
from cruor.cli.mods import add_classes_option, add_mod_option, load_named

_LISTS = ("exits", "set_pieces", "quests", "effects", "monsters", "items", "terrain")


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed (default: 0)")
    add_mod_option(parser)
    add_classes_option(parser)
    parser.add_argument("--json", action="store_true", help="print the levels as JSON")


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.roguelike.mapgen.preview import preview_levels
    from cruor.roguelike.sections import LEVELS

    game = choose_game(options.game, options.mod)
    if LEVELS not in game.sections:
        raise WrongCallError(f"'{game.id}' is not a roguelike, so it has no levels to map")
    levels = preview_levels(load_named(options, game.id, game.packages).content(), options.seed)
    if options.json:
        print(json.dumps({"game": game.id, "seed": options.seed, "levels": levels}, indent=2))
    else:
        print(*("\n".join(_lines(level)) for level in levels), sep="\n\n")
    return 0


def _lines(level: dict[str, Any]) -> Iterator[str]:
    boss = f", boss {level['boss']}" if level["boss"] else ""
    yield f"{level['id']}: depth {level['depth']}, {level['generator']}{boss}"
    yield from level["rows"]
    for key in filter(level.get, _LISTS):
        names = (f"{id}*{count}" if count > 1 else id for id, count in Counter(level[key]).items())
        yield fill(f"{key.replace('_', ' ')}: {', '.join(names)}", 80, subsequent_indent="  ")
    for elite in level["elites"]:
        x, y = elite["cell"]
        yield f"elite: {', '.join([elite['monster'], *elite['affixes']])}, at {x},{y}"
