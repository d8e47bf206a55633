"""A small file of JSON that is read whole, and rewritten whole under a lock."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from cruor.rules.codec import Data
from cruor.runs.locks import Lock
from cruor.runs.storage import (
    DamagedError,
    Migration,
    format_of,
    free_name,
    migrate,
    parse,
    read_file,
)

T = TypeVar("T")


def read_document(path: Path, migrations: list[Migration]) -> Data:
    """In today's format."""
    data = parse(read_file(path))
    return migrate(data, format_of(data, migrations), migrations)


@contextmanager
def rewriting(path: Path, read: Callable[[], T]) -> Iterator[tuple[T, Path | None]]:
    """What it holds, and where it was set aside if it was damaged. `read` takes a missing file."""
    with closing(Lock(path.with_name(".lock"), wait=True)):
        aside = None
        try:
            held = read()
        except DamagedError:
            aside = path.rename(free_name(path.with_suffix(".damaged")))
            held = read()
        yield held, aside
