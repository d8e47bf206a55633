"""A Dask cluster as an executor. Dask is an optional extra."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any

from cruor.tools.workers.errors import WorkersError

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60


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
    """Dask logs a traceback for each task that is cancelled, and for each try at reconnecting."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _check_workers(client: Any, address: str) -> None:
    """Another release would play other runs from the same seeds."""
    try:
        client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
    except TimeoutError as error:
        raise WorkersError(f"the cluster at '{address}' has no workers") from error
    ours = version("cruor")
    for worker, theirs in client.run(version, "cruor", on_error="return").items():
        if theirs != ours:
            found = f"Cruor {theirs}" if isinstance(theirs, str) else "no Cruor"
            raise WorkersError(f"the worker at {worker} has {found}. Install Cruor {ours} there.")
