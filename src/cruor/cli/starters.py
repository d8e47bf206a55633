"""What `new-mod` and `new-game` share: writing a starter, and showing its path."""

from collections.abc import Mapping
from pathlib import Path

from cruor.cli.errors import CommandError
from cruor.games import game_ids
from cruor.games.yaml_games import is_path
from cruor.text.printable import printable
from cruor.tools.shell import command_line
from cruor.tools.starter import OccupiedError, write_starter


def write_or_refuse(folder: Path, texts: Mapping[str, str]) -> None:
    try:
        write_starter(folder, texts)
    except OccupiedError as error:
        problem = f"{error} is there already, so nothing was written. Name another folder."
        raise CommandError(problem) from error
    except OSError as error:
        raise CommandError(f"{folder}: it can't be written: {error.strerror}") from error


def as_typed(folder: Path) -> str:
    """The path as a shell needs it, and so that it isn't taken for an option or a game's id."""
    is_clear = is_path(str(folder), game_ids()) and not str(folder).startswith("-")
    return printable(command_line([str(folder) if is_clear else f"./{folder}"]))
