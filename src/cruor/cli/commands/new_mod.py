"""Write a working mod with tests, to start from."""

import argparse
from pathlib import Path

from cruor.cli.errors import CommandError, WrongCallError
from cruor.text.printable import printable
from cruor.tools.shell import command_line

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
    # Imported only now, because the format of tests brings numpy and tcod with it.
    from cruor.tools.starter import EFFECT, MOD_FILE, SCHEMA_FILE, OccupiedError, write_starter

    if not options.folder:
        raise WrongCallError("name a folder for the mod, as in: cruor new-mod my_mod")
    folder = Path(options.folder)
    try:
        write_starter(folder)
    except OccupiedError as error:
        problem = f"{error} is there already, so nothing was written. Name another folder."
        raise CommandError(problem) from error
    except OSError as error:
        raise CommandError(f"{folder}: it can't be written: {error.strerror}") from error
    file, typed = printable(str(folder / MOD_FILE)), printable(_as_typed(folder))
    print(_NEXT_STEPS.format(file=file, schema=SCHEMA_FILE, folder=typed, effect=EFFECT))
    return 0


def _as_typed(folder: Path) -> str:
    """The path as a shell needs it, and so that it isn't taken for an option."""
    path = f"./{folder}" if str(folder).startswith("-") else str(folder)
    return command_line([path])
