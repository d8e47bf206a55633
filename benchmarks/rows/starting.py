"""The real program's start, and its memory, beside those of the library that it draws with."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.measuring import Figure, Row, SkippedError, side_by_side
from benchmarks.terminals import PLAY, environment, new_home, running, seconds_to

_NEW_RUN = [*PLAY, "--new", "--seed", "1"]
#: It is for every game, as most small mods are, so it is checked in each.
_MOD = str(Path(__file__).parents[1] / "mods" / "frostbite.yaml")
#: Explore, fight and take the stairs for a while, and then open each screen.
_TOUR = [*"oo111111>\x1b" * 20, *"".join(f"{key}\x1b" for key in "?Eiecmx")]


def _seconds_to_end(command: Sequence[str], home: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, env=environment(home), check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def _beside_tcod(seconds: Callable[[Path], float]) -> Figure:
    with new_home() as home:
        seconds(home)  # It writes the bytecode, which an installed package has.
        baseline = partial(_seconds_to_end, [sys.executable, "-c", "import tcod"], home)
        return side_by_side(partial(seconds, home), baseline, pick=median)


def _start(game: str) -> Figure:
    return _beside_tcod(partial(seconds_to, b"@", [*_NEW_RUN, game]))


def _check() -> Figure:
    return _beside_tcod(partial(_seconds_to_end, [sys.executable, "-m", "cruor", "check", _MOD]))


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
    *(
        Row(
            f"start.{game}",
            f"`cruor play {game}` to the map, against `import tcod`",
            2,
            partial(_start, game),
        )
        for game in ("dungeon", "descent")
    ),
    Row(
        "start.check", "`cruor check` on a small mod with a test, against `import tcod`", 2, _check
    ),
    Row("memory", "peak memory in a dungeon run, against `import tcod`", 3, _memory),
]
