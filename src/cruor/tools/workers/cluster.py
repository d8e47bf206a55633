"""A Dask cluster as an executor. Dask is an optional extra."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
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
    # Closing the client cancels whatever it has left on the cluster.
    with client:
        _check_workers(client, address)
        try:
            yield client.get_executor(pure=False)
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            raise WorkersError(f"the cluster at '{address}' was lost: {error!r}") from error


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
