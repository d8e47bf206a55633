"""`cruor sim` on two cores beside one, from the command's start to its end."""

import os
import subprocess
import sys
import time

from benchmarks.measuring import Figure, Row, SkippedError, side_by_side
from benchmarks.terminals import environment, new_home

_RUNS = 40


def _seconds_with(jobs: int) -> float:
    command = [sys.executable, "-m", "cruor", "sim", f"--runs={_RUNS}", f"--jobs={jobs}", "--json"]
    with new_home() as home:
        start = time.perf_counter()
        subprocess.run(command, env=environment(home), check=True, capture_output=True)
        return time.perf_counter() - start


def _two_jobs() -> Figure:
    if (os.cpu_count() or 1) < 2:
        raise SkippedError("there is only one core")
    return side_by_side(lambda: _seconds_with(2), lambda: _seconds_with(1), rounds=2)


ROWS = [Row("sim", f"{_RUNS} runs of `sim` with two jobs, against one", 0.6, _two_jobs)]
