"""Calls a function in a child process, and recovers if it crashes or hangs.

A process pool can't do this: it has no way to end one task that hangs, and the death of one worker
breaks the whole pool.
"""

import json
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from typing import Any, TypeVar, cast

from cruor.tools.workers import child
from cruor.tools.workers.child import NOTE_MARK, Note

T = TypeVar("T")
A = TypeVar("A")
_POLL_SECONDS = 0.25
_SECONDS_TO_EXIT = 2
_of_thread = threading.local()


class WorkersError(Exception):
    """A process can't be started, or a cluster can't be used. The message says why."""


class LostError(Exception):
    """A supervised function raised an exception, hung, or killed its process."""

    def __init__(self, notes: list[Any], details: str, *, has_hung: bool) -> None:
        super().__init__(details)
        self.notes = notes
        #: A traceback, where there is one. Its last line says what happened.
        self.details = details
        self.has_hung = has_hung


def supervised(function: Callable[[T, Note], A], task: T, timeout: float) -> A:
    """Returns `function(task, note)`, run in this thread's child process. Raises LostError.

    The function reports progress by calling `note` with plain data, and the notes survive a crash.
    After its first note, it counts as hung if it makes no other for `timeout` seconds.
    """
    if not hasattr(_of_thread, "supervisor"):
        Supervisor().serve_this_thread()
    return cast(A, _of_thread.supervisor.call(function, task, timeout))


class Supervisor:
    """Keeps one child process for each thread, reuses it, and replaces it after a failure."""

    def __init__(self) -> None:
        self._children: dict[int, _Child] = {}
        self._is_shut_down = False
        self._lock = threading.Lock()

    def serve_this_thread(self) -> None:
        _of_thread.supervisor = self

    def call(self, function: Callable[[T, Note], A], task: T, timeout: float) -> A:
        thread = threading.get_ident()
        with self._lock:
            if self._is_shut_down:
                raise CancelledError
            try:
                worker = self._children[thread] = self._children.get(thread) or _Child()
            except OSError as error:
                raise WorkersError(f"a worker process can't be started: {error}") from error
        try:
            return worker.call(function, task, timeout)
        except LostError:
            with self._lock:
                self._children.pop(thread).close()
            raise

    def shut_down(self) -> None:
        """Kills the running tasks, and refuses new ones."""
        with self._lock:
            self._is_shut_down = True
            for worker in self._children.values():
                worker.process.kill()
                worker.process.wait()


class _Child:
    def __init__(self) -> None:
        with ExitStack() as undo:
            # A file and not a pipe, so that writing a note never blocks, or wakes a reader.
            self._log = undo.enter_context(tempfile.TemporaryFile(buffering=0))
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", child.__name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                # A process group of its own, so that only the parent receives Ctrl-C.
                process_group=0,
            )
            undo.enter_context(suppress(OSError))
            undo.enter_context(self.process)
            undo.callback(self.process.kill)
            self.close = weakref.finalize(self, undo.pop_all().close)
        self._has_hung = False

    def call(self, function: Callable[[T, Note], A], task: T, timeout: float) -> A:
        tasks, results = self.process.stdin, self.process.stdout
        assert tasks is not None
        assert results is not None
        self._log.seek(0)
        self._log.truncate()
        finished = threading.Event()
        watchdog = threading.Thread(target=self._watch, args=(finished, timeout), daemon=True)
        watchdog.start()
        try:
            pickle.dump(pickle.dumps((function, task)), tasks)
            tasks.flush()
            has_result, result = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            has_result, result = False, f"the process ended with status {self.process.wait()}"
        finally:
            finished.set()
            watchdog.join()
        if self._has_hung:
            raise self._error(f"nothing happened for {timeout:g} s")
        if not has_result:
            raise self._error(result)
        return cast(A, result)

    def _watch(self, finished: threading.Event, timeout: float) -> None:
        # Count polls instead of reading a clock, so that time spent suspended is not a hang.
        last_size, silence = 0, 0.0
        while not finished.wait(_POLL_SECONDS):
            size = os.fstat(self._log.fileno()).st_size
            silence = silence + _POLL_SECONDS if 0 < size == last_size else 0
            last_size = size
            if silence >= timeout:
                self._has_hung = True
                self.process.terminate()
                if not finished.wait(_SECONDS_TO_EXIT):
                    self.process.kill()
                return

    def _error(self, ending: str) -> LostError:
        self._log.seek(0)
        notes, details = [], []
        for line in self._log.read().decode(errors="replace").split("\n")[:-1]:
            words, _, note = line.partition(NOTE_MARK)
            notes += [json.loads(note)] if note else []
            details += [words] if words else []
        return LostError(notes, "\n".join([*details, ending.rstrip()]), has_hung=self._has_hung)
