"""The options that bring mods and Python classes in, which several commands share."""

import argparse
import runpy
import traceback
from collections.abc import Iterable
from pathlib import Path

from cruor.cli.failure import CommandError
from cruor.rules.effects.effect import Effect


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        action="append",
        default=[],
        metavar="PATH",
        help="a mod's file or folder; give it again for each, in the order to load them",
    )


def add_classes_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--classes",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, so that mods can pick its Effect subclasses with 'class:'",
    )


def effect_classes(paths: Iterable[str]) -> list[type[Effect]]:
    return [found for path in paths for found in _classes_in(path)]


def _classes_in(path: str) -> list[type[Effect]]:
    if not Path(path).is_file():
        raise CommandError(f"{path}: there is no such file")
    try:
        names = runpy.run_path(path, run_name=Path(path).stem)
    except Exception as error:
        raise CommandError(describe_exception(error, [path]) or f"{path}: {error}") from error
    classes = [one for one in names.values() if isinstance(one, type) and issubclass(one, Effect)]
    if all(one.__module__.startswith("cruor.") for one in classes):
        raise CommandError(f"{path}: it defines no subclass of cruor.Effect")
    return classes


def describe_exception(error: BaseException, paths: Iterable[str]) -> str | None:
    """`path:line: what went wrong`, if the error came through one of these files."""
    files = set(paths)
    if isinstance(error, SyntaxError) and error.filename in files:
        return f"{error.filename}:{error.lineno}:{error.offset}: {error.msg}"
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename in files]
    if not frames:
        return None
    return f"{frames[-1].filename}:{frames[-1].lineno}: {type(error).__name__}: {error}"
