"""A pytest plugin that puts a small dungeon in the place of the bundled one.

The small one loads four times as fast. It is for tests of something else than the dungeon's
content, such as a command, or a mod of their own. Mark the test or its module `small_dungeon`. In a
marked module, a test still gets the bundled dungeon if it is marked `whole_dungeon`, or uses the
fixture `content`. A child process always gets the bundled one.
"""

import shutil
from pathlib import Path

import pytest

from cruor.rules import bundled


def pytest_configure(config):
    config.addinivalue_line("markers", "small_dungeon: it gets a dungeon that loads much sooner")
    config.addinivalue_line("markers", "whole_dungeon: an exception to its module's small_dungeon")


@pytest.fixture(scope="session")
def data_with_small_dungeon(tmp_path_factory):
    data = shutil.copytree(bundled.DATA, tmp_path_factory.mktemp("small") / "data")
    shutil.rmtree(data / "dungeon")
    (data / "dungeon").mkdir()
    shutil.copy(Path(__file__).with_suffix(".yaml"), data / "dungeon")
    return data


@pytest.fixture(autouse=True)
def small_dungeon_if_marked(request, monkeypatch):
    marker = request.node.get_closest_marker
    needs_whole = marker("whole_dungeon") or "content" in request.fixturenames
    if marker("small_dungeon") and not needs_whole:
        monkeypatch.setattr(bundled, "DATA", request.getfixturevalue("data_with_small_dungeon"))
