"""What the user is told of an exception that nothing expected."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cruor.release import VERSION
from cruor.runs.folders import Folders
from cruor.text.printable import printable
from cruor.tools.classes import fault_of


def explain(error: Exception, class_files: list[str]) -> str:
    """The line of the user's own code that raised it; or else where our bug's report is."""
    if fault := fault_of(error, class_files):
        return fault.headline
    summary = printable(f"{type(error).__name__}: {error}")[:200]
    path = _write_report(error)
    where = "No report could be written." if path is None else f"The report is at {path}"
    return f"cruor: a bug in Cruor has stopped it ({summary}).\n{where}"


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
