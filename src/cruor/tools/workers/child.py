"""The child process of a `Supervisor`.

It reads pickled tasks from standard input, and writes pickled results to standard output. Standard
error is its log: a line for each progress note and, if it dies, a traceback.
"""

import faulthandler
import json
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TypeAlias

from cruor.runs.garbage import collect_seldom

#: Reports a task's progress to the supervisor. It takes any JSON data.
Note: TypeAlias = Callable[[object], None]
#: The prefix that distinguishes a note from the other lines of the log.
NOTE_MARK = "\x1e"
_INPUT, _OUTPUT, _ERROR = 0, 1, 2


def serve() -> None:
    collect_seldom()
    source, results, log = os.dup(_INPUT), os.fdopen(os.dup(_OUTPUT), "wb"), os.dup(_ERROR)
    # Discard what a task prints. It would corrupt the result, or be mistaken for progress.
    devnull = os.open(os.devnull, os.O_RDWR)
    for stream in (_INPUT, _OUTPUT, _ERROR):
        os.dup2(devnull, stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(log, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, log, all_threads=False, chain=True)

    def note(entry: object) -> None:
        os.write(log, f"{NOTE_MARK}{json.dumps(entry)}\n".encode())

    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_tasks, args=(source, tasks), daemon=True).start()
    while True:
        try:
            function, task = pickle.loads(tasks.get())
            result = pickle.dumps((True, function(task, note)))
        except BaseException:
            result = pickle.dumps((False, traceback.format_exc()))
        results.write(result)
        results.flush()


def _read_tasks(source: int, tasks: SimpleQueue[bytes]) -> None:
    """Queues incoming tasks, and exits when the parent closes the pipe.

    It has its own thread, so that this works even while a task hangs.
    """
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(source, "rb") as stream:
        while True:
            tasks.put(pickle.load(stream))
    os._exit(0)


if __name__ == "__main__":
    serve()
