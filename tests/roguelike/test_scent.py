import random

import pytest

from cruor.roguelike.level import Level, cells_of
from cruor.roguelike.paths import distance_map


@pytest.mark.parametrize("drops", [5, 300])
@pytest.mark.parametrize("reach", [1, 4, 9])
def test_the_newest_drop_within_so_many_steps_is_smelt(drops, reach):
    dice = random.Random(drops + reach)
    level = Level.from_rows(["".join(dice.choices("..#", k=30)) for _ in range(20)])
    floor, scent = cells_of(level.walkable), level.scent
    for cell in dice.choices(floor, k=drops):
        level.stain(cell)
    for nose in dice.sample(floor, 25):
        steps = distance_map(level.walkable, [nose], straight=1, diagonal=1)
        after = dice.randrange(drops)
        smelt = [cell for cell, at in scent.stamps.items() if at > after and steps[cell] <= reach]
        newest = max(smelt, key=scent.stamps.get, default=None)
        assert scent.freshest(nose, reach, after, level.carries_scent) == newest
