"""Report every fault in mods, games and scripts, each taken apart."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from cruor.cli.errors import WrongCallError
from cruor.cli.games import user_library
from cruor.cli.mods import add_classes_option, add_mod_option
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import is_hidden, read_mod
from cruor.runs.garbage import skip_collection_at_exit
from cruor.text.printable import printable
from cruor.tools.classes import effect_classes


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a mod, a game, a script or an installed game's id; with none, the bundled content",
    )
    add_mod_option(parser)
    add_classes_option(parser)


def configure(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument(
        "--together",
        action="store_true",
        help="load the mods as one set, and warn of what they do to each other",
    )


def run(options: argparse.Namespace) -> int:
    from cruor.tools.checking import check_path, check_together

    skip_collection_at_exit()
    classes, library = effect_classes(options.classes), user_library()
    if options.together:
        if not options.paths:
            raise WrongCallError("name the mods, as in: cruor check --together one.yaml other.zip")
        paths = [*options.mod, *filter(None, chosen(options.paths))]
        name = f"{count(len(paths), 'mod')} together"
        return _report(name, check_together(paths, classes, library))
    return max(
        _report(title(path), check_path(path, classes, options.mod, library))
        for path in chosen(options.paths)
    )


def _report(name: str, faults: Faults) -> int:
    for fault in faults:
        print(fault)
    counts = [count(len(faults.errors), "fault")]
    counts += [count(len(faults.warnings), "warning")] if faults.warnings else []
    print(f"{name}: {', '.join(counts)}")
    return int(bool(faults.errors))


def chosen(paths: list[str]) -> Sequence[str | None]:
    """Drop the editors' backup files that a shell's * matches. None means the bundled content."""
    if not paths:
        return [None]
    return [path for path in paths if not is_hidden(Path(path).resolve().name)] or paths


def title(path: str | None) -> str:
    """The mod's path, with the name and version in its header if it has one."""
    if path is None:
        return "the bundled content"
    header = read_mod(path, Faults()).header
    known_as = f"{header.name} {header.version}".strip()
    return printable(f"{path} ({known_as})" if known_as else path)


def count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
