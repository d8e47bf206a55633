"""Duels with the ships put where a test wants them."""

from functools import cache

import cruor
from cruor.games.arena.headless import HeadlessArena
from cruor.games.arena.pilot_files import bundled_pilot
from cruor.games.arena.play.run import STEP, seat
from cruor.runs.game import Start


@cache
def arena_content(*mods):
    return cruor.load_content(mods=mods, game="arena")


def begin(first="", second="", *, seed=0, content=None):
    """A run with these two scripts."""
    run = HeadlessArena().start(content or arena_content(), Start(seed))
    for number, text in enumerate((first, second)):
        run.perform(seat(number, "AB"[number], text))
    return run


def staged(first="", second="", *, at=(100, 100, 0), against=(400, 400, 0), content=None):
    """Each place is x, y, direction and perhaps speed. Answers the duel and its two ships."""
    duel = begin(first, second, content=content).duel
    for ship, place in zip(duel.ships, (at, against), strict=True):
        ship.x, ship.y, ship.direction, ship.speed = map(float, (*place, 0)[:4])
    return duel, *duel.ships


def steps(duel, count):
    for _ in range(count):
        duel.step()


def fought(first, second, *, seed=0, cycles=3000, content=None):
    run = begin(first, second, seed=seed, content=content)
    for _ in range(cycles):
        run.perform(STEP)
    return run.duel.ships


def text_of(name):
    return bundled_pilot(name).text
