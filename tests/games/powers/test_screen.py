import pytest

import cruor
from cruor.games.powers.game import GAME
from cruor.games.powers.play.geometry import VIEW_COLUMNS, VIEW_ROWS
from cruor.games.powers.play.ground import Layer
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.backends import Signal
from cruor.ui.backends.headless import Headless
from cruor.ui.backends.transliteration import respell
from cruor.ui.input import Gesture, Mouse, Release
from cruor.ui.loop import play
from tests.support.powers import empty_run, enemy, give, new_run, steps
from tests.support.sessions import opened
from tests.support.terminal import Program

#: The player's cell at 80 by 24.
X, Y = 40, 11


def sit(run, *inputs, language="en", size=(80, 24), has_releases=False):
    """Ends with a wait that runs out, and so with a step and a frame."""
    session = Session(GAME, run.field.content, Start(0), run, language)
    backend = Headless([*inputs, None], *size, has_releases=has_releases)
    play(session, GAME.scene(session), backend)
    return backend


def screen(run, **options):
    return "\n".join(sit(run, **options).lines)


def test_in_a_terminal_a_direction_holds_until_another_or_stop():
    run = empty_run()
    sit(run, "d", 1.01, "up", 1.0, "x", 1.0)
    assert run.field.player.cell in [(15, -7), (15, -8)]


def test_two_keys_together_make_a_diagonal():
    run = empty_run()
    sit(run, "s", 0.02, "a", 1.0)
    assert run.field.player.x == pytest.approx(-2 * run.field.player.y) == pytest.approx(-11, abs=1)


def test_in_a_window_moving_and_firing_end_with_their_keys():
    run = empty_run()
    sit(run, "d", "j", 1.01, Release("d"), Release("j"), 1.0, has_releases=True)
    assert (run.field.player.cell, run.field.shots) == ((15, 0), [])


@pytest.mark.parametrize(("key", "score"), [(" ", 10), ("j", 8), ("i", 2), ("k", 0)])
def test_the_keyboard_alone_aims_and_fires(key, score):
    run = empty_run()
    enemy(run, 8, (-20, 3), is_still=True)
    enemy(run, 2, (5, -6), is_still=True)
    sit(run, key, 2.5, "f", 1.0)
    assert (run.score, run.field.shots) == (score, [])


@pytest.mark.parametrize(("size", "middle"), [((80, 24), (X, Y)), ((160, 50), (80, 24))])
def test_a_click_fires_one_shot_at_its_cell(size, middle):
    run = empty_run()
    target = enemy(run, 32, (-9, 7), is_still=True)
    cell = middle[0] - 9, middle[1] + 7
    sit(run, Mouse(*cell), Mouse(*cell, Gesture.RELEASE), 2.0, size=size)
    assert target.value == 16


def test_a_held_button_goes_on_firing_and_follows_the_mouse():
    run = empty_run()
    enemy(run, 8, (10, 0), is_still=True)
    enemy(run, 2, (0, 5), is_still=True)
    lines = sit(run, Mouse(X + 10, Y), 1.0, Mouse(X, Y + 5, Gesture.MOVE), 2.0).lines
    assert (run.score, lines[Y + 5][X] in "+|") == (10, True)


@pytest.mark.parametrize(
    ("inputs", "weapon"),
    [
        (["3"], "shotgun"),
        (["r", "r"], "shotgun"),
        ([Mouse(1, 1, Gesture.RIGHT_PRESS)], "machine gun"),
    ],
)
def test_changing_weapon(inputs, weapon):
    assert weapon in sit(empty_run(), *inputs).lines[-1]


def test_the_size_of_the_screen_and_its_language_never_change_the_run():
    hashes = set()
    for size, language in (((80, 24), "en"), ((160, 50), "bg"), ((97, 31), "de")):
        run = new_run(4)
        sit(run, " ", "d", 1.0, "z", 1.0, size=size, language=language)
        hashes.add((run.turns, state_hash(run)))
    assert len(hashes) == 1


def test_it_pauses_for_its_key_for_help_and_on_too_small_a_screen():
    for inputs, size in ((["p"], (80, 24)), (["?"], (80, 24)), ([], (60, 20))):
        run = new_run()
        sit(run, *inputs, 2.0, None, size=size)
        assert run.turns <= 1


def test_the_smallest_screen_shows_all_that_the_rules_call_in_view():
    run = empty_run()
    enemy(run, 8, (-VIEW_COLUMNS, -VIEW_ROWS), is_still=True)
    enemy(run, 512, (VIEW_COLUMNS - 1, VIEW_ROWS), is_still=True)
    lines = sit(run).lines
    assert (lines[1][1], lines[Y][X], lines[21][-3:]) == ("8", "2", "512")


@pytest.mark.parametrize(("damage", "above", "number"), [(1, " ,", "32"), (10, "\\/", "16")])
def test_a_hit_and_a_halving_show_without_colour(damage, above, number):
    run = empty_run()
    cruor.hurt(enemy(run, 32, (10, 0), is_still=True), damage, run.field.ctx)
    lines = sit(run).lines
    assert (above.strip() in lines[Y - 1], lines[Y][X + 10 : X + 12]) == (True, number)


def test_kills_losses_and_pick_ups_are_shown():
    run = empty_run(64)
    cruor.hurt(enemy(run, 32, (20, 0)), 50, run.field.ctx, source=run.field.player)
    assert "+32" in screen(run)
    enemy(run, 8, (0, 0))
    assert "/8" in screen(run)
    give(run, "rapid")
    assert "Rapid fire: your weapons reload sooner." in screen(run)
    give(run, "double")
    assert "↑↑↑" in screen(run)


def test_each_change_of_the_ground_has_its_glyph():
    run = empty_run()
    give(run, "ward")
    run.field.layer, run.field.coming = Layer(5, 20, 0, 50), Layer(5, 20, 0.1, 50)
    assert set("▓~!:%=") <= set("".join(sit(run).lines[1:-2]))


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_nothing_is_cut_short_or_lost_in_ascii(language):
    run = empty_run(2**20)
    steps(run, weapon=2)
    for id in ("", "rapid", "heavy", "piercing", "triple", "incendiary", "ward", "double"):
        for _ in range(2 * bool(id)):
            give(run, id)
        lines = sit(run, language=language).lines
        assert "…" not in "".join(lines)
        assert [line.count("?") for line in lines] == [respell(one)[0].count("?") for one in lines]


def test_a_new_run_starts_at_a_key_and_a_resumed_one_waits():
    with Program("play", "powers", "--seed", "1") as program:
        program.wait_for("Any key: start")
        program.send("x")
        program.wait_for("0:01")
        program.send("S")
        program.wait_for("Press Enter to save")
        program.send("\r")
        assert program.finish() == 0
        saved = program.last_words
    with Program("play", "powers") as program:
        program.wait_for("Paused")
        program.send("S")
        program.wait_for("Press Enter to save")
        program.send("\r")
        assert (program.finish(), program.last_words) == (0, saved)


def test_it_pauses_when_the_player_is_away():
    run = empty_run()
    backend = sit(run, "d", 1.01, Signal.AWAY, 5.0)
    assert run.turns == 20
    assert "Paused" in "".join(backend.lines)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_new_run_waits_behind_its_rules(language):
    with opened("powers", "--lang", language) as session:
        scene, text = GAME.scene(session), session.text

        def shown_after(*inputs):
            backend = Headless(inputs)
            play(session, scene, backend)
            return " ".join(line.strip("│ ") for line in backend.lines)

        waiting = shown_after(60.0, "?", "escape", 60.0)
        assert all(rule in waiting for rule in text.paragraphs("rules.powers"))
        assert session.run.turns == 0
        assert text("powers.start") not in shown_after("d", 1.0, None)
        assert session.run.field.player.x > 0
