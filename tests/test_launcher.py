"""scripts/launch.py, with pip left out. CI runs the real thing."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts" / "launch.py"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("launch", SCRIPT)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(module, "CHECKOUT", tmp_path)
    return module


@pytest.fixture
def environment(launch, monkeypatch):
    made = launch.Environment("play", ".", ("tcod",))
    made.builds = 0

    def pretend(command, cure):
        made.builds += "venv" in command
        for folder in ("lib/python3/site-packages/tcod", "Lib/site-packages/tcod", made.python):
            (made.folder / folder).mkdir(parents=True, exist_ok=True)

    monkeypatch.setattr(launch, "step", pretend)
    made.prepare()
    return made


def test_a_finished_environment_is_used_again(environment):
    environment.prepare()
    assert environment.builds == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda made: made.stamp.unlink(),
        lambda made: shutil.rmtree(made.python.parent),
        lambda made: [shutil.rmtree(one) for one in list(made.folder.rglob("tcod"))],
        lambda made: (made.folder.parent.parent / "pyproject.toml").write_text("second"),
    ],
    ids=["half-made", "no python", "no package", "out of date"],
)
def test_a_spoilt_environment_is_made_again(environment, spoil):
    spoil(environment)
    environment.prepare()
    assert (environment.builds, environment.is_ready()) == (2, True)


@pytest.mark.posix
def test_a_failure_names_the_cure(launch, monkeypatch, capfd):
    monkeypatch.setattr("sys.executable", shutil.which("false"))
    monkeypatch.setattr("sys.argv", ["launch.py", "play"])
    assert launch.main() == 1
    assert "apt install python3-venv" in capfd.readouterr().err


def test_a_second_launcher_finds_the_lock_taken(launch, tmp_path):
    lock = tmp_path / "lock"
    with launch.exclusively(lock), lock.open("a") as second:
        assert not launch.try_lock(second.fileno())


def test_on_windows_ctrl_c_is_left_to_the_child():
    code = f"""
import runpy, signal, subprocess, sys
hand_over = runpy.run_path({str(SCRIPT)!r})["hand_over"]
sys.platform, signal.SIGBREAK = "win32", getattr(signal, "SIGBREAK", signal.SIGTERM)
subprocess.call = lambda command: signal.raise_signal(signal.SIGINT) or 7
sys.exit(hand_over(["child"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (7, b"")
