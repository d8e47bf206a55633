"""Handles the differences between POSIX and Windows shells: quoting, wildcards and pipes."""

import errno
import glob
import io
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

#: Matches a word that needs no quotes in either cmd or PowerShell.
_PLAIN_ON_WINDOWS = re.compile(r"[\w+:./\\-]+")
#: The options that are repeated for each file, and those whose value is not a path.
_REPEATED_OPTIONS, _TEXT_OPTIONS = ("--mod", "--classes"), ("--name", "--do")


def command_line(words: Iterable[str]) -> str:
    """Joins words into a command line, quoted for this system's shell."""
    if sys.platform == "win32":
        return " ".join(map(_quoted_for_windows, words))
    return shlex.join(words)


def _quoted_for_windows(word: str) -> str:
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # Backslashes are doubled only before a quote, which includes the closing one.
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '\\"')
    return f'"{escaped}"'


def expand_wildcards(arguments: Sequence[str]) -> Iterator[str]:
    """Replaces patterns with `*` or `?` by the matching paths, as Windows shells don't."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        option, value = before, argument
        if argument.startswith("--"):
            option, _, value = argument.partition("=")
        paths = []
        if option not in _TEXT_OPTIONS and re.search("[*?]", value):
            # Brackets are not wildcards on Windows, and folder names often contain them.
            paths = sorted(glob.glob(value.replace("[", "[[]")))  # noqa: PTH207
        first, *others = paths or [value]
        yield argument.removesuffix(value) + first
        for path in others:
            yield from (option, path) if option in _REPEATED_OPTIONS else (path,)


def prepare_streams() -> None:
    """Write pipes and files in UTF-8, and have a closed pipe raise BrokenPipeError everywhere."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
        stream.reconfigure(encoding=stream.encoding if is_settled else "utf-8", errors="replace")
        if (
            sys.platform == "win32"
            and stream is getattr(sys, f"__{name}__")
            and not stream.isatty()
        ):
            pipe = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
            by_line = stream.line_buffering or stream.write_through
            setattr(sys, name, io.TextIOWrapper(pipe, stream.encoding, "replace", None, by_line))


class _WindowsPipe(io.FileIO):
    """Raises BrokenPipeError for a closed pipe, which Windows reports as EINVAL."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise
