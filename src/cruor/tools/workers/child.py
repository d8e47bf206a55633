"""The supervised process. Tasks come on standard input, and answers go to standard output.

Standard error is its trail: a line for each note and, if it dies, where it was.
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

Note: TypeAlias = Callable[[object], None]
#: What tells a note from the other lines of the trail.
NOTE_MARK = "\x1e"
_INPUT, _OUTPUT, _ERROR = 0, 1, 2


def serve() -> None:
    collect_seldom()
    source, answers, trail = os.dup(_INPUT), os.fdopen(os.dup(_OUTPUT), "wb"), os.dup(_ERROR)
    # What a task prints would garble its answer, or pass for a sign of life.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (_INPUT, _OUTPUT, _ERROR):
        os.dup2(nowhere, stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(trail, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, trail, all_threads=False, chain=True)

    def note(entry: object) -> None:
        os.write(trail, f"{NOTE_MARK}{json.dumps(entry)}\n".encode())

    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(source, tasks), daemon=True).start()
    while True:
        try:
            function, task = pickle.loads(tasks.get())
            answer = pickle.dumps((True, function(task, note)))
        except BaseException:
            answer = pickle.dumps((False, traceback.format_exc()))
        answers.write(answer)
        answers.flush()


def _listen(source: int, tasks: SimpleQueue[bytes]) -> None:
    """In a thread of its own, so that the process ends with its parent even while a task hangs."""
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(source, "rb") as stream:
        while True:
            tasks.put(pickle.load(stream))
    os._exit(0)


if __name__ == "__main__":
    serve()
