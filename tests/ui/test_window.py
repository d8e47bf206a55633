"""The window, on SDL's dummy driver."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
from tcod.cffi import lib
from tcod.event import Modifier, Scancode

from cruor.cli import main
from cruor.content.yaml.errors import Faults
from cruor.games.powers.views.controls import KEYS as POWERS_KEYS
from cruor.runs.settings.settings import Digits, KeyboardLayout, Settings, read_settings
from cruor.ui.backends import Signal, window_keys
from cruor.ui.backends.window import Window
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.input import Gesture, Mouse, Release
from cruor.ui.keymap import Keymap, labels_in_use
from cruor.ui.screenshot import picture_of
from tests.support.manual import blocks
from tests.support.sdl import down, push, tap, type_text, up

SHIFT, CTRL, NUM = Modifier.LSHIFT, Modifier.LCTRL, Modifier.NUM
#: Its cells are 10 by 20, and the dummy display is 1024 by 768.
SMALL = 16


@pytest.fixture(autouse=True)
def dummy_driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")


@pytest.fixture(autouse=True)
def signal_handlers():
    """A program that is quitting goes on ignoring the signals that ask it to."""
    handlers = {one: signal.getsignal(one) for one in signal.valid_signals()}
    yield
    for one, handler in handlers.items():
        if signal.getsignal(one) != handler:
            signal.signal(one, handler)


@pytest.fixture
def window():
    with closing(Window(Settings(font_size=SMALL))) as opened:
        heard(opened)
        yield opened


def heard(window):
    return list(iter(lambda: window.read(0), None))


def shown(window):
    return window._pane._context.sdl_renderer.read_pixels(format="RGB")


@pytest.mark.parametrize(
    ("key", "text", "mod", "name"),
    [
        ("A", "a", 0, "a"),
        ("SLASH", "?", SHIFT, "?"),
        ("SPACE", " ", 0, " "),
        ("S", "Ы", SHIFT, "S"),
        ("S", "S", Modifier.CAPS, "s"),
        ("S", "s", Modifier.CAPS | SHIFT, "S"),
        ("PERIOD", "Ю", Modifier.CAPS, "."),
        ("PERIOD", "Ю", SHIFT, ">"),
        ("H", "г", 0, "h"),
        ("S", "і", 0, "s"),
        ("W", "Σ", SHIFT, "W"),
        ("H", "י", 0, "h"),
        ("H", "้", 0, "h"),
        ("SEMICOLON", "ñ", 0, "ñ"),
        ("Q", "@", Modifier.RALT | CTRL, "@"),
        ("RETURN", "", 0, "enter"),
        ("ESCAPE", "", 0, "escape"),
        ("TAB", "", SHIFT, "backtab"),
        ("LEFT", "", SHIFT, "shift-left"),
        ("DELETE", "", 0, "delete"),
        ("F3", "", 0, "f3"),
        ("KP_9", "9", NUM, "pageup"),
        ("KP_5", "", 0, "centre"),
        ("KP_PLUS", "+", 0, "+"),
    ],
)
def test_keys_have_the_terminals_names(window, key, text, mod, name):
    tap(key, text, mod)
    assert heard(window) == [name, Release(name)]


def test_a_letter_that_the_user_has_chosen_means_itself(window):
    window.configure(Settings(keys={"dungeon": {"wait": ["α"]}}, font_size=SMALL))
    tap("A", "α")
    assert heard(window) == ["α", Release("α")]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [("zqsdawe", "zqsd"), (",aoe';.", ",aoe"), ("цфывйяу", "wasd"), ("'שדג/זק", "wasd")],
)
def test_movement_follows_the_systems_layout(window, monkeypatch, typed, keys):
    codes = {Scancode[place]: ord(one) for place, one in zip("WASDQZE", typed, strict=True)}
    system = SimpleNamespace(SDL_GetKeyFromScancode=lambda key, *_: codes.get(key, 0))
    monkeypatch.setattr(window_keys, "lib", system)
    for place, character in zip("WASD", typed[:4], strict=True):
        tap(place, character)
    assert heard(window)[::2] == list(keys)
    keymap = Keymap(POWERS_KEYS, {}, labels_in_use(Settings(keyboard=KeyboardLayout.QWERTZ)))
    assert list(map(keymap.action, keys)) == ["up", "left", "down", "right"]


def test_keys_with_ctrl_or_alt_are_not_for_the_game(window):
    tap("S", "s", CTRL)
    tap("UP", "", Modifier.LALT)
    tap("LSHIFT")
    assert heard(window) == []


def test_a_release_matches_its_press_whatever_happened_between(window):
    down("W", "ц")
    assert heard(window) == ["w"]
    window.is_typing = True
    down("LSHIFT", mod=SHIFT)
    up("W", SHIFT | CTRL)
    assert heard(window) == [Release("w")]


def test_a_key_that_repeats_under_another_name_lets_go_of_the_first(window):
    down("W", "w")
    down("W", "W", SHIFT, repeat=True)
    up("W")
    assert heard(window) == ["w", Release("w"), "W", Release("W")]


def test_of_two_keys_with_one_name_the_last_releases_it(window):
    down("UP")
    tap("KP_8")
    assert heard(window) == ["up", "up"]
    up("UP")
    assert heard(window) == [Release("up")]


def test_repeats_come_but_do_not_pile_up(window):
    down("L", "l")
    assert heard(window) == ["l"]
    for _ in range(9):
        down("L", "l", repeat=True)
    assert heard(window) == ["l"]


def test_losing_the_focus_releases_every_key_once_and_pauses(window):
    down("W", "w")
    down("LEFT")
    push("WINDOW_FOCUS_LOST")
    assert heard(window) == ["w", "left", Release("w"), Release("left"), Signal.AWAY]
    up("W")
    assert heard(window) == []


def test_a_name_is_typed_as_it_is(window):
    window.configure(
        Settings(keyboard=KeyboardLayout.BULGARIAN_BDS, digits=Digits.MOVE, font_size=SMALL)
    )
    for is_typing, keys in ((False, ["h", "left", "up", "é"]), (True, list("г48é"))):
        window.is_typing = is_typing
        tap("H", "г")
        tap("N4", "4")
        tap("KP_8", "8", NUM)
        type_text("é")
        assert heard(window) == [one for key in keys for one in (key, Release(key))]


def test_the_mouse_comes_in_cells_with_its_motion_folded(window):
    for x in range(60):
        push("MOUSE_MOTION", "motion", x=x, y=45)
    push("MOUSE_BUTTON_DOWN", "button", button=1, x=59, y=45)
    push("MOUSE_MOTION", "motion", x=58, y=44)
    push("MOUSE_BUTTON_UP", "button", button=1, x=-30, y=9000)
    push("MOUSE_BUTTON_DOWN", "button", button=3, x=10, y=20)
    push("MOUSE_WHEEL", "wheel", integer_y=-2, mouse_x=10, mouse_y=20)
    assert heard(window) == [
        Mouse(5, 2, Gesture.MOVE),
        Mouse(5, 2, Gesture.PRESS),
        Mouse(0, 29, Gesture.RELEASE),
        Mouse(1, 1, Gesture.RIGHT_PRESS),
        *[Mouse(1, 1, Gesture.WHEEL_DOWN)] * 2,
    ]
    window.configure(Settings(mouse=False, font_size=SMALL))
    push("MOUSE_BUTTON_DOWN", "button", button=1)
    assert heard(window) == []


def test_a_larger_window_has_more_cells(window):
    assert window.size() == (100, 30)
    window._pane._window.size = 1609, 1019
    assert (heard(window), window.size()) == ([Signal.REDRAW], (160, 50))


def test_zoom_changes_the_cells_and_keeps_room_for_the_game(window):
    def after(key, times=1):
        for _ in range(times):
            tap(key, "+", CTRL)
        assert set(heard(window)) == {Signal.REDRAW}
        return window.size()

    assert after("EQUALS") == (90, 27)
    assert after("PLUS", 9) == (83, 25)
    assert after("MINUS", 20) == (250, 75)
    assert after("N0") == (100, 30)
    lib.SDL_SetModState(CTRL)
    push("MOUSE_WHEEL", "wheel", integer_y=-2)
    assert (heard(window), window.size()) == ([Signal.REDRAW], (125, 37))
    lib.SDL_SetModState(0)
    window._pane._window.size = 640, 384
    assert after("KP_PLUS") == (80, 24)


def test_f11_fills_the_screen_and_gives_it_back(window):
    for size in ((102, 38), (100, 30)):
        tap("F11")
        assert (set(heard(window)), window.size()) == ({Signal.REDRAW}, size)


def test_it_shows_what_a_picture_does_as_glyphs_and_sizes_change(window):
    for size, words in ((SMALL, "Жълт @"), (SMALL, "¿ñ 漢 █░"), (13, "Größe")):
        window.configure(Settings(font_size=size))
        console = new_console(*window.size())
        Canvas(console.rgb).frame("Cruor").write(0, 0, words, (250, 90, 30))
        console.bg[2:5, 1] = 20, 40, 90
        window.present(console)
        picture = np.asarray(picture_of(console, 2 * round(size * 0.6)), dtype=int)
        assert abs(shown(window)[: len(picture)] - picture).max() <= 2


def test_notices_stay_until_the_first_key(window):
    window.notices.append("A fault.")
    window.present(new_console(*window.size()))
    assert shown(window).any()
    tap("A", "a")
    heard(window)
    window.present(new_console(*window.size()))
    assert not shown(window).any()


def test_a_wait_runs_out(window):
    before = window.clock()
    assert window.read(0.02) is None
    assert window.clock() >= before + 0.02


@pytest.mark.parametrize("way_out", ["QUIT", "WINDOW_CLOSE_REQUESTED", "ctrl-c"])
def test_closing_does_not_wait_behind_keys(window, way_out):
    tap("A", "a")
    tap("C", mod=CTRL) if way_out == "ctrl-c" else push(way_out)
    assert window.read(None) is Signal.QUIT


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_quits(number):
    with closing(Window()) as window:
        signal.raise_signal(number)
        assert window.read(None) is Signal.QUIT


def test_the_bundled_font_stands_in_for_a_bad_one(window, tmp_path):
    (font := tmp_path / "bad.ttf").write_text("no font")
    window.configure(Settings(font=font, font_size=SMALL))
    assert (window.bad_font, window.size()) == (font, (100, 30))


@pytest.fixture
def play(monkeypatch, capsys):
    def run(*keys):
        """Plays with these keys, closes the window, and answers what was printed."""
        waiting, read = list(keys), Window.read

        def at_the_keyboard(window, timeout):
            if (event := read(window, 0)) is not None or timeout == 0:
                return event
            tap(*waiting.pop(0)) if waiting else push("WINDOW_CLOSE_REQUESTED")
            return read(window, timeout)

        with monkeypatch.context() as patch:
            patch.setattr(Window, "read", at_the_keyboard)
            assert main(["play", "--window", "--seed", "3"]) == 0
        return capsys.readouterr()

    return run


def test_closing_the_window_saves(play):
    fresh, waited, resumed = (play(*keys).out.split()[-1] for keys in ([], [("KP_5",)], []))
    assert fresh != waited == resumed


def test_a_bad_font_is_reported(play, home):
    home.mkdir()
    (home / "bad.ttf").write_text("no font")
    (home / "settings.yaml").write_text("font: bad.ttf\n")
    assert "bad.ttf can't be used as a font" in play().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_only_that():
    hidden = ("SDL_", "DISPLAY", "WAYLAND_", "XDG_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    command = [sys.executable, "-m", "cruor", "play", "--window"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("cruor: There is no display")
    assert done.stderr.count("\n") == 1


def test_the_manuals_settings_are_sound(tmp_path):
    (path := tmp_path / "settings.yaml").write_text(*blocks("window.md", "yaml"))
    (tmp_path / "DejaVuSansMono.ttf").touch()
    settings = read_settings(path, faults := Faults())
    assert (list(faults), settings.font.name, settings.font_size) == ([], "DejaVuSansMono.ttf", 24)


def test_a_window_can_have_a_games_title():
    with closing(Window(Settings(font_size=SMALL), title="The Hourglass")) as window:
        assert window._pane._window.title == "The Hourglass"
