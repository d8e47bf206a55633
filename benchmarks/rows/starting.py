"""The real program's start, and its memory, beside those of the library that it draws with."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.measuring import Figure, Row, SkippedError, side_by_side
from benchmarks.terminals import PLAY, environment, new_home, running, seconds_to

_NEW_RUN = [*PLAY, "--new", "--seed", "1"]
#: Explore, fight and take the stairs for a while, and then open each screen.
_TOUR = [*"oo111111>\x1b" * 20, *"".join(f"{key}\x1b" for key in "?Eiecmx")]


def _import_tcod(home: Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import tcod"], env=environment(home), check=True)
    return time.perf_counter() - start


def _start() -> Figure:
    with new_home() as home:
        seconds_to(b"@", _NEW_RUN, home)  # It warms the caches.
        return side_by_side(
            lambda: seconds_to(b"@", _NEW_RUN, home), lambda: _import_tcod(home), pick=median
        )


def _peak_bytes(pid: int) -> int:
    """Not `ru_maxrss`, which a process inherits from the one that started it."""
    status = Path(f"/proc/{pid}/status")
    for line in status.read_text().splitlines() if status.exists() else ():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) * 1024
    raise SkippedError("this system doesn't tell a process's peak memory in /proc")


def _memory() -> Figure:
    with new_home() as home:
        with running([sys.executable, "-c", "import tcod; input('@')"], home) as terminal:
            terminal.wait_for(b"@")
            baseline = _peak_bytes(terminal.pid)
        with running(_NEW_RUN, home) as terminal:
            terminal.wait_for(b"@")
            for key in _TOUR:
                peak = _peak_bytes(terminal.pid)
                terminal.press(key, patience=0.1)
                if not (home / "saves/dungeon").exists():
                    break  # The hero has died, and another key would end the program.
            return Figure(max(peak, _peak_bytes(terminal.pid)), baseline, unit="bytes")


ROWS = [
    Row("start", "`cruor play` from its start to the map, against `import tcod`", 3, _start),
    Row("memory", "peak memory in a dungeon run, against `import tcod`", 3, _memory),
]
