"""What the loop does between a frame and the next key."""

from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import play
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
