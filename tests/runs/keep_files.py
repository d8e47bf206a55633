"""Writes a save, a replay and a score file of today's formats into `kept/`, for later tests.

python -m tests.runs.keep_files
"""

import shutil
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from cruor.api import load_mods
from cruor.content.faults import Source
from cruor.content.files import Mod
from cruor.games.dungeon.game import GAME
from cruor.runs.folders import Folders
from cruor.runs.game import Start
from cruor.runs.keeper import Keeper
from cruor.runs.notices import Notices
from cruor.runs.replays import Recorder
from cruor.runs.saves import Slot
from cruor.runs.session import Session
from tests.support.sessions import play_on, play_out

KEPT = Path(__file__).parent / "kept"
_MOD = """\
effects: {omen: {turns: %d, variables: {seen: 2}, on_expire: [kill: true]}}
patch: {classes: {barbarian: {effects+: [omen]}}}
"""


def _begin(slot, run_id, turns_to_live):
    mod = Mod("omen.yaml", (Source("omen.yaml", _MOD % turns_to_live),))
    content, start = load_mods([mod]).content(), Start(2, "barbarian", "Kept")
    run, notices = GAME.start(content, start), Notices()
    keeper = Keeper(slot, run_id, Recorder(GAME, content, start, run), notices)
    session = Session(GAME, content, start, run, "en", notices, keeper)
    session.save()
    return session


def keep_files(home):
    shutil.rmtree(home, ignore_errors=True)
    with closing(Slot(Folders(home, home), GAME.id)) as slot:
        play_out(_begin(slot, "1", turns_to_live=5))
        session = _begin(slot, "2", turns_to_live=5000)
        play_on(session, 40)
        session.save()
        play_on(session, 5)
    for needless in (*home.rglob("*.lock"), slot.save.previous):
        needless.unlink()


if __name__ == "__main__":
    keep_files(KEPT / version("cruor"))
