"""Files on disk. Each is written whole or not at all, and is checked when it is read."""

import errno
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

import msgspec

from cruor.rules.save import Data

MAX_BYTES = 1_000_000_000
T = TypeVar("T")
#: Turns the data of one format into that of the next.
Migration: TypeAlias = Callable[[Data], Data]


class RunFileError(Exception):
    """A save, a replay or a score file can't be used. The message says where, and why."""


class DamagedError(RunFileError):
    """The file's contents are invalid."""


class LaterFormatError(RunFileError):
    """A later release wrote it."""


def read_file(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise RunFileError(f"{path}: this is not a plain file")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > MAX_BYTES:
                raise DamagedError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
            return file.read(size)
    except OSError as error:
        raise RunFileError(f"{path}: it can't be read: {error.strerror}") from error


def write_file(path: Path, raw: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write a file atomically. On failure it raises OSError, and the old file is unchanged."""
    check_size(len(raw))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as is not None and path.exists():
            path.replace(keep_old_as)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def check_size(size: int) -> None:
    """Raises OSError for a file that `read_file` would refuse."""
    if size > MAX_BYTES:
        raise OSError(errno.EFBIG, f"a file would be larger than {MAX_BYTES:,} bytes")


def free_name(path: Path) -> Path:
    """`name-1`, or the first number after it that nothing has."""
    number = 1
    while (free := path.with_stem(f"{path.stem}-{number}")).exists():
        number += 1
    return free


def to_line(data: Data) -> bytes:
    """Raises DamagedError for a number that `parse` would refuse, such as infinity."""
    try:
        return json.dumps(data, separators=(",", ":"), allow_nan=False).encode() + b"\n"
    except ValueError as error:
        raise DamagedError(f"it holds a number that can't be stored: {error}") from error


def parse(raw: bytes) -> Data:
    try:
        # `int` refuses NaN and Infinity, which Python would otherwise accept in JSON.
        data = json.loads(raw, parse_constant=int)
    except (ValueError, RecursionError) as error:
        raise ValueError("it is cut off, or is not JSON") from error
    if not isinstance(data, dict):
        raise ValueError("it is not a JSON object")
    return data


@contextmanager
def reading(place: object, what: str) -> Iterator[None]:
    """Turn any error about invalid data into a RunFileError that names the place."""
    try:
        yield
    except (msgspec.ValidationError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise DamagedError(f"{place}: the {what} is damaged: {error}") from error
    except LaterFormatError as error:
        problem = f"this {what} is from a later version of Cruor ({error})"
        raise LaterFormatError(f"{place}: {problem}") from None


def format_after(migrations: Sequence[Migration]) -> int:
    """A format's number is one more than the migrations that lead to it."""
    return len(migrations) + 1


class _Versioned(msgspec.Struct):
    format: int


def pending_migrations(data: Data, migrations: Sequence[Migration]) -> Sequence[Migration]:
    """Returns the migrations that lead from the data's `format` to the current one."""
    found, latest = msgspec.convert(data, _Versioned).format, format_after(migrations)
    if found > latest:
        raise LaterFormatError(f"it has format {found}, and this one reads up to {latest}")
    if found < 1:
        raise ValueError(f"there is no format {found}")
    return migrations[found - 1 :]


def migrate(data: Data, pending: Sequence[Migration]) -> Data:
    for migration in pending:
        data = migration(data)
    return data


@contextmanager
def locked(path: Path, *, wait: bool) -> Iterator[None]:
    """Hold a lock file. Raises BlockingIOError if it is held elsewhere and `wait` is false."""
    # Imported here because it is slow to import, and most commands take no lock.
    from filelock import FileLock, Timeout

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path, thread_local=False)
    try:
        held = lock.acquire(blocking=wait)
    except Timeout as error:
        raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error
    with held:
        yield


def read_document(path: Path, migrations: list[Migration]) -> Data:
    """Read a JSON file, and migrate it to the current format."""
    data = parse(read_file(path))
    return migrate(data, pending_migrations(data, migrations))


@contextmanager
def rewriting(path: Path, read: Callable[[], T]) -> Iterator[tuple[T, Path | None]]:
    """Lock a file for an update. Yields its contents, and where it was moved if it was damaged.

    `read` must accept a missing file.
    """
    with locked(path.with_name(".lock"), wait=True):
        aside = None
        try:
            held = read()
        except DamagedError:
            aside = path.rename(free_name(path.with_suffix(".damaged")))
            held = read()
        yield held, aside
