"""Ten times the creatures, the mod's size or the run's length, beside the usual size."""

import gc
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cruor
from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.rows.chase import MIXED, Chase
from benchmarks.specimens import MAX_HP, content
from cruor.games.dungeon.game import GAME as DUNGEON
from cruor.runs.game import Start
from cruor.runs.replays.playback import Recorder

_CHASE_TURNS = 3
#: A hash of the state costs as much as several turns, and would hide them.
_CHECK_EVERY = 50
_EFFECT = """
  curse_{n}:
    tags: [harmful]
    turns: {n} + 1d4
    modifiers:
      strength: -stacks * {n}
    on_turn:
      - damage: stacks * power + {n}
      - apply: curse_{earlier}
        if: bearer.hp < {n}
"""
_WORDS = """
    fx.curse_{n}: curse {n}
    fx.on.curse_{n}: "{{name}} is cursed."
    fx.tick.curse_{n}: "The curse costs {{name}} {{n}} HP."
    fx.off.curse_{n}: "{{name}} is free."
"""


def crowd(monsters: int) -> None:
    """Fill a level that is in proportion to them, and let them chase the hero."""
    chase = Chase(monsters, MIXED)
    for _ in range(_CHASE_TURNS):
        chase.timed_turn()


def mod(effects: int) -> None:
    """Load a mod that no cache has met."""
    numbers = range(1, effects + 1)
    text = "effects:" + "".join(_EFFECT.format(n=n, earlier=max(n - 1, 1)) for n in numbers)
    text += "text:\n  en:" + "".join(_WORDS.format(n=n) for n in numbers)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "curses.yaml")
        path.write_text(f"# {folder}\n{text}", encoding="utf-8")
        cruor.load_content(mods=[path])


def run(turns: int) -> None:
    """Record a hero who wanders at random, and can't be killed."""
    start = Start(1)
    played = DUNGEON.start(content(), start)
    hero, bot = played.dungeon.hero, DUNGEON.bots["random"](start.seed)
    hero.base_stats["max_hp"] = hero.hp = MAX_HP
    recorder = Recorder(DUNGEON, content(), start, played, check_every=_CHECK_EVERY)
    while played.turns < turns:
        if played.outcome is not None:
            raise RuntimeError(f"the run ended after only {played.turns} turns")
        recorder.perform(played, bot(played))


def seconds(work: Callable[[int], None], usual: int, *, tiny: bool = False) -> Figure:
    size = 1 if tiny else usual
    work(size)
    return middle_pair(
        partial(_seconds_afresh, work, 10 * size),
        partial(_seconds_afresh, work, size),
        rounds=1 if tiny else 7,
    )


def memory(work: Callable[[int], None], usual: int) -> Figure:
    work(usual)
    return Figure(_peak_bytes(work, 10 * usual), _peak_bytes(work, usual), "bytes")


def _seconds_afresh(work: Callable[[int], None], size: int) -> float:
    # Or the larger size would pay for collecting what every earlier round has left.
    gc.collect()
    return cpu_seconds(lambda: work(size))


def _peak_bytes(work: Callable[[int], None], size: int) -> int:
    tracemalloc.start()
    try:
        work(size)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


ROWS = [
    Row(f"scale.{work.__name__}.{kind}", about, 12, partial(measure, work, usual), kind == "time")
    for work, usual, about in [
        (crowd, 100, "1,000 monsters beside 100"),
        (mod, 100, "a mod of 1,000 effects beside one of 100"),
        (run, 300, "3,000 turns beside 300"),
    ]
    for kind, measure in [("time", seconds), ("memory", memory)]
]
