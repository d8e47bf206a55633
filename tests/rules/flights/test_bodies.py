from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.rules.flights.bodies import Body
from cruor.rules.flights.projectile import Projectile
from cruor.rules.places import distance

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
