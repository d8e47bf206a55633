"""Reads the files of a zip in place. Nothing is ever extracted to disk."""

import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from cruor.content.yaml.errors import Faults, Place, Source

_ENCRYPTED, _UTF_8 = 0x1, 0x800
#: Only these can be unpacked a little at a time, and so within a limit on size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_AGAIN = "Make the zip again"


def files_in_zip(
    path: Path, is_wanted: Callable[[list[str]], bool], most_bytes: int, faults: Faults
) -> Iterator[tuple[list[str], bytes]]:
    """Yields each wanted file's path, as a list of names, and its first `most_bytes` bytes."""
    try:
        with zipfile.ZipFile(path) as archive:
            seen: set[str] = set()
            for entry in archive.infolist():
                name = _name_of(entry)
                parts = [part for part in name.split("/") if part not in ("", ".")]
                if ".." in parts or re.match("/|[A-Za-z]:/", name):
                    problem = f"'{name}' leads outside the zip"
                    faults.stop(Place(Source(str(path))), problem, f"{_AGAIN} from one folder.")
                elif parts and not name.endswith("/") and is_wanted(parts):
                    inner = "/".join(parts)
                    if obstacle := _obstacle(entry, is_repeat=inner in seen):
                        faults.stop(Place(Source(f"{path}/{inner}")), *obstacle)
                        return
                    seen.add(inner)
                    with archive.open(entry) as stream:
                        yield parts, stream.read(most_bytes)
    # Which of these a damaged zip raises depends on where the damage is.
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        problem = f"this is not a zip, or it is damaged ({str(error) or 'it ends too soon'})"
        faults.stop(Place(Source(str(path))), problem, f"{_AGAIN}, or download it again.")


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        # macOS writes UTF-8 and doesn't say so. A mod's files load in the order of their names.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _obstacle(entry: zipfile.ZipInfo, *, is_repeat: bool) -> tuple[str, str] | None:
    """Returns why an entry can't be read, and the cure."""
    if entry.flag_bits & _ENCRYPTED:
        return "this file is encrypted", f"{_AGAIN} with no password."
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "this is a link, which a zip can't follow", f"{_AGAIN} with the file itself."
    if entry.compress_type not in _METHODS:
        return "this file is compressed in an unusual way", f"{_AGAIN} with the method Deflate."
    return ("the zip holds this file twice", f"{_AGAIN}.") if is_repeat else None
