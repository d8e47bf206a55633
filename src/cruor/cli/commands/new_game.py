"""Write a small whole game in YAML, with tests, to start from."""

import argparse
import os
import re
import zlib
from collections.abc import Container
from itertools import count
from pathlib import Path

from cruor.cli.errors import WrongCallError
from cruor.text.printable import printable, undrawable

#: A title can have 100 characters, and an id 32, of which a few are kept for a suffix.
_TITLE_LENGTH, _ID_LENGTH = 100, 26

_NEXT_STEPS = """\
Wrote the game "{title}", with the id {id}, in {folder}:
    game.yaml      its id and title
    hero.yaml      a class, its ability and its talents
    monsters.yaml  three monsters and a boss
    items.yaml     gear, a potion and a scroll
    levels.yaml    three levels, a drawn room and a quest
    tests.yaml     its tests
Beside them, cruor.schema.json tells your editor which keys there are.

Play it:
    cruor play {folder}
Check it, and run its tests:
    cruor test {folder}
See the levels of one seed:
    cruor map {folder} --seed 1
See how often a bot wins:
    cruor sim {folder} --runs 20

Then edit the files. A game that is running takes them up as you save.
The manual's page "Make a game" adds a class, a level, a boss and a quest."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        help="a new folder, or one with no YAML in it; the game is named after it",
    )


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.cli.games import user_library
    from cruor.cli.starters import as_typed, write_or_refuse
    from cruor.games import game_ids
    from cruor.games.yaml_games import RESERVED_IDS
    from cruor.tools.starter import starter_game

    if not options.folder:
        raise WrongCallError("name a folder for the game, as in: cruor new-game my_game")
    folder = Path(options.folder)
    title = _title_from(Path(os.path.normpath(folder.absolute())).name)
    id = _id_from(title, {*RESERVED_IDS, *game_ids(), *user_library()})
    write_or_refuse(folder, starter_game(id, title))
    print(_NEXT_STEPS.format(title=title, id=id, folder=as_typed(folder)))
    return 0


def _title_from(name: str) -> str:
    """`ice_caves` and `ice-caves` give "Ice Caves". A name with spaces or capitals keeps them."""
    words = printable(name).replace("_", " ").split()
    if name.islower() and " " not in name:
        words = [part.capitalize() for word in words for part in word.split("-") if part]
    title = " ".join(words)[:_TITLE_LENGTH].strip()
    return title if title and not undrawable(title) else "New Game"


def _id_from(title: str, taken: Container[str]) -> str:
    from cruor.ui.backends.transliteration import spelling

    letters = "".join(map(spelling, title)).lower().replace("'", "")
    # A title with no letter that can be respelt still needs an id that other games are unlikely
    # to have.
    id = "_".join(re.findall(r"[a-z0-9]+", letters)) or str(zlib.crc32(title.encode()))
    id = (id if id[0].isalpha() else f"game_{id}")[:_ID_LENGTH].rstrip("_")
    choices = (f"{id}_{number}" if number > 1 else id for number in count(1))
    return next(one for one in choices if one not in taken)
