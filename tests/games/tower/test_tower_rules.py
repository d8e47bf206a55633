import pytest

from cruor.games.tower.physics import CAMERA_LINE, COLUMNS, STEPS_A_SECOND, VIEW_ROWS
from cruor.games.tower.play.run import step_command
from cruor.games.tower.play.sight import Sight
from cruor.games.tower.play.tower import CueKind
from tests.support.tower import MIDDLE, bare, bundled, climb, cues, next_bounce, put, started, steps

UP = (0, -1)
ENEMIES = pytest.mark.parametrize(("kind", "flies"), [("lava", False), ("fire_slime", True)])


def how_it_ended(run):
    return bundled().text("en").render(run.summary()[0])


@pytest.mark.parametrize(("launch", "rise"), [("soft", 5.8), ("firm", 8.2), ("spring", 17.8)])
def test_a_platform_throws_the_slime_by_its_launch_and_the_score_follows(launch, rise):
    run = bare()
    put(run, "normal", 0, launch=launch)
    next_bounce(run)
    while run.tower.slime.rising > 0:
        steps(run, 1)
    assert run.tower.best == pytest.approx(rise, abs=0.05)
    assert run.score == int(10 * run.tower.best)


def test_a_normal_platform_holds_and_the_score_keeps_the_greatest_height():
    run = bare()
    put(run, "normal", 0)
    put(run, "normal", 3, x=MIDDLE + 14)
    assert [next_bounce(run) for _ in range(6)] == [0] * 6
    assert (run.tower.slime.height, run.score) == (0, 58)


def test_steering_stops_at_the_walls():
    run = started()
    steps(run, 15, 1)
    assert run.tower.slime.x == pytest.approx(MIDDLE + 11)
    steps(run, 15, 1)
    steps(run, 5, 1)
    assert run.tower.slime.x == COLUMNS - 3


def test_a_slider_goes_to_and_fro_between_its_ends():
    run = bare()
    put(run, "normal", 0)
    slider, places = put(run, "normal", 12, x=10, slides_to=16), []
    for _ in range(2 * STEPS_A_SECOND):
        steps(run, 1)
        places.append(slider.x)
    assert (max(places), min(places), places[-1]) == pytest.approx((16, 10, 10))


@pytest.mark.parametrize("landings", [1, 2, 3])
def test_an_unstable_platform_breaks_after_its_landings(landings):
    run = bare()
    platform = put(run, "unstable", 0)
    platform.base_stats["max_hp"] = landings
    platform.hp = landings
    put(run, "normal", 2, x=MIDDLE + 14)
    assert [next_bounce(run) for _ in range(landings + 1)] == [0] * landings + [None]
    assert platform not in run.tower.platforms
    assert how_it_ended(run) == "You fell into the flames."


@ENEMIES
@pytest.mark.parametrize("row", [0, 4], ids=["from above", "from below"])
def test_an_enemy_kills_at_a_touch(kind, flies, row):
    run = bare()
    put(run, "normal", row - 4)
    put(run, kind, row, is_flyer=flies)
    steps(run, 20)
    assert (run.outcome, run.measures().killer) == ("death", kind)
    assert how_it_ended(run) in ("You touched the lava platform.", "You touched the fire slime.")
    assert not run.perform(step_command())


@ENEMIES
def test_ice_freezes_an_enemy_for_good_into_a_platform(kind, flies):
    run = bare()
    put(run, "normal", 0)
    enemy = put(run, kind, 5, slides_to=MIDDLE + 9, is_flyer=flies)
    put(run, "normal", 7, x=MIDDLE + 14)
    steps(run, 1, aim=UP)
    steps(run, 5)
    x = enemy.x
    assert not run.tower.ice
    assert [next_bounce(run) for _ in range(20)] == [5] * 20
    assert (enemy.x, enemy.has_effect("frozen"), run.outcome) == (x, True, None)


@pytest.mark.parametrize("aim", [UP, (0, 1), (1, 0), (-2, -1)])
def test_ice_passes_through_platforms_and_vanishes_off_the_screen(aim):
    run = bare()
    put(run, "normal", 0)
    plain = put(run, "normal", 9)
    unseen = put(run, "lava", run.tower.camera + VIEW_ROWS + 2)
    steps(run, 1, aim=aim)
    assert len(run.tower.ice) == 1
    steps(run, 14)
    assert (run.tower.ice, plain.effects, unseen.is_hot) == ([], [], True)


def test_ice_looks_as_fast_upwards_as_sideways_and_needs_reloading():
    up, across = started(), started()
    steps(up, 9, aim=UP)
    steps(across, 1, aim=(1, 0))
    assert len(up.tower.ice) == 1
    assert -2 * up.tower.ice[0].dy == across.tower.ice[0].dx
    steps(up, 1, aim=UP)
    assert len(up.tower.ice) == 2


def test_the_aim_leads_the_nearest_enemy():
    run = bare()
    put(run, "normal", 0)
    near = put(run, "fire_slime", 14, x=5, slides_to=40, width=5, is_flyer=True)
    far = put(run, "lava", 15, x=45)
    near.velocity = 15
    steps(run, 1, aim=Sight(run.tower).aim_at_nearest())
    steps(run, 20)
    assert (near.is_hot, far.is_hot) == (False, True)


@ENEMIES
@pytest.mark.parametrize(("launch", "lives"), [("firm", False), ("spring", True)])
def test_only_a_fast_launch_makes_the_slime_immune(kind, flies, launch, lives):
    run = bare()
    put(run, "normal", 0, launch=launch)
    put(run, kind, 6, is_flyer=flies)
    steps(run, 30)
    assert run.tower.slime.is_alive == run.tower.slime.has_effect("immune") == lives


def test_immunity_ends_with_the_jump():
    run = bare()
    put(run, "normal", 0, launch="spring")
    put(run, "normal", 12)
    put(run, "lava", 16)
    assert [next_bounce(run), next_bounce(run)] == [0, 12]
    assert not run.tower.slime.effects
    assert (next_bounce(run), run.measures().killer) == (None, "lava")


def test_the_camera_only_rises_and_what_it_leaves_is_dropped():
    run, cameras = started(1), []
    for _ in range(1500):
        tower = climb(run, 1).tower
        cameras.append(tower.camera)
        assert tower.slime.height < tower.camera + CAMERA_LINE + 1
        assert min(one.row for one in tower.platforms) > tower.camera
        assert len(tower.platforms) < 30
    assert cameras == sorted(cameras)
    assert cameras[-1] > 150


def test_a_ledge_forms_over_a_slime_that_is_stranded():
    run = bare()
    put(run, "normal", 0)
    put(run, "normal", 8)
    assert next_bounce(run) == 0
    assert cues(run, CueKind.FORMED)
    assert [next_bounce(run), next_bounce(run)] == [5, 8]


@pytest.mark.parametrize("command", [("wait",), ("step", 2, 0, 0), ("step", 0), ("step", 0, 0, "")])
def test_other_commands_are_refused(command):
    with pytest.raises(ValueError, match="no command"):
        started().perform(command)
