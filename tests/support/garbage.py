"""A pytest plugin that runs the garbage collector between tests, and not during them.

Tests load much content, and drop it when they end. Left to itself, the collector passes over that
content several times while it is still in use, which takes a fifth of the suite's time.
"""

import gc

import pytest

#: More than most tests make.
OBJECTS_BETWEEN_COLLECTIONS = 400_000


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()


def pytest_runtest_setup():
    gc.collect(generation=0)


@pytest.fixture(autouse=True, scope="module")
def garbage_of_the_last_module():
    """What outlives a module is a cache or a session's fixture, and needs no further passes."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def own_collector(monkeypatch):
    """A command tunes the collector for its process, which here is every later test's too."""
    monkeypatch.setattr(gc, "set_threshold", lambda *thresholds: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
