from contextlib import closing

import pytest

from cruor.cli import build_parser
from cruor.cli.opening import Opener
from cruor.games.tower.game import GAME
from cruor.games.tower.views.ending import RISE_SECONDS
from cruor.runs.folders import Folders
from cruor.runs.game import Start, state_hash
from cruor.runs.saves.slots import Slot
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.backends.transliteration import respell
from cruor.ui.canvas import console_lines
from cruor.ui.input import Gesture, Mouse, Release
from cruor.ui.loop import play, render
from cruor.ui.scene import Leave
from tests.support.tower import MIDDLE, bare, bundled, climb, put, started, steps


@pytest.fixture
def kept():
    """A session as `cruor play tower` opens it."""
    options = build_parser().parse_args(["play", "tower", "--seed", "1"])
    with closing(Slot(Folders.of_user(), "tower")) as slot:
        session = Opener(GAME, slot, options).open()
        with closing(session.autosave):
            yield session


def watched(run, language="en"):
    return Session(GAME, bundled(), Start(0), run, language)


def played(session, inputs, *size, **options):
    backend = Headless(inputs, *size, **options)
    return play(session, GAME.scene(session), backend), "\n".join(backend.lines)


def screen(session, size=(80, 24)):
    return console_lines(render(session, GAME.scene(session), *size))


def mouse_on(words, shown):
    y, line = next(pair for pair in enumerate(shown.splitlines()) if words in pair[1])
    return Mouse(line.index(words), y)


def doomed(session):
    session.run = bare()
    put(session.run, "lava", 0)
    return session


def test_the_game_waits_for_space_and_the_wait_is_not_recorded(kept):
    _, shown = played(kept, [5.0, "left", "p", "p", "?", "escape", 5.0])
    assert ("[Space start]" in shown, kept.run.turns) == (True, 0)
    _, shown = played(kept, ["p", 9.0, " ", 1.01])
    assert ("[Space start]" in shown, kept.run.turns) == (False, 30)
    assert (kept.run.tower.slime.x, kept.run.tower.ice) == (MIDDLE, [])


def test_the_buttons_take_the_mouse(kept):
    _, shown = played(kept, [])
    played(kept, [mouse_on("start]", shown), mouse_on("left]", shown), 0.5])
    assert kept.run.tower.slime.x < MIDDLE - 8
    assert not kept.run.tower.ice


@pytest.mark.parametrize(
    ("inputs", "has_releases"),
    [(["right", 0.51, "down", 0.4], False), (["right", 0.51, Release("right"), 0.4], True)],
)
def test_a_direction_holds_until_a_stop_or_a_release(inputs, has_releases):
    session = watched(started())
    played(session, inputs, has_releases=has_releases)
    assert session.run.tower.slime.x == pytest.approx(MIDDLE + 11)


@pytest.mark.parametrize("size", [(80, 24), (123, 37), (160, 50)])
def test_a_click_shoots_at_what_it_points_to(size):
    run = bare()
    put(run, "normal", 0)
    near, far = put(run, "lava", 6, x=40), put(run, "fire_slime", 13, x=6, width=5, is_flyer=True)
    session = watched(run)
    on = mouse_on("_", "\n".join(screen(session, size)))
    played(session, [on, Mouse(on.x, on.y, Gesture.RELEASE), 1.0], *size)
    assert (near.is_hot, far.is_hot) == (True, False)
    played(session, [" ", 1.0], *size)
    assert not near.is_hot


def test_the_size_of_the_screen_changes_neither_the_run_nor_what_can_be_seen():
    hashes = set()
    for size in ((80, 24), (160, 50), (200, 24), (80, 60)):
        run = bare()
        put(run, "normal", 0)
        for row in (15, 16):
            put(run, "fire_slime", row, x=row * 20 - 290, width=5, is_flyer=True)
        _, shown = played(watched(run), ["up", 0.2, "left", 0.2], *size)
        hashes.add(state_hash(run))
        # The one on the top row, and the legend's.
        assert shown.count("{") == 2
    assert len(hashes) == 1


def test_the_grades_of_damage_differ_in_ascii():
    run = bare()
    for landings in (1, 2, 3):
        platform = put(run, "unstable", 3 * landings)
        platform.base_stats["max_hp"] = 3
        platform.hp = landings
    shown = "\n".join(screen(watched(run)))
    assert all(look in shown for look in ("░░░1░░░", "▒▒▒2▒▒▒", "▓▓▓3▓▓▓"))
    assert all(f"{look}" in respell(shown)[0] for look in ("---1---", "###2###", "###3###"))


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_every_screen_fits(kept, language, size):
    kept.language = language
    shown = [played(kept, [], *size)[1], played(doomed(kept), [" ", 3.0], *size)[1]]
    shown.append(played(watched(climb(started(), 60), language), ["p"], *size)[1])
    for one in shown:
        assert "…" not in one
        assert "tower." not in one
    assert all(one.count("]") >= least for one, least in zip(shown, (7, 2, 7), strict=True))


def test_the_lava_rises_only_at_the_end_and_then_the_scores_are_shown(kept):
    assert "≈≈~" not in played(kept, [" ", 1.0])[1]
    _, rising = played(doomed(kept), [" ", 0.35])
    assert "≈≈~" in rising
    assert "(x_x)" in rising
    assert "Best scores" not in rising
    _, risen = played(kept, [RISE_SECONDS + 0.1])
    assert "(x_x)" not in risen
    assert all(words in risen for words in ("touched the lava", "Best scores", ">  1. 0"))


def test_only_a_space_that_is_meant_returns_to_the_waiting_screen():
    session = doomed(watched(None))
    steps(session.run, 5)
    hammering = [" ", 0.2] * 15
    leave, shown = played(session, hammering)
    assert leave is Leave.EXIT
    assert played(session, [*hammering, 0.5, " "])[0] is Leave.PLAY_AGAIN
    assert played(session, [2.0, mouse_on("play again", shown)])[0] is Leave.PLAY_AGAIN


def test_a_terminal_that_is_too_small_pauses():
    session = watched(started())
    played(session, [2.0], 60, 20)
    assert session.run.turns == 0
