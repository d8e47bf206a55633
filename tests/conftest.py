import os
import textwrap
from functools import cache

import pytest
from hypothesis import settings

import cruor
from cruor.rules import bundled
from tests.support.shared_content import bundled_content, forget_mods, share_content

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.pluginmanager.import_plugin("tests.support.garbage")
    config.pluginmanager.import_plugin("tests.support.small_dungeon")
    # Or NumPy starts threads in each child process, which takes a tenth of a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    config.addinivalue_line("markers", "posix: it needs what Windows lacks, and is skipped there")
    config.addinivalue_line("markers", "core: its mods need no game, so they load much sooner")
    config.addinivalue_line("markers", "first: it is long, and other cores would wait for its end")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("it needs POSIX")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders, or depends on their language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CRUOR_HOME", str(folder))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    return folder


@pytest.fixture(autouse=True)
def no_links_on_windows(monkeypatch):
    """Windows lets few users make a symbolic link, so a test that makes one is skipped there."""
    if os.name != "posix":
        monkeypatch.setattr("pathlib.Path.symlink_to", lambda *_: pytest.skip("it needs POSIX"))


@pytest.fixture(autouse=True)
def shared_content(monkeypatch, request):
    share_content(monkeypatch)
    yield
    if "fixed_mod" not in request.fixturenames:
        forget_mods()


@pytest.fixture(scope="session")
def content():
    return bundled_content()


@pytest.fixture
def log(content):
    return cruor.Log(content.text("en"))


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


@pytest.fixture
def write_mod(tmp_path):
    return lambda text, name="mod.yaml": _write(tmp_path / name, text)


@pytest.fixture(scope="session")
def fixed_mod(tmp_path_factory):
    """A mod that no test may change. One text has one path, so commands can share its loading."""
    return cache(lambda text: _write(tmp_path_factory.mktemp("fixed") / "mod.yaml", text))


@pytest.fixture
def modded(write_mod, request):
    usual = {"game": "core"} if request.node.get_closest_marker("core") else {}
    return lambda text, **options: cruor.load_content(mods=[write_mod(text)], **usual | options)


@pytest.fixture(scope="module")
def shared_mod(fixed_mod):
    """Like `modded`, but the tests of a module that give the same text get the same content."""

    # The folder is part of the key, since `small_dungeon` replaces it.
    @cache
    def load(data_folder, text, **options):
        return cruor.load_content(mods=[fixed_mod(text)], **options)

    return lambda text, **options: load(bundled.DATA, text, **options)


@pytest.fixture
def faults_of(modded):
    def faults(text, **options):
        with pytest.raises(cruor.ContentError) as caught:
            modded(text, **options)
        return caught.value.faults

    return faults
