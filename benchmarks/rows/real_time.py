"""The real-time games, each beside the time that its steps stand for."""

import math
from statistics import median

import cruor
from benchmarks.measuring import Figure, Row, cpu_seconds
from cruor.games.arena.pilot_files import bundled_pilot, ladder
from cruor.games.arena.schema import CYCLES_A_SECOND
from cruor.games.powers.game import GAME as POWERS
from cruor.games.powers.play.field import Field
from cruor.games.powers.play.geometry import STEPS_A_SECOND, VIEW_COLUMNS, VIEW_ROWS
from cruor.games.powers.play.ground_changes import is_safe
from cruor.games.powers.play.run import step_command
from cruor.games.powers.play.shooting import fire
from cruor.games.powers.play.spawning import add_enemy
from cruor.rules.dice import Dice
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import Colours
from cruor.tools.tournament import matches
from cruor.ui.backends.ansi import Painter
from cruor.ui.loop import render

_LARGEST_EXPONENT = 13


def duel(*, tiny: bool = False) -> Figure:
    """A whole round between the two strongest pilots, recorded as a tournament records it."""
    content = cruor.load_content(game="arena")
    one, other = (matches.Entrant(name, bundled_pilot(name).text) for name in ladder().order[-2:])
    cycles: list[int] = []

    def play(seed: int) -> Figure:
        match = matches.Match((one, other), seed, 5 if tiny else None)
        seconds = cpu_seconds(
            lambda: cycles.append(matches.play(match, content, lambda duel: None)[0].duel.length)
        )
        return Figure(seconds, cycles[-1] / CYCLES_A_SECOND)

    figures = sorted(map(play, range(1 if tiny else 7)), key=lambda figure: figure.value)
    return figures[len(figures) // 2]


def powers(*, tiny: bool = False) -> Figure:
    """A step, its frame at 80x24 and the frame's escape codes, with everyone in view."""
    enemies, shots, steps = (5, 5, 1) if tiny else (200, 500, 100)
    content, start, dice = cruor.load_content(game="powers"), Start(3), Dice(1)
    session = Session(POWERS, content, start, POWERS.start(content, start), "en")
    scene, painter = POWERS.scene(session), Painter(Colours.FULL)

    def step() -> None:
        session.send(step_command(move=(1, 0), aim=(5, 1)))
        painter.paint(render(session, scene, 80, 24))

    times = []
    for _ in range(steps):
        _top_up(session.run.field, enemies, shots, dice)
        times.append(cpu_seconds(step))
    if session.run.turns != steps:
        raise RuntimeError("the player died, so the later steps did no work")
    return Figure(median(times), 1 / STEPS_A_SECOND)


def _top_up(field: Field, enemies: int, shots: int, dice: Dice) -> None:
    field.player.double(2 * _LARGEST_EXPONENT)
    field.index_bodies()
    x, y = field.player.cell
    while len(field.enemies) < enemies:
        cell = x + dice.roll(-VIEW_COLUMNS, VIEW_COLUMNS), y + dice.roll(-VIEW_ROWS, VIEW_ROWS)
        exponent = dice.roll(1, _LARGEST_EXPONENT)
        if is_safe(field, field.make_enemy(0, exponent), cell):
            add_enemy(field, exponent, cell)
    while len(field.shots) < shots:
        shooter = dice.pick(field.enemies) if dice.chance(85) else field.player
        reload, shooter.reload = shooter.reload, 0
        fire(field, shooter, math.tau * dice.random())
        shooter.reload = reload


ROWS = [
    Row("duel", "an unseen duel of two bundled pilots", 1 / 300, duel, True),
    Row("powers", "a step and a frame, with 200 enemies and 500 shots", 1 / 2, powers, True),
]
