"""Resuming a long run beside a short one, on the same level."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.measuring import Figure, Row, SkippedError, cpu_seconds, side_by_side
from benchmarks.terminals import new_home
from cruor.cli import build_parser
from cruor.cli.opening import Opener
from cruor.games.dungeon.game import GAME
from cruor.roguelike.run import RoguelikeRun
from cruor.runs.folders import Folders
from cruor.runs.saves.slots import Slot
from cruor.runs.session import Session

#: So that the hero lives to see the last turn, however the game is balanced.
_HARDY = "patch: {classes: {barbarian: {hp: 5000}}}"


@contextmanager
def _opened(home: Path) -> Iterator[Session[RoguelikeRun]]:
    options = build_parser("play").parse_args(["play", "--seed=1", f"--mod={home / 'hardy.yaml'}"])
    with (
        patch.dict(os.environ, CRUOR_HOME=str(home)),
        closing(Slot(Folders.of_user(), GAME.id)) as slot,
    ):
        session = Opener(GAME, slot, options).open()
        assert session.autosave is not None
        with closing(session.autosave):
            session.save()
            yield session


def _play_until(turns: int, home: Path) -> None:
    """The bot plays the first level, and then waits on its stairs."""
    (home / "hardy.yaml").write_text(_HARDY)
    bot = GAME.bots["smart"](1)
    with _opened(home) as session:
        has_finished = False
        while session.run.turns < turns:
            if session.run.outcome is not None:
                raise SkippedError(f"the bot's run ended in turn {session.run.turns}")
            is_idle = has_finished and not session.run.dungeon.foes()
            command = ("wait",) if is_idle else bot(session.run)
            has_finished |= command == ("descend",)
            session.send(("wait",) if command == ("descend",) else command)
        session.save()


def _reopen(home: Path) -> None:
    with _opened(home):
        pass


def _resume(*, tiny: bool = False) -> Figure:
    """In this process, so that Python's start and the imports don't water the difference down."""
    with new_home() as short, new_home() as long:
        _play_until(2 if tiny else 100, short)
        _play_until(4 if tiny else 10_000, long)
        return side_by_side(
            lambda: cpu_seconds(lambda: _reopen(long)),
            lambda: cpu_seconds(lambda: _reopen(short)),
            rounds=1 if tiny else 9,
        )


ROWS = [Row("resume", "a run of 10,000 turns, against one of 100", 2, _resume, has_tiny_size=True)]
