"""Executors that run tasks in processes on this machine, or on a Dask cluster."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.metadata import version
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from cruor.tools.workers.supervisor import Supervisor, WorkersError

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60

T = TypeVar("T")
A = TypeVar("A")
#: The most tasks submitted at once. It keeps a large cluster busy, and bounds memory use.
_MOST_PENDING = 2000


@contextmanager
def cluster_executor(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError as error:
        raise WorkersError(
            "--cluster needs Dask. Install it with: pip install 'cruor[cluster]'"
        ) from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise WorkersError(f"no Dask scheduler answers at '{address}': {error}") from error
    with _without_logs():
        try:
            _check_workers(client, address)
            yield client.get_executor(pure=False)
        except Exception as error:
            if client.status != "running" or isinstance(error, CancelledError | dask.KilledWorker):
                raise WorkersError(f"the cluster at '{address}' was lost") from error
            raise
        finally:
            # This cancels what is left on the cluster. With the scheduler gone, it can fail.
            with suppress(Exception):
                client.close()


@contextmanager
def _without_logs() -> Iterator[None]:
    """Disables logging. Dask logs a traceback for each cancelled task and each reconnection."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _check_workers(client: Any, address: str) -> None:
    """Requires workers with this release of Cruor, as another would play different runs."""
    try:
        client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
    except TimeoutError as error:
        raise WorkersError(f"the cluster at '{address}' has no workers") from error
    ours = version("cruor")
    for worker, theirs in client.run(version, "cruor", on_error="return").items():
        if theirs != ours:
            found = f"Cruor {theirs}" if isinstance(theirs, str) else "no Cruor"
            raise WorkersError(f"the worker at {worker} has {found}. Install Cruor {ours} there.")


def open_executor(jobs: int | None, cluster: str | None) -> AbstractContextManager[Executor]:
    """Returns an executor for the Dask cluster at an address, or else for local cores.

    `jobs` limits the number of cores; None uses them all.
    """
    if cluster is not None:
        return cluster_executor(cluster)
    # More processes than cores would only take memory.
    return _local_executor(min(jobs or _cores(), _cores()))


def as_finished(
    executor: Executor, function: Callable[[T], A], tasks: Iterable[T]
) -> Iterator[tuple[T, A]]:
    """Runs the tasks, and yields each with its result in the order in which they finish."""
    waiting = iter(tasks)
    pending: dict[Future[A], T] = {}
    # `futures.wait` is avoided: it locks every future in turn, and Ctrl-C can leave some locked.
    finished: SimpleQueue[Future[A]] = SimpleQueue()
    while True:
        for task in islice(waiting, _MOST_PENDING - len(pending)):
            future = executor.submit(function, task)
            pending[future] = task
            future.add_done_callback(finished.put)
        if not pending:
            return
        try:
            # On Windows, Ctrl-C can't interrupt a wait that has no timeout.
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
        supervisor.shut_down()
        executor.shutdown()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
