"""Write a working mod with tests, to start from."""

import argparse
from pathlib import Path

from cruor.cli.errors import WrongCallError
from cruor.text.printable import printable

_NEXT_STEPS = """\
Wrote {file}: an effect, a potion that gives it, and their tests.
Beside it is {schema}, with which an editor completes the keys.

Run its tests:
    cruor test {folder}
Watch the effect, turn by turn:
    cruor lab {effect} --do struck --mod {folder}
Play with it. In the game, press 3 and drink a thorn potion; W has the rest:
    cruor play --new --wizard --mod {folder}

Then edit the file. A game that is running takes it up as you save."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder, or one with no mod in it")


def run(options: argparse.Namespace) -> int:
    # Imported only now, so that the other commands start quickly.
    from cruor.cli.starters import as_typed, write_or_refuse
    from cruor.tools.starter import EFFECT, MOD_FILE, SCHEMA_FILE, starter_mod

    if not options.folder:
        raise WrongCallError("name a folder for the mod, as in: cruor new-mod my_mod")
    folder = Path(options.folder)
    write_or_refuse(folder, starter_mod())
    file, typed = printable(str(folder / MOD_FILE)), as_typed(folder)
    print(_NEXT_STEPS.format(file=file, schema=SCHEMA_FILE, folder=typed, effect=EFFECT))
    return 0
