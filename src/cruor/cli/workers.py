"""The options that say where many runs are played."""

import argparse
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor

from cruor.cli.errors import CommandError

_SECONDS_BETWEEN_LOGGED_BARS = 30


def add_worker_options(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=positive, metavar="N", help="how many cores to use (default: all)"
    )
    where.add_argument(
        "--cluster", metavar="ADDRESS", help="use the Dask cluster whose scheduler is there"
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)


def spread(
    options: argparse.Namespace, total: int, unit: str, work: Callable[[Executor], Iterable[object]]
) -> BaseException | None:
    """Run the work on cores or a cluster, with a progress bar. Returns what stopped it early."""
    from tqdm import tqdm

    from cruor.tools.workers.executors import open_executor
    from cruor.tools.workers.supervisor import WorkersError

    pause = 0 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_BARS
    try:
        with (
            open_executor(options.jobs, options.cluster) as executor,
            tqdm(total=total, unit=unit, leave=False, delay=pause, mininterval=pause) as bar,
        ):
            for _ in work(executor):
                bar.update()
    except KeyboardInterrupt as interrupt:
        return interrupt
    except WorkersError as error:
        return CommandError(str(error))
    return None
