"""What `duel` and `tournament` share: their options, and finding the pilots that they name."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cruor.cli.errors import WrongCallError
from cruor.cli.language import add_language_option, choose_language
from cruor.cli.mods import add_classes_option, add_mod_option, load_named
from cruor.cli.workers import positive
from cruor.content.content import Content
from cruor.content.yaml.errors import ContentError, Fault
from cruor.games.arena.pilot_files import bundled_pilot, ladder, plain_name, read_pilot
from cruor.games.arena.schema import MAX_CYCLES, SUFFIX
from cruor.rules.errors import suggest
from cruor.runs.folders import Folders
from cruor.runs.notices import reason_for
from cruor.text.catalog import Text

if TYPE_CHECKING:
    from cruor.tools.tournament.matches import Entrant

PILOT_HELP = f"a file (*{SUFFIX}), or a bundled pilot's name"


def add_duel_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"The bundled pilots, the weakest first: {', '.join(ladder().order)}."
    add = parser.add_argument
    add("--cycles", type=_cycles, metavar="N", help="a round's length; a second has 50")
    add_language_option(parser)
    add_mod_option(parser)
    add_classes_option(parser)
    add("--json", action="store_true", help="print the result as JSON")


def _cycles(text: str) -> int:
    if positive(text) > MAX_CYCLES:
        raise argparse.ArgumentTypeError(f"a round has {MAX_CYCLES} cycles at most")
    return int(text)


def content_from(options: argparse.Namespace) -> tuple[Content, Text]:
    content = load_named(options, "arena").content()
    return content, content.text(choose_language(options.lang, content.languages))


def entrants_from(arguments: Sequence[str], text: Text) -> list[Entrant]:
    """Raises ContentError with the faults of every file that has no good version."""
    from cruor.tools.tournament.matches import Entrant

    fatal: list[Fault] = []
    texts = {argument: _text_of(argument, text, fatal) for argument in dict.fromkeys(arguments)}
    if fatal:
        raise ContentError(fatal)
    return [
        Entrant(name, texts[one]) for name, one in zip(_names(arguments), arguments, strict=True)
    ]


def _text_of(argument: str, text: Text, fatal: list[Fault]) -> str:
    if argument in ladder().order:
        return bundled_pilot(argument).text
    file, folders = Path(argument), Folders.of_user()
    is_there = os.path.lexists(file)
    if not is_there and argument == file.stem:
        known = [*ladder().order, *(one.name for one in Path().glob(f"*{SUFFIX}"))]
        raise WrongCallError(f"unknown pilot '{argument}'. {suggest(argument, known)}")
    with suppress(OSError):
        if file.is_dir():
            raise WrongCallError(f"{argument} is a folder. Name its pilots: {file / f'*{SUFFIX}'}")
    reading = read_pilot(file, folders)
    # A missing file is probably a typing error, which the last good copy would hide.
    if reading.pilot is None or not is_there:
        fatal += reading.faults
        return ""
    _warn(*reading.faults)
    if not reading.is_sound:
        _warn(text("arena.fallback", path=argument))
    if reading.failure is not None:
        reason = reason_for(reading.failure)
        _warn(text("arena.unremembered", path=str(folders.last_good), reason=reason))
    return reading.pilot.text


def _names(arguments: Sequence[str]) -> list[str]:
    """Each file's stem; or its folder and name if that isn't enough, and a number if neither is."""
    stems = [Path(one).stem for one in set(arguments)]
    names: list[str] = []
    for argument in arguments:
        stem = Path(argument).stem
        name = base = plain_name(stem if stems.count(stem) == 1 else _with_folder(argument))
        number = 1
        while name in names:
            number += 1
            name = f"{base} ({number})"
        names.append(name)
    return names


def _with_folder(argument: str) -> str:
    """Returns `folder/file`.

    Replays hold this name, so it omits the full path and the user's name.
    """
    file = Path(argument)
    is_home = file.parent.name == Path.home().name
    return Path("~" if is_home else file.parent.name, file.name).as_posix()


def _warn(*warnings: object) -> None:
    for warning in warnings:
        print(warning, file=sys.stderr)
