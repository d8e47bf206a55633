"""A game of turns on `cruor.engine`, and the mistakes that its author may make."""

import random
from pathlib import Path

import pytest

import cruor
from cruor import engine
from cruor.cli.errors import explain
from cruor.games import installed
from cruor.runs.game import BrokenGameError, state_hash
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import console_lines, new_console
from cruor.ui.loop import play

TEXTS = """
text:
  en: {game.walk: Walk, game.about.walk: Go east., keys.walk.go: go east, keys.walk.help: help}
"""


class WalkRun(engine.Run):
    turns, score, outcome = 0, 0, None
    place = (0, 0)

    def perform(self, command):
        self.turns, self.place = self.turns + 1, (self.turns + 1, 0)
        self.outcome = "victory" if self.turns == 3 else None
        return True

    def summary(self):
        return [engine.Message("end.score", {"n": self.score})]

    def to_data(self):
        return {"turns": self.turns, "place": self.place}


class WalkScene(engine.ActionScene):
    def draw_field(self, canvas):
        canvas.write(*self.session.run.place, "@")

    def act(self, action):
        self.session.send((action,))


class Walk(engine.Game):
    id, keys = "walk", {"go": ["g"], "help": ["?"]}
    bots = dict.fromkeys(("smart", "random"), lambda seed: lambda run: ("go",))

    def start(self, content, start):
        return WalkRun()

    def restore(self, content, data):
        run = WalkRun()
        run.turns, run.place = data["turns"], tuple(data["place"])
        return run

    def scene(self, session):
        return WalkScene(session)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    (mod := tmp_path_factory.mktemp("walk") / "walk.yaml").write_text(TEXTS)
    return cruor.load_content(mods=[mod])


def sit(content, *keys):
    session = engine.Session(Walk(), content, engine.Start(0), WalkRun(), "en")
    play(session, WalkScene(session), backend := Headless(keys))
    return session, "\n".join(backend.lines)


def test_a_game_of_turns_has_a_help_page_that_takes_the_keys(content):
    session, screen = sit(content, "g", "?", "g")
    assert (session.run.turns, "go east" in screen) == (1, True)
    assert "Victory" in sit(content, "?", "escape", *"ggg")[1]


def test_a_sound_game_passes_its_check(content):
    assert engine.check_game(Walk(), content) is None


def restore_with_a_list(self, content, data):
    run = WalkRun()
    vars(run).update(data)
    return run


def draw_and_score(self, canvas):
    self.session.run.score += 1


@pytest.mark.parametrize(
    ("owner", "member", "mistake", "problem"),
    [
        (Walk, "keys", {"jump": ["j"]}, "no text for keys.walk.jump"),
        (Walk, "heroes", lambda *_: ["monk"], "no text for class.monk"),
        (Walk, "bots", {"smart": Walk.bots["smart"]}, "no bot 'random'"),
        (Walk, "restore", restore_with_a_list, r"\['place'\] \(\(0, 0\) and \[0, 0\]\)"),
        (Walk, "restore", lambda *_: WalkRun(), "at turn 1, restore doesn't give back"),
        (WalkRun, "to_data", lambda _: {"x": random.random()}, "start differently"),
        (WalkRun, "to_data", lambda _: {"met": {1: 2}}, r"\['met'\] has the key 1"),
        (WalkRun, "summary", lambda _: ["Well done"], "one Message or more"),
        (WalkRun, "summary", lambda _: [engine.Message("won", {})], "no text for won"),
        (WalkScene, "draw_field", draw_and_score, "the scene or the bot has changed the run"),
    ],
)
def test_the_check_finds_a_mistake(content, monkeypatch, owner, member, mistake, problem):
    monkeypatch.setattr(owner, member, mistake)
    with pytest.raises(BrokenGameError, match=problem):
        engine.check_game(Walk(), content)


def test_state_that_is_not_json_is_named_in_play(monkeypatch):
    monkeypatch.setattr(WalkRun, "to_data", lambda _: {"rooms": [{"seen": {1}}]})
    with pytest.raises(BrokenGameError) as caught:
        state_hash(WalkRun())
    assert explain(caught.value, []) == (
        "cruor: WalkRun.to_data()['rooms'][0]['seen'] is of type set, which JSON can't hold"
    )


@pytest.mark.parametrize("command", [("go", 1.0), ("go", True), ["go"], "go", ()])
def test_a_command_that_no_save_could_hold_is_not_played(content, command):
    session, _ = sit(content)
    with pytest.raises(ValueError, match="words and whole numbers"):
        session.send(command)
    assert session.run.turns == 0


def test_an_exception_in_a_games_code_is_shown_at_its_line(content, monkeypatch):
    monkeypatch.setitem(installed.loaded_folders, "walk", Path(__file__).parent)
    monkeypatch.setattr(WalkRun, "place", (0,))
    with pytest.raises(TypeError) as caught:
        sit(content)
    words = explain(caught.value, [])
    assert words.startswith(f"cruor: the game 'walk' has stopped.\n{__file__}:")
    assert 'canvas.write(*self.session.run.place, "@")' in words
    assert "a bug in Cruor or in the game 'walk'" in explain(KeyError(), [])


@pytest.mark.parametrize(
    ("keys", "problem"),
    [("left", "must be a list"), (["space"], "written ' '"), (["S"], "taken"), (["Up"], "'Up'")],
)
def test_a_key_that_could_never_come_is_named(monkeypatch, keys, problem):
    monkeypatch.setattr(Walk, "keys", {"pause": ["escape", " "], "go": keys})
    assert problem in next(installed._key_problems(Walk()))


def test_what_is_drawn_off_a_canvas_is_cut():
    console = new_console(6, 3)
    canvas = engine.Canvas(console.rgb)
    canvas.write(-2, 0, "abcd", [200, 0, 0])
    canvas.write(-9, 0, "gone")
    canvas.write(-1, 1, "漢字")
    canvas.part(-2, 2, 5, 9).fill("#")
    canvas.part(-9, -9, 3, 3).frame("gone")
    canvas.part(50, 50, 3, 3).frame("gone")
    assert console_lines(console) == ["cd", " 字", "###"]
