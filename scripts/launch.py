"""Run Cruor or its tests in a virtual environment, which is made on first use.

Usage: launch.py play|cruor|test|bench|screenshots [ARGUMENT]...

It needs only the standard library, and is written so that an old Python can say it is too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
PLAY_MODULES = ("cruor", "babel", "numpy", "PIL", "tcod", "yaml")
TEST_MODULES = (*PLAY_MODULES, "hypothesis", "pyte", "pytest")
#: What Python is given for each task but the tests.
PROGRAMS = {
    "play": ["-m", "cruor", "play"],
    "cruor": ["-m", "cruor"],
    "bench": ["-m", "benchmarks"],
    "screenshots": [str(CHECKOUT / "scripts" / "screenshots.py")],
}


class SetupError(Exception):
    """The environment could not be made. The message names the cure."""


class Environment:
    def __init__(self, name: str, requirement: str, modules: tuple[str, ...]) -> None:
        self.folder = CHECKOUT / ".venvs" / name
        self.requirement = requirement
        self.modules = modules
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        # Written last, so an interrupted set-up never looks finished.
        self.stamp = self.folder / "made-from"

    def prepare(self) -> None:
        if self.is_ready():
            return
        self.folder.parent.mkdir(exist_ok=True)
        with exclusively(self.folder.with_suffix(".lock")):
            if not self.is_ready():
                self.build()

    def is_ready(self) -> bool:
        try:
            stamped = self.stamp.read_bytes() == fingerprint()
        except OSError:
            return False
        return stamped and self.python.exists() and all(map(self.holds, self.modules))

    def holds(self, module: str) -> bool:
        packages = "Lib/site-packages" if os.name == "nt" else "lib/python*/site-packages"
        return any(self.folder.glob(f"{packages}/{module}"))

    def build(self) -> None:
        tell(f"Setting up {self.folder}. This happens once, and takes about a minute.")
        shutil.rmtree(self.folder, ignore_errors=True)
        tell("[1/2] Making a virtual environment")
        step(
            [sys.executable, "-m", "venv", str(self.folder)],
            "Python could not make a virtual environment. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv",
        )
        tell("[2/2] Installing packages")
        pip = [str(self.python), "-m", "pip", "--disable-pip-version-check"]
        step(
            [*pip, "install", "--quiet", "--editable", self.requirement],
            "pip could not install the packages; its reason is above. "
            "Check the network connection and the free disk space, then run this again.",
        )
        self.stamp.write_bytes(fingerprint())


def fingerprint() -> bytes:
    """What an environment is made from. A moved checkout needs a new one too."""
    recipe = (CHECKOUT / "pyproject.toml").read_bytes() + os.fsencode(CHECKOUT)
    return hashlib.sha256(recipe).hexdigest().encode()


@contextmanager
def exclusively(lock: Path) -> Iterator[None]:
    """Make a second launcher wait, so that it doesn't delete what the first is building."""
    with lock.open("a") as handle:
        if not try_lock(handle.fileno()):
            tell("Waiting for another script to finish setting up.")
            while not try_lock(handle.fileno()):
                time.sleep(0.2)
        yield


def try_lock(file: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def step(command: list[str], cure: str) -> None:
    # Progress goes to standard error, which leaves standard output to the command itself.
    done = subprocess.run(command, cwd=CHECKOUT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if done.returncode:
        raise SetupError(cure)


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def hand_over(command: list[str]) -> int:
    if sys.platform == "win32":
        # Windows can't replace a process. The child gets Ctrl-C too, and decides when to end.
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda number, frame: None)
    else:
        os.execv(command[0], command)
    return subprocess.call(command)


def launch(task: str, arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        raise SetupError("Cruor needs Python 3.11 or later: https://www.python.org/downloads/")
    if task in ("test", "bench"):
        environment = Environment("test", ".[dev]", TEST_MODULES)
        # Both start Cruor many times. With no bytecode, each start would compile it anew.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    else:
        environment = Environment("play", ".", PLAY_MODULES)
    if task == "test":
        # The whole suite uses every core. With arguments, pytest does just what they say.
        program = (
            ["-m", "pytest"] if arguments else ["-m", "pytest", "-n", "auto", "--dist", "worksteal"]
        )
        if CHECKOUT not in (Path.cwd(), *Path.cwd().parents):
            os.chdir(CHECKOUT)
    else:
        program = PROGRAMS[task]
    if task == "bench":
        # The benchmarks are no part of the installed package.
        os.environ["PYTHONPATH"] = str(CHECKOUT)
    try:
        environment.prepare()
    except OSError as error:
        raise SetupError(
            f"Can't write {environment.folder}: {error.strerror}. "
            "Copy the project to a folder that you can write to, with 500 MB free."
        ) from error
    # -P keeps a stray random.py in the present folder from standing in for the real module.
    return hand_over([str(environment.python), "-P", *program, *arguments])


def main() -> int:
    if len(sys.argv) < 2 or sys.argv[1] not in (*PROGRAMS, "test"):
        tell("usage: launch.py play|cruor|test|bench|screenshots [ARGUMENT]...")
        return 2
    try:
        return launch(sys.argv[1], sys.argv[2:])
    except SetupError as error:
        tell(f"cruor: {error}")
        return 1
    except KeyboardInterrupt:
        tell("Stopped. The set-up starts again next time.")
        return 130


if __name__ == "__main__":
    sys.exit(main())
