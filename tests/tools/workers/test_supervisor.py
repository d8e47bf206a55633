import os
import time

import pytest

from cruor.tools.workers.executors import as_finished, open_executor
from cruor.tools.workers.supervisor import LostError, supervised


def behave(how, note):
    note(["about to", how])
    print("chatter")
    if how == "raise":
        raise ZeroDivisionError("no luck")
    if how == "exit":
        os._exit(7)
    while how == "spin":
        print("still here")
    if how == "sleep":
        time.sleep(3600)
    return os.getpid()


def outcome(how):
    try:
        return supervised(behave, how, 0.5 if how in ("spin", "sleep") else 600)
    except LostError as lost:
        return lost


@pytest.fixture
def call():
    with open_executor(1, None) as executor:
        yield lambda how: executor.submit(outcome, how).result()


def test_one_other_process_serves_task_after_task(call):
    assert call("answer") == call("answer") != os.getpid()


@pytest.mark.parametrize(
    ("how", "has_hung", "last_line"),
    [
        ("raise", False, "ZeroDivisionError: no luck"),
        ("exit", False, "the process ended with status 7"),
        ("spin", True, "nothing happened for 0.5 s"),
        ("sleep", True, "nothing happened for 0.5 s"),
    ],
)
def test_a_lost_task_leaves_its_notes_and_the_next_one_runs(call, how, has_hung, last_line):
    first = call("answer")
    lost = call(how)
    assert (lost.notes, lost.has_hung) == ([["about to", how]], has_hung)
    assert lost.details.splitlines()[-1] == last_line
    assert call("answer") not in (first, os.getpid())


@pytest.mark.skipif(os.name != "posix", reason="it takes a signal")
def test_a_hang_says_where_it_was(call):
    assert "in behave" in call("sleep").details


def test_leaving_the_executor_ends_its_processes():
    with open_executor(1, None) as executor:
        executor.submit(outcome, "answer").result()
        endless = executor.submit(supervised, behave, "sleep", 3600)
    assert endless.done()


def test_every_task_is_answered_however_many_there_are():
    with open_executor(2, None) as executor:
        assert dict(as_finished(executor, abs, range(-4500, 0))) == {n: -n for n in range(-4500, 0)}
