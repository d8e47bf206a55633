"""The real program, stuck in a student's effect."""

import signal
import subprocess
import sys

import pytest

from cruor.ui.roguelike.death_warning import YES_KEY
from tests.support.sessions import DOOM, opened, slot, told
from tests.support.terminal import PATIENCE, Program

EFFECT = """
import inspect, pathlib, signal, time
import cruor
from tests.support import sdl
class Doom(cruor.Effect):
    def on_expire(self, target, ctx):
        is_real = any(frame.function == "send" for frame in inspect.stack(0))
        if is_real and not pathlib.Path(__file__).with_name("mended").exists():
            target.hp = 1
            pathlib.Path(__file__).with_name("stuck").touch()
            {first}
            while True:
                try: {body}
                except BaseException: pass
"""
#: Presses the keys that lead to the effect.
WINDOW = f"""
from cruor.cli import main
from cruor.ui.backends.window import Window
from tests.support.sdl import tap
keys = ["{YES_KEY}", ".", "."]
Window.present = lambda window, console: keys and tap("N0", keys.pop())
main()
"""


@pytest.fixture
def arguments(write_mod, monkeypatch, pytestconfig):
    def write(body="pass", first="pass"):
        code = write_mod(EFFECT.format(body=body, first=first), "doom.py")
        mod = write_mod(DOOM.replace("turns: 3", "turns: 3, class: Doom"))
        return "--classes", str(code), "--mod", str(mod)

    monkeypatch.chdir(pytestconfig.rootpath)
    return write


def assert_run_is_kept(tmp_path, given):
    (tmp_path / "mended").touch()
    with opened(*given) as session:
        hero = session.run.dungeon.hero
        assert (told(session), hero.hp) == ([], hero.max_hp)
        assert slot().save.journal.read_bytes().count(b"wait") == 1


@pytest.mark.parametrize(
    ("way_out", "body"),
    [("\x03", "pass"), ("\x03", "7 ** 10**9"), ("SIGTERM", "time.sleep(99)"), ("SIGHUP", "pass")],
)
def test_in_a_terminal(arguments, tmp_path, way_out, body):
    given = arguments(body)
    with Program("play", *given) as game:
        game.wait_for("@")
        game.send(f"..{YES_KEY}")
        game.wait_until((tmp_path / "stuck").exists)
        if way_out.startswith("SIG"):
            game.process.send_signal(getattr(signal, way_out))
        else:
            game.send(way_out)
        assert (game.finish(), game.is_restored) == (1, True)
    assert f"still busy at {given[1]}:" in game.last_words
    assert_run_is_kept(tmp_path, given)


@pytest.mark.parametrize(
    "way_out",
    [
        "signal.raise_signal(signal.SIGINT)",
        "sdl.push('WINDOW_CLOSE_REQUESTED')",
        "sdl.tap('C', mod=sdl.Modifier.LCTRL)",
    ],
)
def test_in_a_window(arguments, tmp_path, monkeypatch, way_out):
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    given = arguments(first=way_out)
    command = [sys.executable, "-c", WINDOW, "play", "--window", *given]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 1
    assert f"still busy at {given[1]}:" in done.stderr
    assert_run_is_kept(tmp_path, given)
