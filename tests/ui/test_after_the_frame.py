"""What the loop does between a frame and the next key."""

from cruor.games.dungeon.game import GAME
from cruor.rules.lifecycle import apply_effect
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import console_lines
from cruor.ui.loop import play, render
from cruor.ui.roguelike import scene
from tests.support.scenario import Scenario


def session_in(content, drawing):
    return Session(GAME, content, Start(0), Scenario(content, drawing).run, "en")


def test_a_write_follows_the_frame_and_its_warning_needs_no_key(content):
    session, backend, shown = session_in(content, "#### #@.# ####"), Headless([]), []

    def write():
        shown.extend(backend.lines)
        session.notices.warn("save.failing", path="here", reason="the disk is full")

    session.deferred.append(write)
    play(session, GAME.scene(session), backend)
    assert "#@.#" in "".join(shown)
    assert "the disk is full" in "".join(backend.lines)


def test_the_likeliest_warnings_are_made_first(content, monkeypatch):
    session, prepared = session_in(content, "###### #.@g.# ######"), []
    monkeypatch.setattr(
        scene, "prepare_warnings", lambda _, commands, __: prepared.extend(commands)
    )
    play(session, GAME.scene(session), Headless([]))
    strike = "strike", session.run.dungeon.foes()[0].id
    assert prepared == [strike, ("move", 1, 0), ("move", -1, 0), ("wait",)]


class Watched(Headless):
    """Keeps the frames that it is shown between one key and the next."""

    def __init__(self, keys, check=lambda: None):
        super().__init__(keys)
        self.frames, self._check = [[]], check

    def present(self, console):
        super().present(console)
        self.frames[-1].append("\n".join(self.lines))

    def read(self, timeout):
        self._check()
        self.frames.append([])
        return super().read(timeout)


def test_a_move_is_drawn_before_its_forecasts_are_made(content):
    session, backend = session_in(content, "####### #@..g.# #######"), Watched(["l", "."])
    play(session, GAME.scene(session), backend)
    draft, final = next(frames for frames in backend.frames if "you hit" in frames[-1])
    assert "@g" in draft
    assert "you hit" not in draft
    assert "@g" in final


def test_a_move_that_changes_no_forecast_is_drawn_once(content):
    session, backend = session_in(content, "###### #@...# ######"), Watched(["l", "l"])
    play(session, GAME.scene(session), backend)
    assert [len(frames) for frames in backend.frames[1:3]] == [1, 1]


def test_no_key_is_read_while_an_old_forecast_shows(content):
    session = session_in(content, "###### #@gg.# #.g..# ######")
    shown, dungeon, seen = GAME.scene(session), session.run.dungeon, set()
    apply_effect(dungeon.hero, content.make_effect("poison", turns=3), dungeon.ctx)

    def check():
        seen.add(tuple(backend.lines))
        assert backend.lines == console_lines(render(session, shown, *backend.size()))

    backend = Watched(["l"] * 5, check)
    play(session, shown, backend)
    assert len(seen) > 3
    assert any(frames[0] != frames[-1] for frames in backend.frames[1:] if frames)


def test_a_terminal_that_shrinks_during_a_move_does_not_hang_the_game(content):
    class Shrinking(Watched):
        def size(self):
            return (80, 24) if len(self.frames) == 1 else (40, 10)

        def present(self, console):
            super().present(console)
            assert len(self.frames[-1]) < 10

    session, backend = session_in(content, "###### #@...# ######"), Shrinking(["l"])
    dungeon = session.run.dungeon
    apply_effect(dungeon.hero, content.make_effect("poison", turns=3), dungeon.ctx)
    play(session, GAME.scene(session), backend)
    assert "Too small" in backend.frames[1][-1]
