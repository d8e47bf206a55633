"""A crowd with auras and watches, or that wanders or tracks blood, beside a tenth of it.

Each crowd's level is in proportion to it, so a monster has about as many neighbours in both.
"""

import random
from collections.abc import Callable
from functools import partial

from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.rows.chase import Chase, Crowd
from benchmarks.specimens import afflict

#: About as long as a walk to one goal, so that each measurement has its share of new goals.
_TURNS = 10
_MONSTERS_A_DROP = 10


def auras(count: int) -> Callable[[], float]:
    chase = Chase(count)
    for monster in chase.dungeon.floor.monsters:
        afflict(monster, ["timed_banner"], chase.dungeon.ctx)
    return chase.timed_turn


def wandering(count: int) -> Callable[[], float]:
    return partial(_seconds_of_turns, unaware(count, "goblin").turn)


def scent(count: int) -> Callable[[], float]:
    return partial(_seconds_of_turns, partial(bloody_turn, unaware(count, "blood_wolf")))


def unaware(count: int, kind: str) -> Crowd:
    """They can't see the hero, or a larger share of the smaller crowd would be fighting her."""
    crowd = Crowd(count, [kind])
    afflict(crowd.dungeon.hero, ["timed_stealth"], crowd.dungeon.ctx)
    return crowd


def bloody_turn(crowd: Crowd) -> None:
    """A turn before which fresh blood falls all over the level."""
    level, dice = crowd.dungeon.level, random.Random(crowd.dungeon.turns)
    for _ in range(1 + len(crowd.dungeon.floor.monsters) // _MONSTERS_A_DROP):
        level.stain((dice.randrange(level.width), dice.randrange(level.height)))
    crowd.turn()


def _seconds_of_turns(turn: Callable[[], None]) -> float:
    return sum(cpu_seconds(turn) for _ in range(_TURNS))


def seconds(timer_for: Callable[[int], Callable[[], float]], *, tiny: bool = False) -> Figure:
    usual = 2 if tiny else 100
    return middle_pair(timer_for(10 * usual), timer_for(usual), rounds=1 if tiny else 7)


ROWS = [
    Row(f"scale.{work.__name__}", f"1,000 {who} beside 100", 12, partial(seconds, work), True)
    for work, who in [
        (auras, "bearers of auras"),
        (wandering, "wandering monsters"),
        (scent, "wolves that track blood"),
    ]
]
