"""Brings in a student's Effect subclasses. Only the person who runs a command can ask for this."""

import linecache
import runpy
import traceback
from collections.abc import Iterable
from pathlib import Path

from cruor.content.faults import ContentError, Fault, Place, Source
from cruor.rules.effects.effect import Effect


def effect_classes(paths: Iterable[str]) -> list[type[Effect]]:
    """Run each file, and answer its subclasses. Raises ContentError."""
    return [found for path in paths for found in _classes_in(path)]


def _classes_in(path: str) -> list[type[Effect]]:
    nowhere = Place(Source(path))
    if not Path(path).is_file():
        raise ContentError([Fault(nowhere, "there is no such file", "Check the path.")])
    try:
        names = runpy.run_path(path, run_name=Path(path).stem)
    except Exception as error:
        raise ContentError([fault_of(error, [path]) or Fault(nowhere, str(error))]) from error
    classes = [one for one in names.values() if isinstance(one, type) and issubclass(one, Effect)]
    if all(one.__module__.startswith("cruor.") for one in classes):
        raise ContentError([Fault(nowhere, "it defines no subclass of cruor.Effect")])
    return classes


def fault_of(error: BaseException, paths: Iterable[str]) -> Fault | None:
    """The error at its line, if it came through one of these files."""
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
