"""Times a step and a frame of Powers with 200 enemies and 500 shots, in the process's own time."""

import math
from statistics import median, quantiles
from time import process_time

import cruor
from cruor.games.powers.game import GAME
from cruor.games.powers.kinds import MAX_EXPONENT
from cruor.games.powers.play.arrivals import add_enemy
from cruor.games.powers.play.gunnery import fire
from cruor.games.powers.play.run import step_command
from cruor.games.powers.play.upheaval import is_safe
from cruor.rules.dice import Dice
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings import Colours
from cruor.ui.backends.ansi import Painter
from cruor.ui.loop import render

ENEMIES, SHOTS, STEPS = 200, 500, 300


def crowd(field, dice):
    """Make up for what the last step removed, and keep the player alive."""
    x, y = field.player.cell
    field.player.double(MAX_EXPONENT)
    field.index_bodies()
    while len(field.enemies) < ENEMIES:
        cell, exponent = (x + dice.roll(-42, 42), y + dice.roll(-12, 12)), dice.roll(1, 13)
        if is_safe(field, field.make_enemy(0, exponent), cell):
            add_enemy(field, exponent, cell)
    while len(field.shots) < SHOTS:
        shooter = dice.pick(field.enemies) if dice.chance(85) else field.player
        shooter.reload = 0
        fire(field, shooter, math.tau * dice.random())


def measure(content, width, height):
    run, dice, painter = GAME.start(content, Start(3)), Dice(1), Painter(Colours.FULL)
    session = Session(GAME, content, Start(3), run, "en")
    scene, times = GAME.scene(session), []
    run.field.player.set_effects(())
    for _ in range(STEPS):
        crowd(run.field, dice)
        began = process_time()
        assert run.perform(step_command((1, 0), (5, 1)))
        painter.paint(render(session, scene, width, height))
        times.append(1000 * (process_time() - began))
    usual, slow = median(times), quantiles(times, n=20)[-1]
    print(f"{width}x{height}: median {usual:.1f} ms, 95% {slow:.1f} ms, most {max(times):.1f} ms")


if __name__ == "__main__":
    for size in ((80, 24), (160, 50)):
        measure(cruor.load_content(game="powers"), *size)
