"""Ten times the creatures, the level's area, the items, the mod or the run's length."""

import gc
import math
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import cruor
from benchmarks.measuring import Figure, Row, cpu_seconds, middle_pair
from benchmarks.rows.chase import MIXED, Chase
from benchmarks.specimens import MAX_HP, content
from cruor.games.dungeon.game import GAME as DUNGEON
from cruor.roguelike.mapgen.draft import MOST_ROOMS
from cruor.roguelike.mapgen.generators import GENERATORS
from cruor.roguelike.mapgen.own import generate_level
from cruor.runs.game import Start
from cruor.runs.replays.playback import Recorder

_CHASE_TURNS, _EXPLORING_COMMANDS = 3, 100
#: The size of the dungeon's first level.
_WIDTH, _HEIGHT = 61, 29
_CELLS_A_ROOM, _LOOPS = 150, 4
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


def area(cells: int) -> None:
    """Generate a level of the dungeon with this many cells, and explore it for a while."""
    cells = max(cells, _WIDTH * _HEIGHT)
    width, height = _size(cells)
    size = f"width: {width}, height: {height}"
    # The default generator is the one that gains most rooms, and so most work, with its area.
    _explore(f"{size}, generator: rooms, rooms: {min(cells // _CELLS_A_ROOM, MOST_ROOMS)}")


def generation(cells: int) -> None:
    """Lay out a map of this many cells with each generator, with nothing on it."""
    for seed, generator in enumerate(GENERATORS):
        generate_level(*_size(cells), generator, seed=seed, loops=_LOOPS)


def _size(cells: int) -> tuple[int, int]:
    """The width and height of a map of the usual shape, and of at least the usual area."""
    scale = math.sqrt(max(cells / (_WIDTH * _HEIGHT), 1))
    return round(_WIDTH * scale), round(_HEIGHT * scale)


def items(count: int) -> None:
    """Explore a mapped level with this many items lying about, and rooms enough for them."""
    _explore(
        f"width: {2 * _WIDTH}, height: {2 * _HEIGHT}, rooms: 50, items: {count}", is_mapped=True
    )


def _explore(level: str, *, is_mapped: bool = False) -> None:
    start = Start(1)
    played = DUNGEON.start(_with_first_level(level), start)
    hero, bot = played.dungeon.hero, DUNGEON.bots["smart"](start.seed)
    hero.base_stats["max_hp"] = hero.hp = MAX_HP
    played.dungeon.level.seen |= is_mapped
    for _ in range(_EXPLORING_COMMANDS):
        played.perform(bot(played))
    played.to_data()


@cache
def _with_first_level(keys: str) -> cruor.Content:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "level.yaml")
        path.write_text(f"patch: {{levels: {{high_gallery: {{{keys}}}}}}}", encoding="utf-8")
        return cruor.load_content(mods=[path])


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
        (area, _WIDTH * _HEIGHT, "a level of ten times the usual area"),
        (generation, _WIDTH * _HEIGHT, "generating maps of ten times the usual area"),
        (items, 100, "a level with 1,000 items beside 100"),
        (mod, 100, "a mod of 1,000 effects beside one of 100"),
        (run, 300, "3,000 turns beside 300"),
    ]
    for kind, measure in [("time", seconds), ("memory", memory)]
]
