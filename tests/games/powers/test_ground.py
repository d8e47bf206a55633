import hashlib
import json

import numpy as np
import pytest

import cruor
from cruor.games.powers.play.geometry import STEPS_A_SECOND
from cruor.games.powers.play.ground import MOST_CHUNKS, Layer, Tile
from cruor.games.powers.play.ground_changes import layer_at
from cruor.rules.world import cells_within
from tests.support.powers import (
    Drawn,
    column,
    content,
    empty_run,
    enemy,
    lay,
    new_run,
    restored,
    steps,
)

FAR = 10**6


@pytest.mark.parametrize(
    ("layer", "corner", "expected"),
    [
        (Layer(784173901, 32, 0.048, 50), (-40, -12), "5e04f8fe8a333fcf"),
        (Layer(0, 8, 2.5, 60), (300, -90), "3647a703a81812e2"),
        (Layer(2**31 - 1, 32, 0.6, 45), (-900, 411), "9b5d188627f8b612"),
    ],
)
def test_a_save_from_release_0_1_0_keeps_its_ground(layer, corner, expected):
    """The digests are of the tiles that that release gives."""
    assert hashlib.sha256(layer.area(*corner, 80, 24).tobytes()).hexdigest()[:16] == expected


def test_a_wall_blocks_everyone():
    run = empty_run(128)
    lay(run, walls=column(5))
    one = enemy(run, 2, (10, 0))
    steps(run, 100, move=(1, 0))
    assert (run.field.player.columns()[-1], one.cell[0] > 5) == (4, True)


def test_a_hole_kills_the_player_however_great_or_fast():
    run = empty_run(2**20)
    run.field.player.base_stats["speed"] = FAR
    lay(run, holes=column(7))
    steps(run, 20, move=(1, 0))
    assert (run.summary()[0].key, run.field.player.cell) == ("powers.end.hole", (7, 0))


def test_a_hole_kills_an_enemy_for_no_score():
    run = empty_run()
    lay(run, holes=column(7))
    enemy(run, 512, (15, 0))
    steps(run, 40)
    assert (run.field.enemies, run.score, run.outcome) == ([], 0, None)


def test_in_the_first_seconds_a_hole_only_blocks():
    run = new_run()
    run.field.next_change = FAR
    lay(run, holes=column(3))
    steps(run, 90, move=(1, 0))
    assert (run.outcome, run.field.player.cell) == (None, (2, 0))


def change(run, now, coming):
    run.field.layer, run.field.coming, run.field.next_change = now, coming, 0
    steps(run)


def test_a_wall_that_rises_pushes_aside_and_kills_nobody():
    run = empty_run()
    one = enemy(run, 64, (10, 0), is_still=True)
    walls = [(x, 0) for x in range(-5, 15)]
    change(run, Drawn(), Drawn(walls=walls))
    assert (run.outcome, abs(run.field.player.cell[1]), abs(one.cell[1])) == (None, 1, 1)


def test_a_hole_that_opens_kills_one_who_stayed_but_not_one_who_had_no_way_out():
    pit, outcomes = cells_within((0, 0), 3), []
    for moat in ([], set(pit) - set(cells_within((0, 0), 1))):
        run = empty_run()
        change(run, Drawn(holes=moat), Drawn(holes=pit))
        outcomes.append(run.outcome)
    assert outcomes == ["death", None]


def test_every_change_is_warned_of_for_two_seconds_even_under_a_new_mod():
    run = empty_run()
    run.field.next_change = 0
    other = content("patch: {powers: {rules: {ground_scale: 9}}, waves: {first: {roughness: 60}}}")
    shown = []
    for step in range(10 * STEPS_A_SECOND):
        if step == 70:
            run = restored(run, other)
        cruor.apply_effect(run.field.player, other.make_effect("grace"), run.field.ctx)
        steps(run)
        shown.append((run.field.layer, run.field.coming))
    changes = [step for step in range(1, len(shown)) if shown[step][0] != shown[step - 1][0]]
    assert changes == [40, 80, 120, 160]
    for step in changes:
        assert {coming for _, coming in shown[step - 40 : step]} == {shown[step][0]}


def layer(second, seed=1):
    field = new_run().field
    return layer_at(second * STEPS_A_SECOND, seed, field.rules, field.waves)


def test_it_starts_almost_flat_and_grows_rough():
    shares = [(layer(s).area(0, 0, 400, 200) != Tile.FLOOR).mean() for s in (0, 30, 90, 180)]
    assert shares == sorted(shares)
    assert (shares[0] < 0.005, 0.15 < shares[-1] < 0.25) == (True, True)


def test_time_and_the_seed_both_change_it():
    now, later, other = (
        one.area(0, 0, 200, 100) for one in (layer(200), layer(202), layer(200, 2))
    )
    assert 0 < (now != later).mean() < 0.05 < (now != other).mean()


def test_its_shapes_look_round_on_tall_cells():
    tiles = layer(200).area(0, 0, 1000, 500)
    edges_across, edges_down = ((np.diff(tiles, axis=axis) != 0).mean() for axis in (0, 1))
    assert edges_down / edges_across == pytest.approx(2, rel=0.1)


@pytest.mark.parametrize("corner", [(-FAR, -FAR), (FAR, -20), (-20, FAR)])
def test_it_has_no_end_and_what_is_drawn_is_what_is_walked_on(corner):
    ground, (left, top) = Layer(1, 32, 3, 45), corner
    tiles = ground.area(left, top, 100, 50)
    assert set(tiles.flat) == set(Tile)
    assert all(ground.tile(left + x, top + y) == tile for (x, y), tile in np.ndenumerate(tiles))


def test_memory_does_not_grow_with_the_distance():
    run, sizes = new_run(mod="patch: {effects: {grace: {turns: forever}}}"), []
    field = run.field
    field.next_change = FAR
    for leap in range(1, 400):
        field.player.set_place((leap * 50, leap * 20))
        steps(run, 2, aim=(1, 0))
        sizes.append(len(json.dumps(run.to_data())) if leap % 20 == 0 else 0)
        assert len(field.layer._chunks) <= MOST_CHUNKS
    assert field.last_id > 30
    assert max(sizes[200:]) < 1.2 * max(sizes[:200])
