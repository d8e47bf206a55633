"""One sitting at a game: take the terminal, play one run or several, and say how it was left."""

import argparse
import sys
from contextlib import closing, suppress
from typing import Any

from cruor.cli.backend import open_backend
from cruor.cli.crashes import explain
from cruor.cli.failure import CommandError
from cruor.cli.opening import Opener
from cruor.runs.folders import Folders
from cruor.runs.game import state_hash
from cruor.runs.remains import replay_path
from cruor.runs.saves import Slot
from cruor.runs.session import Session
from cruor.ui.backends import Backend
from cruor.ui.game import ShownGame
from cruor.ui.loop import play
from cruor.ui.scene import Leave


def sit_down(game: ShownGame[Any], options: argparse.Namespace) -> int:
    with closing(Slot(Folders.of_user(), game.id)) as slot:
        opener = Opener(game, slot, options)
        session = opener.open()
        _print_warnings(session)
        try:
            with open_backend(session.text, window=options.window) as backend:
                while _play_run(game, session, backend) is Leave.PLAY_AGAIN:
                    session = opener.again(session)
        except CommandError:
            raise
        except Exception as error:
            # The run may be halfway through a move, so it isn't saved. The journal has the rest.
            print(explain(error, options.classes), file=sys.stderr)
            if session.keeper is not None and session.keeper.failure is None:
                print(session.text("save.survives"), file=sys.stderr)
            return 1
        return _take_leave(session, slot.folders)


def _play_run(game: ShownGame[Any], session: Session[Any], backend: Backend) -> Leave:
    assert session.keeper is not None
    with closing(session.keeper):
        session.save()
        leave = Leave.RELOADED
        while leave is Leave.RELOADED:
            leave = play(session, game.scene(session), backend)
        # While the backend still has the signals, so that a second one can't cut this short.
        if session.run.outcome is None or session.keeper.failure is not None:
            session.save()
        return leave


def _print_warnings(session: Session[Any]) -> None:
    """The screen has room for only a little of each. Here they stay, in full."""
    for notice in session.notices:
        if not notice.is_good_news:
            print(session.text.render(notice.message), *notice.faults, sep="\n", file=sys.stderr)


def _take_leave(session: Session[Any], folders: Folders) -> int:
    run, text, keeper = session.run, session.text, session.keeper
    assert keeper is not None
    lines = [] if run.outcome is None else list(map(text.render, run.summary()))
    if keeper.failure is not None:
        lines.append(text("save.failed", path=str(folders.data), reason=keeper.failure))
    elif run.outcome is None:
        lines.append(text("cli.saved", hash=state_hash(run)))
    else:
        path = replay_path(folders, session.game.id, keeper.run_id)
        lines.append(text("summary.replay", path=str(path)))
    # After a hang-up there is nobody to tell.
    with suppress(OSError):
        print(*lines, sep="\n", flush=True)
    return 0 if keeper.failure is None else 1
