"""Loads Effect subclasses from Python files.

This runs the files, so it happens only when the user names them, and never at a mod's request.
"""

import linecache
import sys
import tokenize
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType

from cruor.content.yaml.errors import ContentError, Fault, Place, Source
from cruor.rules.effect import Effect


def effect_classes(paths: Iterable[str]) -> list[type[Effect]]:
    """Runs each file, and returns its Effect subclasses. Raises ContentError."""
    return [found for path in paths for found in classes_in(python_source(path))]


def python_source(path: str) -> Source:
    """Reads a Python file. Raises ContentError."""
    nowhere = Place(Source(path))
    if not Path(path).is_file():
        raise ContentError([Fault(nowhere, "there is no such file", "Check the path.")])
    try:
        with tokenize.open(path) as file:
            return Source(path, file.read())
    except (OSError, SyntaxError, UnicodeError) as error:
        raise ContentError([Fault(nowhere, f"it can't be read: {error}")]) from error


@cache
def classes_in(source: Source) -> tuple[type[Effect], ...]:
    """Runs Python source, and returns its Effect subclasses.

    It takes text because the file may be on another machine. Raises ContentError.
    """
    nowhere = Place(Source(source.path))
    module = ModuleType(f"<{source.path}>")
    module.__file__ = source.path
    # `dataclass` looks up a class's module in `sys.modules`.
    sys.modules[module.__name__] = module
    # This lets a traceback quote the source even if the file isn't on this machine.
    linecache.cache[source.path] = 0, None, source.text.splitlines(keepends=True), source.path
    try:
        exec(compile(source.text, source.path, "exec"), vars(module))
    except Exception as error:
        fault = fault_of(error, [source.path]) or Fault(nowhere, str(error))
        raise ContentError([fault]) from error
    names = vars(module).values()
    classes = tuple(one for one in names if isinstance(one, type) and issubclass(one, Effect))
    if all(one.__module__.startswith("cruor.") for one in classes):
        raise ContentError([Fault(nowhere, "it defines no subclass of cruor.Effect")])
    return classes


def fault_of(error: BaseException, paths: Iterable[str]) -> Fault | None:
    """Converts an exception to a fault at its line, if it passed through one of these files."""
    files = set(paths)
    if isinstance(error, SyntaxError) and error.filename in files:
        return Fault(_place(str(error.filename), error.lineno, error.offset), error.msg)
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename in files]
    if not frames:
        return None
    place = _place(frames[-1].filename, frames[-1].lineno, (frames[-1].colno or 0) + 1)
    return Fault(place, f"{type(error).__name__}: {error}")


def _place(path: str, line: int | None, column: int | None) -> Place:
    return Place(Source(path, "".join(linecache.getlines(path))), line or 1, column or 1)
