"""The options that bring mods and Python classes in, which several commands share."""

import argparse
import tokenize
from collections.abc import Iterable

from cruor.content.faults import Source
from cruor.tools.classes import effect_classes, fault_of

__all__ = [
    "add_classes_option",
    "add_mod_option",
    "describe_exception",
    "effect_classes",
    "python_source",
]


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


def python_source(path: str) -> Source:
    """A file of classes as text, to send to a worker."""
    with tokenize.open(path) as file:
        return Source(path, file.read())


def describe_exception(error: BaseException, paths: Iterable[str]) -> str | None:
    """`path:line:column: what went wrong`, if the error came through one of these files."""
    fault = fault_of(error, paths)
    return None if fault is None else fault.headline
