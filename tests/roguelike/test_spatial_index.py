import random

import pytest

from cruor import Creature
from cruor.roguelike.level import Level
from cruor.rules.world import distance


@pytest.fixture
def level():
    return Level.from_rows(["." * 50] * 40)


@pytest.mark.parametrize("radius", [0, 1, 8, 17, 10**9])
def test_those_within_a_radius_are_found_wherever_they_have_moved(level, radius):
    dice = random.Random(radius)
    crowd = [Creature("rat", 1, {}) for _ in range(60)]
    for creature in crowd * 3:
        level.place(creature, (dice.randrange(50), dice.randrange(40)))
    level.remove(crowd[0])
    for centre in level.positions.values():
        near = {one for one, cell in level.positions.items() if distance(centre, cell) <= radius}
        assert set(level.spatial_index.within(centre, radius)) == near
