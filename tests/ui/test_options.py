"""The settings over a game."""

from functools import partial

import pytest

from cruor.cli.language import user_settings
from cruor.games.dungeon.game import GAME
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.runs.settings.preferences import Preferences
from cruor.runs.settings.settings import Palette
from cruor.runs.storage import write_file
from cruor.ui import palette
from cruor.ui.forms.keys import KeyEditor
from cruor.ui.input import Gesture, Release
from cruor.ui.loop import Loop
from cruor.ui.roguelike.hints import AT_PEACE, IN_A_FIGHT
from cruor.ui.scene import Scene
from tests.support.forms import Player, click, see

WAITING = "O", click("Keys "), *["down"] * list(GAME.keys).index("wait"), "enter"


class Listener(Scene):
    def __init__(self, session, heard=None):
        super().__init__(session)
        self.heard = [] if heard is None else heard

    def draw(self, canvas): ...

    def pause(self):
        self.heard.append("pause")

    def press(self, key):
        self.heard.append(key)

    def release(self, key):
        self.heard.append(f"{key} up")


@pytest.fixture
def play(content):
    # Each hint shows only once, which would make two plays differ.
    write_file(Folders.of_user().hints, " ".join(AT_PEACE | IN_A_FIGHT).encode())

    def play(*steps, scene=GAME.scene, language="en"):
        session = Session(GAME, content, Start(1), GAME.start(content, Start(1)), language)
        session.folders, session.settings = Folders.of_user(), user_settings()
        player = Player(*steps)
        Loop(session, lambda: scene(session), player).run()
        return session, player

    return play


def test_the_language_changes_in_mid_run_log_and_all(play):
    wanted, spanish = play(".", language="es")
    session, player = play(".", "?", "O", "right", see("Ajustes"), "escape")
    assert player.lines == spanish.lines
    assert state_hash(session.run) == state_hash(wanted.run)
    assert user_settings().language == "es"


def test_a_palette_shows_at_once_and_the_backend_is_told(play):
    session, player = play("O", click("Palette"), "O")
    assert session.settings == player.settings == user_settings()
    assert session.settings.palette is Palette.RED_GREEN
    assert "Settings" not in player.screen
    assert (play()[1].console.fg == player.console.fg).all()
    assert not (player.console.fg == palette.KEY).all(axis=2).any()


def test_resetting_all_keys_tells_of_any_that_the_file_keeps(content):
    file = Folders.of_user().settings
    write_file(file, b"keys:\n  dungeon:\n    wait: &none []\n    rest: *none\n    flee: F\n")
    editor = KeyEditor(GAME, content, Preferences(Folders.of_user(), "en"))
    assert editor.reset_all().key == "settings.kept_layout"
    assert editor.chosen == {}
    assert "flee" not in file.read_text()


def test_the_left_arrow_of_a_value_turns_it_back(play):
    session, _ = play("O", click("< ×1"), click("×0.5"), click("×1"))
    assert session.settings.animation_speed == 2


def test_a_new_key_replaces_the_usual_one_or_joins_it(play):
    out = ["escape", "escape"]
    assert play(*WAITING, "enter", ";", *out, ";", ";", ".")[0].run.turns == 3
    assert user_settings().keys == {"dungeon": {"wait": (";",)}}
    assert play(*WAITING, click("Add"), " ", *out, " ", ";")[0].run.turns == 3
    assert play(*WAITING, click("Back to"), *out, ";", ".")[0].run.turns == 2
    assert user_settings().keys == {}


def test_a_reserved_key_is_refused_and_one_in_use_is_taken_only_at_the_second_press(play):
    steps = "enter", "S", see("S is reserved"), "O", see("O is reserved"), "x", see("the only key")
    play(*WAITING, *steps, "escape")
    assert user_settings().keys == {}
    play(*WAITING, *steps, "x", "end", see("no key"))
    assert user_settings().keys == {"dungeon": {"wait": ("x",)}}
    play("O", click("Keys "), "end", "enter", "enter")
    assert user_settings().keys
    play("O", click("Keys "), "end", "enter", click("Put every key back"))
    assert user_settings().keys == {}


def test_a_key_that_the_user_gave_to_another_action_leaves_it(play, home):
    (home / "settings.yaml").write_text("keys: {dungeon: {rest: [z, Z]}}")
    play(*WAITING, "enter", "z", "z")
    assert user_settings().keys == {"dungeon": {"rest": ("Z",), "wait": ("z",)}}


def test_with_a_faulty_file_a_change_holds_for_the_sitting(play, home):
    (home / "settings.yaml").write_text("\nhints: maybe\n")
    session, _ = play("O", click("Lighting"), see("only until you exit"), see("line 2"))
    assert not session.settings.lighting
    assert (home / "settings.yaml").read_text() == "\nhints: maybe\n"


def test_the_game_is_paused_and_gets_only_releases(play):
    heard = []
    back = click("Hints", Gesture.RIGHT_PRESS)
    play(
        "a",
        "O",
        "b",
        Release("a"),
        None,
        back,
        "c",
        "O",
        "S",
        "d",
        scene=partial(Listener, heard=heard),
    )
    assert heard == ["a", "pause", "a up", "c", "pause"]


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_every_value_has_words_that_fit(play, language):
    def check(player):
        box = "\n".join(line[4:76] for line in player.lines[3:21])
        assert box.count("…") == 1, box
        assert "setting." not in box

    rows = [step for _ in range(10) for step in ("down", *(check, "right") * 5)]
    play("O", check, "down", check, *rows, scene=Listener, language=language)
