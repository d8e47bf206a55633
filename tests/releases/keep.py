"""Writes what this version stores and offers into `kept/`, for every later one to be held to.

python -m tests.releases.keep
"""

import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from cruor.api import load_mods
from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod
from cruor.games import bundled_ids, find_game
from cruor.release import VERSION
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.game import Start
from cruor.runs.notices import Notices
from cruor.runs.replays.playback import Recorder
from cruor.runs.saves.autosave import Autosave
from cruor.runs.saves.slots import Slot
from cruor.runs.session import Session
from tests.releases.surface import surface, to_text
from tests.support.manual import ROOT, blocks

KEPT = Path(__file__).parent / "kept"
SEED = 2
COMBINATION = "a combination"
_OMEN = """\
effects: {omen: {turns: %d, variables: {seen: 2}, on_expire: [kill: true]}}
patch: {classes: {barbarian: {effects+: [omen]}}}
"""
#: For each game: a mod that ends a run soon, and one to be saved with.
_MODS = {
    "dungeon": (_OMEN % 5, _OMEN % 5000),
    "descent": (_OMEN % 5, None),
    "arena": ("patch: {arenas: {standard: {cycles: 60}}}", None),
    "powers": (
        "effects: {omen: {turns: 2, on_expire: [kill: true]}}\n"
        "patch: {powers: {rules: {effects: [omen]}}}",
        None,
    ),
}
#: Between them they use most of the mod format, and have tests of their own.
_EXAMPLES = ("cookbook/08-protecting-aura.yaml", "brains/jackal.yaml", "powers/winter.yaml")


def _begin(slot, game, run_id, mod):
    mods = [] if mod is None else [Mod("omen.yaml", (Source("omen.yaml", mod),))]
    content = load_mods(mods, game=game.id).content()
    start = Start(SEED, next(iter(game.heroes(content)), None), "Kept")
    run, notices = game.start(content, start), Notices()
    autosave = Autosave(slot, run_id, Recorder(game, content, start, run), notices)
    session = Session(game, content, start, run, "en", notices, autosave)
    session.save()
    return session


def _play(session, bot_name, commands):
    bot = session.game.bots[bot_name](0)
    for _ in range(commands):
        if session.run.outcome is None:
            session.send(bot(session.run))


def keep_runs(home):
    """For each game an ended run, with its replay and score, and a save with a journal after it."""
    for id in bundled_ids():
        game, (short, long) = find_game(id), _MODS.get(id, (None, None))
        with closing(Slot(Folders(home, home), id)) as slot:
            _play(_begin(slot, game, "1", short), "random", game.most_turns)
            session = _begin(slot, game, "2", long)
            _play(session, "smart", 40 + 3 * (game.steps_a_second or 0))
            session.save()
            _play(session, "smart", 5)
        slot.save.previous.unlink()
    Discoveries(Folders(home, home), "dungeon").add({COMBINATION})
    for lock in list(home.rglob("*.lock")):
        lock.unlink()


def keep_writings(folder):
    """What a player or a modder wrote by hand."""
    (folder / "settings.yaml").write_text(blocks("settings.md", "yaml")[0], encoding="utf-8")
    (written := folder / "written").mkdir()
    for example in _EXAMPLES:
        shutil.copy(ROOT / "examples" / example, written)
    shutil.copy(ROOT / "data/arena/pilots/sniper.pilot", written)


if __name__ == "__main__":
    folder = KEPT / VERSION
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as os.environ["CRUOR_HOME"]:
        keep_runs(folder)
        keep_writings(folder)
        (folder / "public.txt").write_text(to_text(surface()), encoding="utf-8")
