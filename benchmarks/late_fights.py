"""Saves of the Descent's late fights, from runs that the bot plays with nothing changed."""

import os
import shutil
from collections.abc import Generator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from benchmarks.measuring import SkippedError
from benchmarks.terminals import new_home
from cruor.cli import build_parser
from cruor.cli.opening import Opener
from cruor.games import find_game
from cruor.roguelike.dungeon import Dungeon
from cruor.runs.folders import Folders
from cruor.runs.saves.slots import Slot

#: The first depth of the last region.
_LATE_DEPTH = 7
_HEROES = ("barbarian", "rogue", "ice_mage")
_MOST_RUNS, _MOST_COMMANDS = 60, 10_000


def late_fights() -> Generator[Path, None, None]:
    """Yields a home for each fight. In its save, a hero with runes has met an awake elite."""
    for seed, hero in zip(range(1, _MOST_RUNS + 1), cycle(_HEROES)):
        with new_home() as home:
            yield from _fights_of_run(home, seed, hero)
    raise SkippedError(f"{_MOST_RUNS} runs of the bot had too few late fights")


def _fights_of_run(home: Path, seed: int, hero: str) -> Generator[Path, None, None]:
    game, folders = find_game("descent"), Folders(home, home)
    options = build_parser("play").parse_args(["play", f"--seed={seed}", f"--hero={hero}"])
    bot, met = game.bots["smart"](seed), set[int]()
    with closing(Slot(folders, game.id)) as slot:
        with patch.dict(os.environ, CRUOR_HOME=str(home)):
            session = Opener(game, slot, options).open()
        assert session.autosave is not None
        with closing(session.autosave):
            session.save()
            for _ in range(_MOST_COMMANDS):
                # The snapshot is enough to resume from, and a journal would take twice as long.
                session.run.perform(bot(session.run))
                dungeon = session.run.dungeon
                if dungeon.outcome is not None:
                    return
                is_late = dungeon.level.depth >= _LATE_DEPTH
                if is_late and _has_rune(dungeon) and _elites(dungeon) - met:
                    met |= _elites(dungeon)
                    session.save()
                    with new_home() as copy:
                        shutil.copytree(home, copy, dirs_exist_ok=True)
                        yield copy


def _has_rune(dungeon: Dungeon) -> bool:
    return any(one.item is not None for one in dungeon.hero.effects_tagged("trait"))


def _elites(dungeon: Dungeon) -> set[int]:
    return {one.id for one in dungeon.foes() if one.effects_tagged("trait")}
