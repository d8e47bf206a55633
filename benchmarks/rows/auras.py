"""A crowd in which everyone has an aura and a watch, beside one a tenth of its size."""

from benchmarks.measuring import Figure, Row, middle_pair
from benchmarks.rows.chase import Chase
from benchmarks.specimens import afflict


def bearers(count: int) -> Chase:
    """Their level is in proportion to them, so each reaches about as many as ever."""
    chase = Chase(count)
    for monster in chase.dungeon.floor.monsters:
        afflict(monster, ["timed_banner"], chase.dungeon.ctx)
    return chase


def seconds(*, tiny: bool = False) -> Figure:
    usual = 2 if tiny else 100
    many, few = bearers(10 * usual), bearers(usual)
    return middle_pair(many.timed_turn, few.timed_turn, rounds=1 if tiny else 7)


ROWS = [Row("scale.auras", "1,000 bearers of auras beside 100", 12, seconds, True)]
