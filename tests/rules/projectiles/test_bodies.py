from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cruor
from cruor.rules.projectiles.bodies import CELL_HEIGHT, Body
from cruor.rules.projectiles.flight import Flight
from cruor.rules.projectiles.projectile import Projectile
from cruor.rules.world import distance

ARROW = Projectile("arrow", glyphs="01234567")
OFFSETS = st.integers(-30, 30)


def test_a_body_goes_its_reach_and_no_further():
    body = Body.aimed(ARROW, (0, 0), (3, 4), speed=10, reach=450)
    steps = 0
    while body.flying:
        body.step()
        steps += 1
    assert (steps, body.cell, body.step()) == (45, (270, 360), [])


def test_it_has_the_facing_and_the_path_of_a_flight():
    body = Body.aimed(ARROW, (0, 0), (4, 0), speed=1, reach=4)
    assert [body.step() and body.altitude for _ in range(4)] == [38, 50, 38, 0]
    straight = Projectile("bolt", glyphs="01234567", path="straight", offset=1)
    lobbed = Body(straight, 0, 0, 0, -2, reach=4, arc=300)
    lobbed.step()
    assert (body.glyph, lobbed.glyph, lobbed.altitude) == ("2", "1", 300)


@given(st.tuples(OFFSETS, OFFSETS).filter(any), st.floats(0.1, 9))
def test_no_speed_skips_a_cell(aim, speed):
    body, cells = Body.aimed(ARROW, (0, 0), aim, speed, reach=20), [(0, 0)]
    while body.flying:
        cells += body.step()
    assert {distance(*pair) for pair in pairwise(cells)} == {1}
    assert cells[-1] == body.cell


def test_it_must_be_aimed_somewhere():
    with pytest.raises(ValueError, match="aim"):
        Body.aimed(ARROW, (1, 1), (1, 1), 1, 1)


def test_with_tall_cells_it_goes_half_as_many_rows_as_columns():
    ends = []
    for aim in [(1, 0), (0, 1), (2, 1)]:
        body = Body.aimed(ARROW, (0, 0), aim, speed=1, reach=20, cell_height=CELL_HEIGHT)
        for _ in range(20):
            body.step()
        ends.append((body.cell, body.glyph, body.flying))
    assert ends == [((20, 0), "2", False), ((0, 10), "4", False), ((14, 7), "3", False)]


def test_it_goes_to_plain_data_and_back():
    body = Body.aimed(ARROW, (0, 0), (3, 4), speed=0.7, reach=9, cell_height=CELL_HEIGHT)
    body.step()
    assert Body.from_data(body.to_data(), ARROW) == body
    with pytest.raises(ValueError, match="dx should be a number"):
        Body.from_data(body.to_data() | {"dx": "fast"}, ARROW)


def test_a_shot_that_it_triggers_starts_where_it_is():
    class Field(cruor.World):
        def position(self, creature):
            return 0, 0

        def is_open(self, cell):
            return True

    mod = {"projectiles": {"boomerang": {"on_land": [{"shoot": "thrown", "to": "bearer"}]}}}
    boomerang = cruor.load_content(game="core", mods=[mod]).projectiles["boomerang"]
    ctx, flights = cruor.Quiet(), []
    ctx.world = Field()
    ctx.listen(Flight, flights.append)
    body = Body.aimed(boomerang, (0, 0), (3, 0), speed=1, reach=3)
    body.trigger("on_land", cruor.Creature("Iva", 9, {}), ctx, (3, 0))
    assert [(flight.origin, flight.goal) for flight in flights] == [((3, 0), (0, 0))]
