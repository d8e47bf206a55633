"""Runs of Powers that hold only what a test puts in them."""

import json
import textwrap
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import cruor
from cruor.games.powers.game import GAME
from cruor.games.powers.play.field import Drop
from cruor.games.powers.play.ground import Layer, Tile
from cruor.games.powers.play.run import step_command
from cruor.games.powers.play.spawning import add_enemy
from cruor.games.powers.schema import DROPS, exponent_of
from cruor.runs.game import Start

NEVER = 10**9


@cache
def content(mod=""):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "mod.yaml"
        path.write_text(f"game: powers\n{textwrap.dedent(mod)}", encoding="utf-8")
        return cruor.load_content(mods=[path] if mod else [], game="powers")


def new_run(seed=0, mod=""):
    return GAME.start(content(mod), Start(seed))


def empty_run(value=2, mod="", seed=0):
    """Flat ground, no grace, and nobody comes. The player is at (0, 0)."""
    run = new_run(seed, mod)
    field = run.field
    field.enemies.clear()
    field.next_arrival = field.next_change = NEVER
    field.layer = field.coming = Layer(0, 32, 0, 0)
    field.player.set_effects(())
    field.player.set_place((0, 0))
    field.player.double(exponent_of(value) - field.player.exponent)
    return run


def enemy(run, value, cell, *, is_still=False, is_armed=False):
    one = add_enemy(run.field, exponent_of(value), cell)
    if is_still:
        cruor.apply_effect(one, run.field.content.make_effect("stun", turns=999), run.field.ctx)
    if not is_armed:
        one.reload = NEVER
    return one


def give(run, id):
    """Lay a drop under the player, and take a step."""
    field = run.field
    field.drops.append(Drop(field.content.table(DROPS)[id], field.player.cell, NEVER))
    steps(run)


def steps(run, count=1, **controls):
    for _ in range(count):
        run.perform(step_command(**controls))


def restored(run, under=None):
    return GAME.restore(under or run.field.content, json.loads(json.dumps(run.to_data())))


class Drawn:
    """A layer of floor, but for these cells."""

    seed = 0

    def __init__(self, walls=(), holes=()):
        self._tiles = dict.fromkeys(walls, Tile.WALL) | dict.fromkeys(holes, Tile.HOLE)

    def tile(self, x, y):
        return self._tiles.get((x, y), Tile.FLOOR)


def lay(run, **cells):
    run.field.layer = run.field.coming = Drawn(**cells)


def column(x):
    return [(x, y) for y in range(-30, 31)]
