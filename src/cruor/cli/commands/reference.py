"""Print all that a game's YAML can say: as a Markdown page, or as a JSON Schema for editors."""

import argparse
import json

from cruor.cli.games import add_game_argument, choose_game
from cruor.games import lineage_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--schema", action="store_true", help="print the JSON Schema")


def run(options: argparse.Namespace) -> int:
    from cruor.tools.json_schema import mod_schema
    from cruor.tools.reference.page import reference_page

    game = choose_game(options.game)
    lineage = lineage_of(game.id, game.packages)
    if options.schema:
        print(json.dumps(mod_schema(lineage), indent=1))
    else:
        print(reference_page(lineage), end="")
    return 0
