"""One simple player for Cruor and for Crawl. It reads the screen, and both have its keys."""

import random
import re
import shutil
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from benchmarks.measuring import SkippedError
from benchmarks.terminals import PLAY, SILENCE, Answer, Terminal, new_home, running
from cruor.runs.folders import Folders
from cruor.runs.saves.slots import Slot, summarise_save

_STEPS = {
    "h": (-1, 0), "j": (0, 1), "k": (0, -1), "l": (1, 0),
    "y": (-1, -1), "u": (1, -1), "b": (-1, 1), "n": (1, 1),
}  # fmt: skip
_EXPLORE, _ESCAPE = "o", "\x1b"
#: After so many steps with no monster in sight, it explores until there is one. That isn't timed.
_STROLL = 3
#: A run is left after so many keys in a row that made no move, or so many in all.
_MOST_REFUSALS, _MOST_KEYS = 4, 60


@dataclass(frozen=True)
class Playable:
    command: Callable[[Path, int], list[str]]
    #: Something that it writes once the map is there.
    sign: bytes
    map_columns: slice
    map_rows: slice
    #: Something that changes with each move, and with no other key.
    clock: Callable[[Terminal, Path], object]
    #: Whether the player goes on when no monster is in sight.
    strolls: bool = True
    #: How long after a frame another may follow, with the move's forecasts.
    silence: float = SILENCE


def _crawl_command(home: Path, seed: int) -> list[str]:
    program = shutil.which("crawl") or shutil.which("crawl", path="/usr/games")
    if program is None:
        raise SkippedError("crawl isn't installed")
    hero = ["-name", f"bench{seed}", "-species", "Minotaur", "-background", "Fighter"]
    options = ["-extra-opt-first", "weapon=flail", "-extra-opt-first", "show_more=false"]
    return [program, "-dir", str(home), "-seed", str(seed), *hero, *options]


def _saved_turn(terminal: Terminal, home: Path) -> int | None:
    summary = summarise_save(Slot(Folders(home, home), "dungeon").save)
    return None if summary is None else summary.turns


def _saved_commands(terminal: Terminal, home: Path) -> int | None:
    """A late run's journal gives the turn only now and then, so its lines are counted."""
    journal = Slot(Folders(home, home), "descent").save.journal
    return journal.read_bytes().count(b"\n") if journal.exists() else None


CRUOR = Playable(
    lambda home, seed: [*PLAY, "--new", "--seed", str(seed)],
    b"@",
    slice(0, 49),
    slice(1, 17),
    _saved_turn,
)
#: It plays out the fight in which the run was saved.
DESCENT = replace(
    CRUOR,
    command=lambda home, seed: [*PLAY, "descent"],
    clock=_saved_commands,
    strolls=False,
    silence=0.2,
)
CRAWL = Playable(
    _crawl_command,
    b"Time:",
    slice(0, 35),
    slice(0, 17),
    lambda terminal, home: re.findall(r"Time: *(\S+)", "".join(terminal.lines)),
)


def moves_in(game: Playable) -> Generator[Answer, None, None]:
    """Steps and blows that took a turn, from one run after another."""
    with new_home() as home:
        for seed in count(1):
            yield from moves_in_run(game, home, seed)


def moves_in_run(game: Playable, home: Path, seed: int) -> Generator[Answer, None, None]:
    with running(game.command(home, seed), home) as terminal:
        terminal.wait_for(game.sign)
        terminal.press("", silence=game.silence)
        yield from _play(game, terminal, home, random.Random(seed))


def _play(game: Playable, terminal: Terminal, home: Path, dice: random.Random) -> Iterator[Answer]:
    refusals = strolled = 0
    for _ in range(_MOST_KEYS):
        if not game.clock(terminal, home):
            return  # The hero has died.
        around = _around_the_hero(game, terminal)
        monsters = [cell for cell, glyph in around.items() if glyph.isalpha()]
        strolled = 0 if monsters else strolled + 1
        if strolled and not game.strolls:
            return
        if strolled > _STROLL:
            terminal.press(_EXPLORE)
            strolled = 0
            continue
        before = game.clock(terminal, home)
        answer = terminal.press(_choose(around, monsters, dice), silence=game.silence)
        if game.clock(terminal, home) != before and answer.size:
            refusals = 0
            yield answer
        elif (refusals := refusals + 1) < _MOST_REFUSALS:
            terminal.press(_ESCAPE)
        else:
            return


def _around_the_hero(game: Playable, terminal: Terminal) -> dict[tuple[int, int], str]:
    rows = [line[game.map_columns] for line in terminal.lines[game.map_rows]]
    cells = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    for (x, y), glyph in cells.items():
        # In Cruor, a letter on black is only where a monster was last seen.
        place = x + game.map_columns.start, y + game.map_rows.start
        if glyph.isalpha() and terminal.background(*place) == "000000":
            cells[x, y] = "."
    for (left, top), glyph in cells.items():
        if glyph == "@":
            return {(x - left, y - top): other for (x, y), other in cells.items()}
    return {}


def _choose(
    around: dict[tuple[int, int], str], monsters: list[tuple[int, int]], dice: random.Random
) -> str:
    """At the nearest monster, or else anywhere but into a wall."""
    keys = [key for key, step in _STEPS.items() if around.get(step, "#") not in "# "] or ["h"]
    dice.shuffle(keys)

    def distance_after(key: str) -> int:
        dx, dy = _STEPS[key]
        return min(((x - dx) ** 2 + (y - dy) ** 2 for x, y in monsters), default=0)

    return min(keys, key=distance_after)
