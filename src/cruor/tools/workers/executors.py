"""Where tasks run. Each gets a thread, which hands the work to a process through `supervised`."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TypeVar

from cruor.tools.workers.cluster import cluster_executor
from cruor.tools.workers.supervisor import Supervisor

T = TypeVar("T")
A = TypeVar("A")
#: Enough to keep a large cluster busy, while a million tasks never wait in memory.
_MOST_PENDING = 2000


def open_executor(jobs: int | None, cluster: str | None) -> AbstractContextManager[Executor]:
    """The Dask cluster at that address; or else so many of this machine's cores, or all."""
    if cluster is not None:
        return cluster_executor(cluster)
    # More processes than cores would only take memory.
    return _local_executor(min(jobs or _cores(), _cores()))


def as_finished(
    executor: Executor, function: Callable[[T], A], tasks: Iterable[T]
) -> Iterator[tuple[T, A]]:
    """Each task with its answer, in the order in which they finish."""
    waiting = iter(tasks)
    pending: dict[Future[A], T] = {}
    # Not futures.wait: it locks every future in turn, and a Ctrl-C in there leaves some locked.
    finished: SimpleQueue[Future[A]] = SimpleQueue()
    while True:
        for task in islice(waiting, _MOST_PENDING - len(pending)):
            future = executor.submit(function, task)
            pending[future] = task
            future.add_done_callback(finished.put)
        if not pending:
            return
        try:
            # Without a timeout, Windows wouldn't let Ctrl-C in.
            future = finished.get(timeout=1)
        except Empty:
            continue
        yield pending.pop(future), future.result()


@contextmanager
def _local_executor(jobs: int) -> Iterator[Executor]:
    supervisor = Supervisor()
    executor = ThreadPoolExecutor(jobs, initializer=supervisor.serve_this_thread)
    try:
        yield executor
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
        supervisor.dismiss()
        executor.shutdown()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
