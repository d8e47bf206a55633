"""What the ground does by itself, on terrain of the test's own."""

import json

import pytest

from cruor.roguelike.level import Level
from cruor.roguelike.level_save import level_from_data, level_to_data
from cruor.roguelike.light import light_on
from cruor.roguelike.sight import field_of_view
from cruor.roguelike.terrain_rounds import pass_round
from cruor.rules.dice import Dice

MARKS = {'"': ("hay", 1), "^": ("glow", 2), "~": ("brook", 1), "*": ("mist", 100), "_": ("soot", 1)}


@pytest.fixture
def content(shared_mod):
    return shared_mod("""
        terrain:
          hay:
            blocks_sight: true
            reacts: {with: glow, reach: 1, becomes: glow, amount: 3}
          glow:
            fades: 1
            leaves: soot
            light: {radius: 2, colour: orange}
            reacts: {with: brook}
          soot: {}
          brook: {washes: true}
          mist: {drifts: true}
    """)


@pytest.fixture
def drawn(content):
    def draw(drawing):
        level = Level.from_rows(drawing.split())
        for y, row in enumerate(drawing.split()):
            for x, mark in enumerate(row):
                if mark in MARKS:
                    level.set_ground((x, y), content.terrain[MARKS[mark][0]], MARKS[mark][1])
        return level

    return draw


def after_each_round(level, rounds):
    marks, rows = {id: mark for mark, (id, _) in MARKS.items()}, []
    for _ in range(rounds):
        pass_round(level, Dice())
        layers = [level.ground((x, 0)) for x in range(level.width)]
        rows.append("".join(marks[one[-1][0].id] if one else "." for one in layers))
    return rows


def test_fire_gains_a_cell_a_round_both_ways_and_stops_at_a_gap(drawn):
    rounds = after_each_round(drawn('""^""."'), 4)
    assert rounds == ['"^^^"."', '^^_^^."', '^___^."', '_____."']


def test_water_puts_fire_out_and_leaves_no_soot(drawn, content):
    level = drawn("~")
    level.set_ground((0, 0), content.terrain["glow"], 9)
    assert after_each_round(level, 1) == ["~"]


def test_gas_drifts_without_loss_and_a_closed_door_holds_it(drawn, content):
    level, mist = drawn("..*.+."), content.terrain["mist"]
    assert after_each_round(level, 2) == [".***..", "****.."]
    assert sum(level.amount((x, 0), mist) for x in range(6)) == 100


def test_tall_growth_hides_what_is_behind_it_until_it_burns(drawn):
    level = drawn('.."..^')
    assert field_of_view(level, (0, 0), 9)[:, 0].tolist() == [True] * 3 + [False] * 3
    level.set_ground((2, 0), level.ground((2, 0))[0][0], 0)
    assert field_of_view(level, (0, 0), 9).all()


def test_blood_dries_after_forty_rounds_and_stays_to_be_seen(drawn):
    level = drawn("..")
    level.stain((0, 0))
    after_each_round(level, 39)
    assert level.has_fresh_blood((0, 0))
    after_each_round(level, 1)
    assert (level.has_fresh_blood((0, 0)), level.blood[0, 0]) == (False, True)


def test_water_takes_no_blood_and_washes_away_what_was_there(drawn, content):
    level = drawn("~.")
    level.stain((0, 0))
    level.stain((1, 0))
    level.set_ground((1, 0), content.terrain["brook"], 1)
    assert (level.blood.any(), level.scent.stamps) == (False, {})


def test_light_fades_with_distance_and_stops_at_a_wall(drawn):
    level, area = drawn("...^#.."), (slice(0, 7), slice(0, 1))
    red = light_on(level, area)[:, 0, 0].tolist()
    assert 0 == red[0] < red[1] < red[2] < red[3]
    assert red[4:] == [0, 0, 0], "a source out of view lights no wall, as it may be behind it"
    level.visible[3, 0] = True
    assert light_on(level, area)[4:, 0, 0].tolist() == [red[2], 0, 0]


def test_the_ground_goes_on_alike_after_a_save(drawn, content):
    level = drawn('"""*"" ""^"~" "*""""')
    level.stain((0, 0))
    after_each_round(level, 1)
    copy = level_from_data(json.loads(json.dumps(level_to_data(level))), content)
    assert after_each_round(copy, 5) == after_each_round(level, 5)
    assert level_to_data(copy) == level_to_data(level)
