"""How a command fails: with a message for a known cause, or with a crash report."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cruor.games.installed import loaded_folders
from cruor.release import VERSION
from cruor.runs.folders import Folders
from cruor.runs.game import BrokenGameError
from cruor.text.printable import printable
from cruor.tools.classes import fault_of


class CommandError(Exception):
    """An error in a file or the environment. The message is shown, with no traceback."""

    status = 1


class WrongCallError(CommandError):
    """An error in the command's arguments."""

    status = 2


def explain(error: Exception, class_files: list[str]) -> str:
    """Returns a crash's message: the user's own line that raised, or the path of a bug report."""
    if fault := fault_of(error, class_files):
        return fault.headline
    if isinstance(error, BrokenGameError):
        return f"cruor: {printable(str(error))}"
    summary = printable(f"{type(error).__name__}: {error}")[:200]
    path = _write_report(error)
    where = "No report could be written." if path is None else f"The report is at {path}"
    files = [one.filename for one in traceback.extract_tb(error.__traceback__)]
    for id, folder in loaded_folders.items():
        own = [file for file in files if Path(file).is_relative_to(folder)]
        if fault := fault_of(error, own):
            return f"cruor: the game '{id}' has stopped.\n{fault}\n{where}"
    # A value that a game returned can cause an error later, outside the game's own code.
    others = "".join(f" or in the game '{id}'" for id in loaded_folders)
    return f"cruor: a bug in Cruor{others} has stopped it ({summary}).\n{where}"


def _write_report(error: Exception) -> Path | None:
    report = (
        f"Cruor {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )
    prefix = f"cruor-{datetime.now():%Y%m%d-%H%M%S}-"
    reports = Folders.of_user().reports
    with suppress(OSError):
        reports.mkdir(parents=True, exist_ok=True)
    # None is the system's temporary folder, which may be on another disk.
    for folder in (reports, None):
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(
                dir=folder, prefix=prefix, suffix=".txt", delete=False
            ) as file,
        ):
            file.write(report.encode(errors="replace"))
            file.flush()
            return Path(file.name)
    return None
