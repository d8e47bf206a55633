"""Keys on other layouts, and with Caps Lock."""

import pytest

from cruor.games import find_game
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import KeyboardLayout, Settings
from cruor.ui.backends.headless import Headless
from cruor.ui.keymap import LATIN_LAYOUTS, Keymap
from cruor.ui.loop import Loop
from tests.support.shared_content import bundled_content

GAMES = ("dungeon", "powers", "tower", "arena")
AZERTY, QWERTZ = LATIN_LAYOUTS[KeyboardLayout.AZERTY], LATIN_LAYOUTS[KeyboardLayout.QWERTZ]
PLACES = "qwertyuiopasdfghjkl;zxcvbnm,./"
DVORAK = dict(zip(PLACES, "',.pyfgcrlaoeuidhtns;qjkxbmwvz", strict=True))
WORKMAN = dict(zip(PLACES, "qdrwbjfup;ashtgyneoizxmcvkl,./", strict=True))


def actions(game, keys, labels=None, chosen=None):
    return list(map(Keymap(find_game(game).keys, chosen, labels).action, keys))


@pytest.mark.parametrize(
    ("game", "labels", "typed", "on_qwerty"),
    [
        ("powers", AZERTY, 'azeqsdwxc&é"1', "qweasdzxc1231"),
        ("tower", AZERTY, "azeqsd", "qweasd"),
        ("dungeon", AZERTY, "hjklamW'", "hjklamW4"),
        ("dungeon", QWERTZ, "zZ", "yY"),
        ("powers", QWERTZ, "y", "z"),
        ("dungeon", DVORAK, "dhtnfgxbDi", "hjklyubnHi"),
        # With the layout unknown.
        ("dungeon", None, "zZ", "yY"),
        ("powers", None, "y;", "zq"),
    ],
)
def test_movement_keeps_its_places_and_other_keys_their_letters(game, labels, typed, on_qwerty):
    assert actions(game, typed, labels) == actions(game, on_qwerty)
    assert None not in actions(game, typed, labels)


@pytest.mark.parametrize("labels", [AZERTY, QWERTZ, DVORAK, WORKMAN])
@pytest.mark.parametrize("game", GAMES)
def test_every_action_keeps_a_key_of_its_own(game, labels):
    keymap = Keymap(find_game(game).keys, None, labels)
    for action, keys in keymap.keys.items():
        assert set(map(keymap.action, keys)) == {action}
        assert not {"S", "O"} & set(keys)


def test_no_sign_flees_on_an_unknown_layout():
    assert actions("dungeon", "'\"&-") == [None] * 4


def test_keys_that_the_user_has_chosen_do_not_move():
    chosen = {"up": ["z"], "left": ["q"], "pause": ["w"]}
    assert actions("powers", "zqw", AZERTY, chosen) == list(chosen)


def test_a_capital_with_no_action_is_its_small_letter():
    assert actions("powers", "WADP") == actions("powers", "wadp")
    assert actions("dungeon", "HGI") == ["run_west", "travel", "pack"]


def played(id, *keys, settings=None, has_releases=False):
    """Returns the run, and whether the keys ended the program."""
    game, content = find_game(id), bundled_content(id)
    run = game.start(content, Start(1))
    session = Session(game, content, Start(1), run, "en", settings=settings or Settings())
    backend = Headless([*keys, None, "f9"], has_releases=has_releases)
    Loop(session, lambda: game.scene(session), backend).run()
    return run.to_data(), backend.read(0) is None


@pytest.mark.parametrize("game", ["powers", "tower"])
def test_with_caps_lock_down_is_still_down(game):
    state, has_left = played(game, "D", 0.3, "S", 0.3, "S", 0.3)
    assert (state, has_left) == (played(game, "d", 0.3, "s", 0.3, "s", 0.3)[0], False)
    assert state != played(game, "d", 0.3, "f9", 0.3, "f9", 0.3)[0]


def test_where_s_is_a_key_saving_takes_enter():
    wasd = Settings(keys={"dungeon": {"south": ["s"]}})
    assert not played("dungeon", "S", "S", "x", "enter", settings=wasd)[1]
    assert played("dungeon", "S", "enter", settings=wasd)[1]
    assert played("powers", "S", 0.2, "enter")[1]


def test_elsewhere_and_in_a_window_s_alone_saves():
    assert played("dungeon", "S")[1]
    assert played("powers", "S", has_releases=True)[1]


@pytest.mark.parametrize("game", ["powers", "tower"])
def test_the_screen_says_that_saving_takes_enter(game):
    def shown(*keys, has_releases=False):
        found, content = find_game(game), bundled_content(game)
        session = Session(found, content, Start(1), found.start(content, Start(1)), "en")
        backend = Headless(keys, has_releases=has_releases)
        Loop(session, lambda: found.scene(session), backend).run()
        return "".join(backend.lines)

    assert "Press Enter to save" in shown("S", "S", "S", 1.0)
    assert "Press Enter to save" not in shown("S", "D", 1.0)
    assert "S+Enter Ctrl-C" in shown("?", "end")
    assert "S Ctrl-C" in shown("?", "end", has_releases=True)
